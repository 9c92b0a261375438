retrograde-title = Análisis retrógrado
retrograde-term = Análisis retrógrado
retrograde-definition = Se retrocede desde los terminales y se pone cada etiqueta que se deduce de las anteriores. El número d(x) cuenta las jugadas que faltan si el ganador abrevia la partida y el perdedor la alarga.
retrograde-notation = d(x) = 1 + d(y)
retrograde-code =
    etiquetar los terminales @terminals
    mientras algún x sea etiquetable: @loop
      si Γ(x) ∩ P ≠ ∅: añadir x a N @won
      si Γ(x) ⊆ N: añadir x a P @lost
    añadir todos los demás a D @drawn
    devolver P, N, D @return
retrograde-heading = Las etiquetas; d(x): jugadas que faltan
retrograde-begin = Cada posición se etiqueta para quien debe jugar: P si pierde, N si gana y D si hay empate.
retrograde-terminals = { $count ->
        [0] Ningún vértice es terminal: no hay desde dónde retroceder.
       *[other] { $plain ->
            [yes] En un vértice terminal, quien debe jugar no tiene jugada y ha perdido.
           *[no] En un vértice terminal el juego ha acabado, y sus reglas dan la etiqueta.
        }
    }
retrograde-pick = Las etiquetas de sus sucesores ya bastan para decidir { $x }.
retrograde-won = Quien juega en { $x } gana si va a { $y }, donde pierde el rival.
retrograde-lost = Toda jugada desde { $x } deja ganar al rival. Ir a { $y } es lo que más retrasa la derrota.
retrograde-round = Ronda { $distance }: { $count ->
        [one] un vértice tiene
       *[other] { $count } vértices tienen
    } una jugada a P, o solo jugadas a N.
retrograde-rest = { $count ->
        [0] Todos los vértices tienen etiqueta: no hay empates.
       *[other] Desde { $many ->
            [yes] los { $count } vértices restantes
           *[no] { $rest }
        } ninguna jugada llega a P, pero alguna evita N: empate.
    }
retrograde-result = { $outcome ->
        [drawn] Desde { $start } nadie puede forzar la victoria: si ambos juegan de forma óptima, empatan.
       *[other] Desde el inicio, { $start }, gana el { $outcome ->
            [won] primer
           *[lost] segundo
        } jugador{ $moves ->
            [0] : el juego ya ha acabado
            [one] , en { $moves } jugada
           *[other] , en { $moves } jugadas como máximo
        }.
    }
retrograde-result-move = { $outcome ->
        [drawn] Desde { $start } nadie puede forzar la victoria. Ir a { $to } mantiene el empate.
       *[won] Desde { $start } el primer jugador gana si va a { $to }, { $moves ->
            [one] en { $moves } jugada
           *[other] en { $moves } jugadas como máximo
        }.
    }
retrograde-no-start = No hay un único inicio: el primer jugador gana desde N, pierde desde P y empata desde D.
retrograde-strategy = Desde N, hay que ir al vértice de P de menor d. Así el número baja en cada jugada, y la partida no puede dar vueltas.
retrograde-strategy-draw = Desde D, hay que seguir en D: cualquier otra jugada deja ganar al rival.
retrograde-move = El { $player ->
        [first] primer
       *[second] segundo
    } jugador { $outcome ->
        [won] toma el camino más corto a la victoria
        [lost] solo puede retrasar la derrota
       *[drawn] mantiene el empate
    }: { $move }.
retrograde-end = { $ending ->
        [endless] Esta posición ya ha salido, y nadie gana nada desviándose: la partida no acaba nunca.
        [drawn] La partida ha acabado en empate.
        [first] La partida ha acabado, y ha ganado el primer jugador.
       *[second] La partida ha acabado, y ha ganado el segundo jugador.
    }
legend-lost = P: quien juega pierde
legend-won = N: quien juega gana
legend-drawn = D: empate
lost-term = P: quien juega pierde
lost-definition = Gana quien acaba de jugar: todas las jugadas de quien tiene el turno llevan a N.
lost-notation = Γ(x) ⊆ N
won-term = N: quien juega gana
won-definition = Gana quien tiene el turno: hay una jugada a P, y con una basta.
won-notation = Γ(x) ∩ P ≠ ∅
drawn-term = D: empate
drawn-definition = Ninguna jugada lleva a P, pero alguna evita N. Nadie puede forzar la victoria: el juego acaba en empate o no acaba nunca.
drawn-notation = x ∉ P ∪ N
odd-cycle-term = Un ciclo impar sin salida
odd-cycle-definition = Si los vértices de un ciclo no tienen otra jugada, deben alternarse dentro y fuera del núcleo. Con un número impar de ellos es imposible.
odd-cycle-notation = sin salida ⇒ sin núcleo
even-cycle-term = Un ciclo par sin salida
even-cycle-definition = Con un número par hay dos maneras. Ninguna da la victoria, porque en ese ciclo el juego no acaba nunca.
even-cycle-notation = K = {"{"}a, c{"}"}, K′ = {"{"}b, d{"}"}
definitions-outcomes = Cada posición es de exactamente uno de estos tres tipos.
definitions-outcomes-endings = Cada posición es de exactamente uno de estos tres tipos. Donde el juego ha terminado, lo deciden sus reglas.
definitions-cycles = Con ciclos, un digrafo puede no tener núcleo, tener uno o tener varios. El análisis retrógrado sirve en todos los casos.
definitions-retrograde = Lo que al final queda sin etiqueta es empate.
kernels-title = Qué pasa con el núcleo
kernels-moral = Un núcleo debe contener todo P y nada de N, así que solo quedan en duda los vértices de D. Al probar todas las opciones { $count ->
        [0] no sale ningún núcleo
        [one] sale un único núcleo, a pesar de los ciclos
       *[other] salen { $count } núcleos
    }.
kernels-none = Ningún conjunto de estos vértices es a la vez estable y absorbente.
kernels-one = Núcleo { $number } de { $count }: este conjunto es estable y absorbente.
