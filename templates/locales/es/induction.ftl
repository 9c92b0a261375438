backward-induction-title = Inducción hacia atrás
backward-induction-term = Inducción hacia atrás
backward-induction-definition = Desde las hojas, quien juega en cada nodo elige el hijo donde su propio pago es mayor. El nodo toma todos los pagos de ese hijo.
backward-induction-notation = max(2, 3, 0) = 3 ⇒ (3, 8)
backward-induction-code =
    dar a cada hoja sus pagos @leaves{ search-estimates-code }
    para cada nodo interno s, desde abajo: @loop
      si en s juega el jugador i: @if-player
        v(s) ← el mejor hijo para i @best
      si en s decide el azar: @if-chance
        v(s) ← la media ponderada @mean
    devolver v(raíz) @return
induction-begin = Al principio solo las hojas tienen valor: un pago para cada jugador, en este orden.
induction-picks = { $count ->
        [1] En { $s }, { $player } compara el pago número { $number } y elige el mejor hijo, { $c }.
       *[other] { $many ->
            [yes] { $count } hijos
           *[no] { $tied }
        } empatan en el pago número { $number }: en { $s }, { $player } elige el primero, { $c }.
    }
induction-level = A profundidad { $ply }, cada uno de estos { $count } nodos toma su mejor hijo, o la media si hay azar.
induction-result = Con juego óptimo, los pagos { $kind ->
        [expected] esperados{" "}
        [estimated] estimados{" "}
       *[sure] {""}
    }son ({ $payoffs }). { $advice }
induction-advice = Empieza { $player }, que { $how ->
        [action] elige { $move }
       *[other] va a { $c }
    }.
player-numbered = Jugador { $number }
player-mentioned = el jugador { $number }
player-tag = J
legend-first-player = juega J1
legend-other-player = juega otro jugador
rules-own-payoffs = Cada jugador tiene su propio pago y quiere maximizarlo.
own-payoffs-term = Un pago por jugador
own-payoffs-definition = Una hoja indica lo que recibe cada jugador, en el orden de los jugadores. Lo que gana uno no tiene por qué perderlo otro.
own-payoffs-notation = v(s) = (u₁, u₂, …)
definitions-own-payoffs = Cada jugador ve todas las jugadas anteriores, y solo le importa su propio pago.
equilibrium-title = El equilibrio
equilibrium-strategy = Los arcos marcados dan a cada jugador una jugada en cada uno de sus nodos. En ningún nodo mejora nadie si se desvía por su cuenta: el equilibrio es perfecto en subjuegos.
equilibrium-ties = Un empate se resuelve a favor de la primera jugada. Resolverlo de otro modo puede dar otro equilibrio.
