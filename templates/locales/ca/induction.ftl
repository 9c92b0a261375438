backward-induction-title = Inducció cap enrere
backward-induction-term = Inducció cap enrere
backward-induction-definition = Des de les fulles, qui juga a cada node tria el fill on el seu propi pagament és més gran. El node pren tots els pagaments d’aquest fill.
backward-induction-notation = max(2, 3, 0) = 3 ⇒ (3, 8)
backward-induction-code =
    donar a cada fulla els pagaments @leaves{ search-estimates-code }
    per a cada node intern s, des de baix: @loop
      si a s juga el jugador i: @if-player
        v(s) ← el millor fill per a i @best
      si a s decideix l’atzar: @if-chance
        v(s) ← la mitjana ponderada @mean
    retornar v(arrel) @return
induction-begin = Al principi només les fulles tenen valor: un pagament per a cada jugador, en aquest ordre.
induction-picks = { $count ->
        [1] Al node { $s }, { $player } compara el pagament número { $number } i tria el millor fill, { $c }.
       *[other] { $many ->
            [yes] { $count } fills
           *[no] { $tied }
        } empaten en el pagament número { $number }: al node { $s }, { $player } tria el primer, { $c }.
    }
induction-level = A profunditat { $ply }, cadascun dels { $count } nodes pren el millor fill, o la mitjana si hi ha atzar.
induction-result = Amb joc òptim, els pagaments { $kind ->
        [expected] esperats{" "}
        [estimated] estimats{" "}
       *[sure] {""}
    }són ({ $payoffs }). { $advice }
induction-advice = Comença { $player }, que { $how ->
        [action] tria { $move }
       *[other] va al node { $c }
    }.
player-numbered = Jugador { $number }
player-mentioned = el jugador { $number }
player-tag = J
legend-first-player = juga J1
legend-other-player = juga un altre jugador
rules-own-payoffs = Cada jugador té el seu propi pagament i el vol maximitzar.
own-payoffs-term = Un pagament per jugador
own-payoffs-definition = Una fulla indica què rep cada jugador, en l’ordre dels jugadors. El que guanya un no ho ha de perdre necessàriament un altre.
own-payoffs-notation = v(s) = (u₁, u₂, …)
definitions-own-payoffs = Cada jugador veu totes les jugades anteriors, i només li importa el seu propi pagament.
equilibrium-title = L’equilibri
equilibrium-strategy = Els arcs marcats donen a cada jugador una jugada a cadascun dels seus nodes. En cap node ningú no millora si es desvia pel seu compte: l’equilibri és perfecte en subjocs.
equilibrium-ties = Un empat es resol a favor de la primera jugada. Resoldre’l d’una altra manera pot donar un altre equilibri.
