legend-max = juega MAX
legend-min = juega MIN
legend-terminal = { $ai ->
        [yes] estado terminal
       *[no] fin del juego
    }
legend-open = en la pila
panel-call = valor({ $s }, { $arguments })
panel-best-line = Mejor línea de juego
panel-backed-up = Valores propagados
note-miniature = El árbol tiene { $count } nodos, demasiados para mostrar sus valores
note-folded = Solo parte del árbol: { $shown } de { $count } nodos{ $counts ->
        [0] {""}
       *[other] {"."} +n indica n más
    }{ $above ->
        [0] {""}
        [one] ; hay 1 nivel por encima
       *[other] ; hay { $above } niveles por encima
    }
model-tree-title = El árbol de juego
model-tree-size = El árbol tiene { $nodes } { $nodes ->
        [one] nodo
       *[other] nodos
    }, con { $leaves } { $leaves ->
        [one] hoja
       *[other] hojas
    }. En la raíz, { $s }, { $turn ->
        [CHANCE] decide el azar
       *[other] juega { $turn }
    }.
model-unfolded = Cada nodo contiene una posición, y sus hijos son las que se alcanzan con una jugada. Una posición aparece una vez por cada forma de llegar a ella.
model-unfolded-payoffs = { $ai ->
        [yes] La utilidad de un estado terminal
       *[no] El pago de una posición final
    } es 1 si ha ganado MAX, y −1 si ha ganado MIN.
model-tree-symmetry = De varias jugadas equivalentes solo se dibuja la primera.
payoff-term = { $ai ->
        [yes] Utilidad
       *[no] Pago
    }
payoff-definition = Una hoja es { $ai ->
        [yes] un estado terminal. Su valor es su utilidad
       *[no] un nodo en el que acaba el juego. Su valor es el pago
    } para MAX: lo que gana MAX lo pierde MIN.
payoff-notation = v(s) = { $ai ->
        [yes] utilidad
       *[no] pago
    }(s)
max-term = Juega MAX
max-definition = MAX elige el hijo de mayor valor, que pasa a ser el valor del nodo.
max-notation = max(−2, 5, 0) = 5
min-term = Juega MIN
min-definition = MIN elige el hijo de menor valor, que pasa a ser el valor del nodo.
min-notation = min(−2, 5, 0) = −2
definitions-value = El valor de un nodo es { $ai ->
        [yes] la utilidad
       *[no] el pago
    } que se obtiene desde él si ambos juegan de forma óptima.
definitions-value-estimated = Con un límite de profundidad, el valor de un nodo solo aproxima lo que se obtendría si ambos jugaran de forma óptima.
definitions-value-expected = El valor de un nodo es { $ai ->
        [yes] la utilidad esperada
       *[no] el pago esperado
    } desde él si ambos juegan de forma óptima.
definitions-searches = El valor del juego es el valor de la raíz, y se halla subiendo desde las hojas.
definitions-searches-estimated = El valor de la raíz se halla subiendo desde las hojas, y es una { $ai ->
        [yes] aproximación al
       *[no] estimación del
    } valor del juego.
tree-picks = { $count ->
        [1] En { $s }, { $turn } elige el hijo de { $turn ->
            [MAX] mayor
           *[MIN] menor
        } valor, { $child }.
       *[other] { $many ->
            [yes] { $count } hijos
           *[no] { $tied }
        } empatan en { $s }: { $turn } elige el primero, { $child }.
    }
tree-result = { $estimated ->
        [yes] A esta profundidad
       *[no] Con juego óptimo
    }, { $outcome }. { $advice }
outcome-score = { $ai ->
        [yes] la utilidad
       *[no] el pago
    } es { $value }
outcome-margin = { $winner } gana por { $margin }
outcome-win = gana { $winner }
outcome-last-move = gana { $winner } ({ $value }, pues decide la última jugada)
report-last-move = Este juego no tiene { $ai ->
        [yes] utilidades
       *[no] pagos
    }: { $misere ->
        [yes] pierde
       *[no] gana
    } quien hace la última jugada. Se cuenta 1 si gana MAX y −1 si gana MIN.
outcome-draw = el juego acaba en empate
advice-move = { $estimated ->
        [yes] { $turn } elegiría { $move }.
       *[no] { $only ->
            [yes] La mejor jugada
           *[no] Una jugada óptima
        } de { $turn } es { $move }.
    }
advice-lost = Ninguna jugada salva a { $turn }.
advice-none = La raíz ya es una hoja.
verdict-tree = La estrategia es la misma para ambos jugadores: en cada turno, ir a un hijo cuyo valor sea igual al del nodo.
verdict-tree-guarantee = Así se asegura el valor del juego, haga lo que haga el rival. Un error del rival solo puede mejorarlo.
play-tree-begin = La partida empieza en { $s }, cuyo valor es { $value }. Juega primero { $turn }.
play-tree-move = Para mantener el valor en { $value }, { $turn } va a { $child }.
play-tree-end = { $stakes ->
        [margin] En { $s }, { $turn } retira todo lo que queda
       *[other] La línea acaba en { $s }
    }: { $outcome }.
report-work = { $nodes } { $nodes ->
        [one] nodo visitado
       *[other] nodos visitados
    }, { $leaves } { $leaves ->
        [one] hoja leída
       *[other] hojas leídas
    }.
report-value = Valor: { $value }
turn-name = { $turn ->
        [CHANCE] azar
       *[other] { $turn }
    }
legend-chance = azar
legend-cut-off = { $ai ->
        [yes] evaluación
       *[no] estimación
    } en el límite
legend-cut = podado
model-chance = En un nodo de azar nadie elige: cada arco se sigue con la probabilidad que lleva escrita.
outcome-expectation = { $ai ->
        [yes] la utilidad esperada
       *[no] el pago esperado
    } es { $value }
outcome-estimate = { $ai ->
        [yes] la evaluación
       *[no] el valor estimado
    } es { $value }
outcome-at-most = el valor es como máximo { $value }
outcome-at-least = el valor es como mínimo { $value }
advice-bound = Con solo una cota, no se conoce la mejor jugada.
advice-chance = La primera jugada la decide el azar.
advice-undrawn = El árbol es demasiado grande para dibujarlo: cada jugada se indica por su lugar entre los hijos.
verdict-tree-bound = Esta búsqueda empezó con una ventana estrecha y solo halló una cota. Una ventana más ancha daría el valor y la jugada.
verdict-tree-estimate = Estos valores se basan en { $ai ->
        [yes] evaluaciones
       *[no] estimaciones
    } y no garantizan nada: una búsqueda más profunda puede preferir otra jugada.
verdict-tree-chance = Así se asegura el valor del juego en promedio. Una partida concreta puede acabar mejor o peor.
estimate-term = Hojas
estimate-definition = La búsqueda se detiene en las hojas. { $ai ->
        [yes] Un estado terminal vale su utilidad; un nodo en el límite de profundidad, su evaluación. Ambas
       *[no] Si allí acaba el juego, su valor es el pago; en el límite de profundidad, una estimación. Ambos
    } se miden para MAX.
estimate-notation = v(s) = { $ai ->
        [yes] utilidad
       *[no] pago
    }(s) o eval(s)
