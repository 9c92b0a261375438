retrograde-title = Anàlisi retrògrada
retrograde-term = Anàlisi retrògrada
retrograde-definition = Es retrocedeix des dels terminals i es posa cada etiqueta que es dedueix de les anteriors. El nombre d(x) compta les jugades que falten si el guanyador escurça la partida i el perdedor l’allarga.
retrograde-notation = d(x) = 1 + d(y)
retrograde-code =
    etiquetar els terminals @terminals
    mentre algun x sigui etiquetable: @loop
      si Γ(x) ∩ P ≠ ∅: afegir x a N @won
      si Γ(x) ⊆ N: afegir x a P @lost
    afegir tots els altres a D @drawn
    retornar P, N, D @return
retrograde-heading = Les etiquetes; d(x): jugades que falten
retrograde-begin = Cada posició s’etiqueta per a qui ha de jugar: P si perd, N si guanya i D si hi ha empat.
retrograde-terminals = { $count ->
        [0] Cap vèrtex no és terminal: no hi ha des d’on retrocedir.
       *[other] { $plain ->
            [yes] En un vèrtex terminal, qui ha de jugar no té cap jugada i ha perdut.
           *[no] En un vèrtex terminal el joc s’ha acabat, i les regles en donen l’etiqueta.
        }
    }
retrograde-pick = Amb les etiquetes dels successors ja n’hi ha prou per decidir el vèrtex { $x }.
retrograde-won = Qui juga al vèrtex { $x } guanya si va al vèrtex { $y }, on perd el rival.
retrograde-lost = Des del vèrtex { $x }, tota jugada deixa guanyar el rival. El vèrtex { $y } és on més es resisteix.
retrograde-round = Ronda { $distance }: { $count ->
        [one] un vèrtex té
       *[other] { $count } vèrtexs tenen
    } una jugada a P, o només jugades a N.
retrograde-rest = { $count ->
        [0] Tots els vèrtexs tenen etiqueta: no hi ha empats.
        [one] El vèrtex { $rest } no té cap jugada a P, però pot evitar N: empat.
       *[other] Els { $many ->
            [yes] { $count } vèrtexs restants
           *[no] vèrtexs { $rest }
        } no tenen cap jugada a P, però poden evitar N: empat.
    }
retrograde-result = { $outcome ->
        [drawn] Des del vèrtex { $start } ningú no pot forçar la victòria: amb joc òptim, hi ha empat.
       *[other] Des de l’inici, { $start }, guanya el { $outcome ->
            [won] primer
           *[lost] segon
        } jugador{ $moves ->
            [0] : el joc ja s’ha acabat
            [one] , en { $moves } jugada
           *[other] , en { $moves } jugades com a màxim
        }.
    }
retrograde-result-move = { $outcome ->
        [drawn] Des del vèrtex { $start } ningú no pot forçar la victòria. Anar al vèrtex { $to } manté l’empat.
       *[won] Des del vèrtex { $start }, el primer guanya si va al vèrtex { $to }, { $moves ->
            [one] en { $moves } jugada
           *[other] en { $moves } jugades com a màxim
        }.
    }
retrograde-no-start = No hi ha un únic inici: el primer jugador guanya des de N, perd des de P i empata des de D.
retrograde-strategy = Des de N, cal anar al vèrtex de P amb la d més petita. Així el nombre baixa a cada jugada, i la partida no pot fer voltes.
retrograde-strategy-draw = Des de D, cal continuar a D: qualsevol altra jugada deixa guanyar el rival.
retrograde-move = El { $player ->
        [first] primer
       *[second] segon
    } jugador { $outcome ->
        [won] pren el camí més curt a la victòria
        [lost] només pot endarrerir la derrota
       *[drawn] manté l’empat
    }: { $move }.
retrograde-end = { $ending ->
        [endless] Aquesta posició ja ha sortit, i ningú no hi guanya res desviant-se: la partida no s’acaba mai.
        [drawn] La partida ha acabat en empat.
        [first] La partida s’ha acabat, i ha guanyat el primer jugador.
       *[second] La partida s’ha acabat, i ha guanyat el segon jugador.
    }
legend-lost = P: qui juga perd
legend-won = N: qui juga guanya
legend-drawn = D: empat
lost-term = P: qui juga perd
lost-definition = Guanya qui acaba de jugar: totes les jugades de qui té el torn porten a N.
lost-notation = Γ(x) ⊆ N
won-term = N: qui juga guanya
won-definition = Guanya qui té el torn: hi ha una jugada a P, i amb una n’hi ha prou.
won-notation = Γ(x) ∩ P ≠ ∅
drawn-term = D: empat
drawn-definition = Cap jugada no porta a P, però alguna evita N. Ningú no pot forçar la victòria: el joc acaba en empat o no s’acaba mai.
drawn-notation = x ∉ P ∪ N
odd-cycle-term = Un cicle senar sense sortida
odd-cycle-definition = Si els vèrtexs d’un cicle no tenen cap altra jugada, s’han d’alternar dins i fora del nucli. Amb un nombre senar és impossible.
odd-cycle-notation = sense sortida ⇒ cap nucli
even-cycle-term = Un cicle parell sense sortida
even-cycle-definition = Amb un nombre parell hi ha dues maneres. Cap no dona la victòria, perquè en aquest cicle el joc no s’acaba mai.
even-cycle-notation = K = {"{"}a, c{"}"}, K′ = {"{"}b, d{"}"}
definitions-outcomes = Cada posició és d’exactament un d’aquests tres tipus.
definitions-outcomes-endings = Cada posició és d’exactament un d’aquests tres tipus. On el joc s’ha acabat, ho decideixen les regles.
definitions-cycles = Amb cicles, un digraf pot no tenir nucli, tenir-ne un o tenir-ne diversos. L’anàlisi retrògrada serveix en tots els casos.
definitions-retrograde = El que al final queda sense etiqueta és empat.
kernels-title = Què passa amb el nucli
kernels-moral = Un nucli ha de contenir tot P i res de N: només queden en dubte els vèrtexs de D. En provar totes les opcions { $count ->
        [0] no surt cap nucli
        [one] surt un únic nucli, malgrat els cicles
       *[other] surten { $count } nuclis
    }.
kernels-none = Cap conjunt d’aquests vèrtexs no és alhora estable i absorbent.
kernels-one = Nucli { $number } { $count ->
        [1] d’1
        [11] d’11
       *[other] de { $count }
    }: aquest conjunt és estable i absorbent.
