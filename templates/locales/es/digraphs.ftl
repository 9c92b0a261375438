legend-kernel = en el núcleo
legend-outside = fuera de él
legend-considered = sucesor
legend-removed = eliminado
legend-start = posición inicial
legend-position = posición actual
panel-kernel = Núcleo
panel-kernel-so-far = Núcleo hasta ahora
note-some-arcs = De los { $count } arcos, solo se ven los de este paso
note-window = Se muestran { $shown } de los { $count } vértices
close-up-some = A la vista: { $shown } de { $count }
close-up-no-move = No queda ninguna jugada
close-up-earlier-calls = { $count } { $count ->
        [one] llamada anterior
       *[other] llamadas anteriores
    } …
close-up-more = y { $count } más
close-up-more-alike = y { $count } más, sin otros valores
close-up-more-values = y { $count } más, que añaden { $added ->
        [one] el valor
       *[other] los valores
    } { $values }
whole-positions = { $positions ->
        [one] La única posición
       *[other] Las { $positions } posiciones
    }
whole-with-moves = Un punto por posición ({ $positions }) y una línea por jugada ({ $moves })
whole-without-moves = Un punto por posición ({ $positions }); no se dibujan todas las jugadas ({ $moves })
whole-line-goes-on = … y { $count } { $count ->
        [one] jugada
       *[other] jugadas
    } más
note-added = { $added } es el vértice final añadido para el juego misère
model-title = El juego como digrafo
model-size = El juego tiene { $positions } { $positions ->
        [one] posición
       *[other] posiciones
    } y { $moves } { $moves ->
        [one] jugada
       *[other] jugadas
    }.
model-start = { $size } Empieza en { $start }.
model-symmetry = Las posiciones equivalentes comparten un vértice.
model-misere = Para el juego misère, cada posición terminal recibe un arco más, hacia un vértice final añadido.
model-columns = Todo arco va a una columna situada más a la derecha.
model-grid = Los dos ejes dan la posición (p,q).
model-grids = La posición (p,q,r) es una casilla: su tabla da uno de los tres números, y los ejes los otros dos.
successors-term = Sucesores
successors-definition = Γ(x) es el conjunto de sucesores de x: los vértices a los que se llega con una jugada. Un vértice sin sucesores es terminal.
successors-notation = Γ(x) = {"{"}y : x → y{"}"}
stable-term = Estable
stable-definition = Un conjunto K de vértices es estable si ningún arco une dos de sus elementos: toda jugada desde K sale de K.
stable-notation = x ∈ K ⇒ Γ(x) ∩ K = ∅
absorbing-term = Absorbente
absorbing-definition = K es absorbente si todo vértice de fuera tiene un arco hacia K: siempre hay una jugada que entra en K.
absorbing-notation = x ∉ K ⇒ Γ(x) ∩ K ≠ ∅
definitions-kernel = Un núcleo es un conjunto estable y absorbente a la vez. Todo digrafo sin ciclos tiene exactamente uno.
definitions-methods = Para hallar el núcleo se trabaja hacia atrás, desde el final del juego.
kernel-result = El núcleo está completo. El inicio, { $start }, está { $inside ->
        [yes] en él: gana el segundo
       *[no] fuera: gana el primer
    } jugador.
kernel-result-move = El inicio, { $start }, está fuera del núcleo: el primer jugador gana si va a { $to }.
kernel-result-no-start = Sin un único inicio, el primer jugador gana desde fuera del núcleo y pierde desde dentro.
check-title = Comprobación: K es estable y absorbente
check-code =
    estable: para todo x de K, @stable
      Γ(x) ∩ K = ∅ @stable
    absorbente: para todo x fuera de K, @absorbing
      Γ(x) ∩ K ≠ ∅ @absorbing
check-stable-at = Toda jugada desde { $x } sale del núcleo.
check-stable = K es estable: ningún arco va de uno de sus vértices a otro.
check-absorbed-by = { $many ->
        [yes] { $count } vértices tienen
       *[no] { $absorbed } { $count ->
            [one] tiene
           *[other] tienen
        }
    } una jugada hacia { $y }, que está en el núcleo.
check-absorbing = K es absorbente: { $count ->
        [0] no queda ningún vértice fuera
        [one] el único vértice de fuera tiene un arco hacia K
       *[other] los { $count } vértices de fuera tienen un arco hacia K
    }. Por tanto, es el núcleo.
verdict-strategy = La estrategia ganadora es entrar en K en cada turno. Como K es estable, el rival tiene que salir; como es absorbente, siempre se puede volver a entrar.
verdict-ending = Como todo vértice terminal está en K, quien entra siempre en K hace la última jugada.
verdict-ending-misere = Como las posiciones finales del juego están fuera de K, es el rival quien hace la última jugada, y pierde.
verdict-first = { $start } no está en K: gana el primero. { $count ->
        [one] Debe
       *[other] Tiene { $count } opciones, como
    } { $move }.
verdict-second = Gana el segundo jugador: el inicio, { $start }, está en el núcleo, y toda jugada sale de él.
verdict-first-by-default = El primer jugador no puede jugar, y en el juego misère eso es ganar.
report-first = Desde { $start }, el primer jugador gana si va a { $moves }.
play-begin = Se empieza en { $start }, { $inside ->
        [yes] en el núcleo: el segundo
       *[no] fuera del núcleo: el primer
    } jugador puede seguir la estrategia.
play-into-kernel = Para entrar en el núcleo, el { $player ->
        [first] primer
       *[second] segundo
    } jugador puede { $move }.
play-out-of-kernel = El { $player ->
        [first] primer
       *[second] segundo
    } jugador ha de salir de K; por ejemplo, { $move }.
play-end = No quedan jugadas. El { $player ->
        [first] primer
       *[second] segundo
    } jugador { $misere ->
        [yes] dejó la última al rival
       *[no] hizo la última
    }, y gana.
model-digraph = Cada posición es un solo vértice, se llegue como se llegue a ella, y cada jugada es un arco.
