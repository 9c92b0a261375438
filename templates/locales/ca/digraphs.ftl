legend-kernel = al nucli
legend-outside = fora del nucli
legend-considered = successor
legend-removed = eliminat
legend-start = posició inicial
legend-position = posició actual
panel-kernel = Nucli
panel-kernel-so-far = Nucli fins ara
note-some-arcs = Dels { $count } arcs, només es veuen els d’aquest pas
note-window = Es mostren { $shown } dels { $count } vèrtexs
close-up-some = A la vista: { $shown } { $count ->
        [1] d’1
        [11] d’11
       *[other] de { $count }
    }
close-up-no-move = No queda cap jugada
close-up-earlier-calls = { $count } { $count ->
        [one] crida anterior
       *[other] crides anteriors
    } …
close-up-more = i { $count } més
close-up-more-alike = i { $count } més, sense cap altre valor
close-up-more-values = i { $count } més, que hi afegeixen { $added ->
        [one] el valor
       *[other] els valors
    } { $values }
whole-positions = { $positions ->
        [one] L’única posició
       *[other] Les { $positions } posicions
    }
whole-with-moves = Un punt per posició ({ $positions }) i una línia per jugada ({ $moves })
whole-without-moves = Un punt per posició ({ $positions }); no es dibuixen totes les jugades ({ $moves })
whole-line-goes-on = … i { $count } { $count ->
        [one] jugada
       *[other] jugades
    } més
note-added = { $added } és el vèrtex final afegit per al joc misère
model-title = El joc com a digraf
model-size = El joc té { $positions } { $positions ->
        [one] posició
       *[other] posicions
    } i { $moves } { $moves ->
        [one] jugada
       *[other] jugades
    }.
model-start = { $size } Comença al vèrtex { $start }.
model-symmetry = Les posicions equivalents comparteixen un vèrtex.
model-misere = Per al joc misère, cada posició terminal rep un arc més, cap a un vèrtex final afegit.
model-columns = Tot arc va a una columna situada més a la dreta.
model-grid = Els dos eixos donen la posició (p,q).
model-grids = La posició (p,q,r) és una casella: la seva taula dona un dels tres nombres, i els eixos els altres dos.
successors-term = Successors
successors-definition = Γ(x) és el conjunt de successors de x: els vèrtexs on s’arriba amb una jugada. Un vèrtex sense successors és terminal.
successors-notation = Γ(x) = {"{"}y : x → y{"}"}
stable-term = Estable
stable-definition = Un conjunt K de vèrtexs és estable si cap arc no n’uneix dos elements: tota jugada des de K surt de K.
stable-notation = x ∈ K ⇒ Γ(x) ∩ K = ∅
absorbing-term = Absorbent
absorbing-definition = K és absorbent si tot vèrtex de fora té un arc cap a K: sempre hi ha una jugada que entra a K.
absorbing-notation = x ∉ K ⇒ Γ(x) ∩ K ≠ ∅
definitions-kernel = Un nucli és un conjunt estable i absorbent alhora. Tot digraf sense cicles en té exactament un.
definitions-methods = Per trobar el nucli es treballa cap enrere, des del final del joc.
kernel-result = El nucli és complet. L’inici, { $start }, { $inside ->
        [yes] hi pertany: guanya el segon
       *[no] no hi pertany: guanya el primer
    } jugador.
kernel-result-move = L’inici, { $start }, és fora del nucli: el primer jugador guanya si va al vèrtex { $to }.
kernel-result-no-start = Sense un únic inici, el primer jugador guanya des de fora del nucli i perd des de dins.
check-title = Comprovació: K és estable i absorbent
check-code =
    estable: per a tot x de K, @stable
      Γ(x) ∩ K = ∅ @stable
    absorbent: per a tot x fora de K, @absorbing
      Γ(x) ∩ K ≠ ∅ @absorbing
check-stable-at = Tota jugada des del vèrtex { $x } surt del nucli.
check-stable = K és estable: cap arc no va d’un dels seus vèrtexs a un altre.
check-absorbed-by = { $many ->
        [yes] { $count } vèrtexs tenen
       *[no] { $absorbed } { $count ->
            [one] té
           *[other] tenen
        }
    } una jugada cap al vèrtex { $y }, que és al nucli.
check-absorbing = K és absorbent: { $count ->
        [0] no queda cap vèrtex a fora
        [one] l’únic vèrtex de fora té un arc cap a K
       *[other] els { $count } vèrtexs de fora tenen un arc cap a K
    }. Per tant, és el nucli.
verdict-strategy = L’estratègia guanyadora és entrar a K a cada torn. Com que K és estable, el rival n’ha de sortir; com que és absorbent, sempre s’hi pot tornar a entrar.
verdict-ending = Com que tot vèrtex terminal és a K, qui sempre entra a K fa la darrera jugada.
verdict-ending-misere = Com que les posicions finals del joc són fora de K, és el rival qui fa la darrera jugada, i perd.
verdict-first = { $start } no és a K: guanya el primer. { $count ->
        [one] Li cal
       *[other] Té { $count } opcions, com ara
    } { $move }.
verdict-second = Guanya el segon jugador: l’inici, { $start }, és al nucli, i tota jugada en surt.
verdict-first-by-default = El primer jugador no pot jugar, i en el joc misère això és guanyar.
report-first = Des del vèrtex { $start }, el primer jugador guanya si va a { $moves }.
play-begin = L’inici, { $start }, és { $inside ->
        [yes] al nucli: el segon
       *[no] fora del nucli: el primer
    } jugador pot seguir l’estratègia.
play-into-kernel = Per entrar al nucli, el { $player ->
        [first] primer
       *[second] segon
    } jugador pot { $move }.
play-out-of-kernel = El { $player ->
        [first] primer
       *[second] segon
    } jugador ha de sortir de K; per exemple, { $move }.
play-end = No queden jugades. El { $player ->
        [first] primer
       *[second] segon
    } jugador { $misere ->
        [yes] ha deixat la darrera al rival
       *[no] ha fet la darrera
    }, i guanya.
model-digraph = Cada posició és un sol vèrtex, s’hi arribi com s’hi arribi, i cada jugada és un arc.
