summary-misere = juego misère
summary-symmetry = salvo simetría
summary-take-away = { $pile } { $pile ->
        [one] ficha
       *[other] fichas
    }, { $most ->
        [1] se retira 1
       *[other] se retiran de 1 a { $most }
    }
summary-payoff-nim = { $pile } { $pile ->
        [one] pieza
       *[other] piezas
    }, { $most ->
        [1] se retira 1
       *[other] se retiran de 1 a { $most }
    }
summary-piles = { $count ->
        [one] una pila de tamaño
       *[other] pilas de tamaños
    } { $sizes }
summary-digraph = { $vertices } { $vertices ->
        [one] vértice
       *[other] vértices
    }, { $arcs } { $arcs ->
        [one] arco
       *[other] arcos
    }
summary-tree = { $nodes } { $nodes ->
        [one] nodo
       *[other] nodos
    }, { $leaves } { $leaves ->
        [one] hoja
       *[other] hojas
    }
take-counters = retirar { $count } { $count ->
        [one] ficha
       *[other] fichas
    }
take-pieces = retirar { $count } { $count ->
        [one] pieza
       *[other] piezas
    }
take-from-pile = retirar { $count } de la pila { $pile }
take-from-both = retirar { $count } de cada pila
summary-depth = profundidad { $depth }
summary-reverse = orden inverso
summary-best = mejores jugadas primero
summary-worst = peores jugadas primero
summary-random-tree = ramificación { $branching }, altura { $height }, semilla { $seed }
summary-tic-tac-toe = { $marks ->
        [0] desde el tablero vacío
        [one] tras { $marks } jugada
       *[other] tras { $marks } jugadas
    }
summary-board = tablero de { $rows } × { $columns }
move-mark = poner { $mark } { $cell ->
        [0] arriba a la izquierda
        [1] arriba
        [2] arriba a la derecha
        [3] a la izquierda
        [4] en el centro
        [5] a la derecha
        [6] abajo a la izquierda
        [7] abajo
       *[8] abajo a la derecha
    }
move-pawn = jugar { $squares }
evaluation-none = La búsqueda se detiene en el límite de profundidad. Como este juego no tiene función de evaluación, { $ai ->
        [yes] un estado no terminal
       *[no] una posición no final
    } vale 0.
evaluation-typed = La búsqueda se detiene en el límite de profundidad y toma la { $ai ->
        [yes] evaluación
       *[no] estimación
    } dada para cada nodo.
evaluation-random = La búsqueda se detiene en el límite de profundidad, donde cada nodo tiene una { $ai ->
        [yes] evaluación
       *[no] estimación
    } aleatoria.
evaluation-tic-tac-toe = En el límite de profundidad, la { $ai ->
        [yes] evaluación
       *[no] estimación
    } de un tablero es el número de líneas aún abiertas para { $misere ->
        [yes] O menos las de X
       *[no] X menos las de O
    }, dividido entre 10.
evaluation-hexapawn = En el límite de profundidad, cada peón suma 1, más 1 por cada fila avanzada. La { $ai ->
        [yes] evaluación
       *[no] estimación
    } es la suma de { $misere ->
        [yes] MIN menos la de MAX
       *[no] MAX menos la de MIN
    }, dividida entre 100.
summary-subtraction = { $pile } { $pile ->
        [one] ficha
       *[other] fichas
    }, se retiran { $takes }
summary-octal = código { $code }, una pila de { $pile }
summary-octal-heaps = código { $code }, { $heaps }
summary-heap = una pila de { $pile }
summary-bar = tableta de { $rows } × { $columns }
summary-sum = { $parts }
summary-script-board = tablero de { $rows } × { $columns }
summary-script = desde { $start }
move-heap = { $taken ->
        [0] partir la pila de { $heap } en { $left }
       *[other] retirar { $taken } de la pila de { $heap }{ $count ->
            [0] {""}
           *[other] {" "}para dejar { $left }
        }
    }
move-bite = morder en la fila { $row }, columna { $column }
move-any = jugar
move-in-part = en la parte { $part }, { $action }
rules-poison = { $misere ->
        [yes] Juego misère: gana el jugador al que solo le queda la onza envenenada.
       *[no] El jugador al que solo le queda la onza envenenada no puede jugar, y pierde.
    }
evaluation-script = La búsqueda se detiene en el límite de profundidad, donde la función de evaluación del juego da { $ai ->
        [yes] el valor
       *[no] una estimación
    }.
