sheet-title = Hoja de ejercicios
sheet-key = Soluciones: { $title }
sheet-name = Nombre:
sheet-date = Fecha:
sheet-variant = Modelo { $number }
sheet-variants = Modelo
sheet-page = página { $number } de { $count }
sheet-rough-work = Usa esta página como borrador.
sheet-empty = Esta página se deja en blanco.
sheet-marking = Todas las respuestas, para corregir
sheet-exercise = Ejercicio { $number }
sheet-worked = Ejercicio { $number }, paso a paso
sheet-token = Dos jugadores se turnan para mover una ficha a lo largo de un arco.
sheet-added = Añade a cada posición final una jugada más, a un vértice nuevo { $added }, y no incluyas { $added } en la respuesta final.
sheet-estimates = Una hoja con el borde rasgado contiene { $ai ->
        [yes] una evaluación; trátala como una utilidad
       *[no] una estimación; trátala como un pago
    }.
sheet-convention = Convenio: empieza con α = { $alpha }, β = { $beta }. Tras cada hijo, siendo v el mejor valor del nodo hasta el momento, { $early ->
        [yes] actualiza α o β, y luego poda si α { $above } β
       *[no] poda si v { $above } β en MAX o v { $below } α en MIN; si no, actualiza α o β
    }. Un nodo devuelve { $hard ->
        [yes] v acotado a su ventana (fail-hard)
       *[no] v (fail-soft)
    }.
levels-task = Escribe en su casilla el nivel de cada vértice: la longitud del camino más largo de él a un vértice terminal. Después decide, por nivel creciente, qué vértices entran en el núcleo.
terminals-task = En cada ronda, pon los vértices terminales en el núcleo y elimínalos con sus antecesores, hasta que no quede nada. { $drawn ->
        [yes] Rodea los vértices del núcleo.
       *[no] Escribe K en la casilla de cada vértice del núcleo.
    }
grundy-task = Escribe en su casilla el valor de Grundy de cada vértice: el mex de los valores de sus sucesores.
retrograde-task = Etiqueta cada vértice para quien debe jugar en él: P si pierde, N si gana y D si hay empate. Una partida que no acaba nunca es un empate.
nim-sum-task = Halla el valor de Grundy g de cada parte por separado, escríbelo en binario y suma las columnas sin llevadas.
nim-sum-heap-task = Escribe el valor de Grundy de una sola pila de cada tamaño. Varias pilas valen la suma nim de sus valores.
minimax-task = Propaga los valores desde las hojas y escribe cada uno en su nodo. En caso de empate, elige la jugada de más a la izquierda.
backtracking-task = Recorre el árbol en profundidad, de izquierda a derecha, siguiendo el valor provisional v de cada nodo. Escribe en el nodo el valor que devuelve. En caso de empate, elige la jugada de más a la izquierda.
alpha-beta-task = Aplica alfa-beta de izquierda a derecha, siguiendo α y β en cada nodo, y tacha cada rama podada. Escribe en el nodo lo que devuelve, con ≤ o ≥ salvo que las hojas leídas prueben que es exacto. En caso de empate, elige la jugada de más a la izquierda.
expectimax-task = Escribe en cada nodo su valor exacto. Un nodo de azar vale la media ponderada de sus hijos. En caso de empate, elige la jugada de más a la izquierda.
backward-induction-task = Desde las hojas, marca la jugada que elige cada jugador y escribe en el nodo los pagos que resultan. En caso de empate, elige la jugada de más a la izquierda.
column-vertex = x
column-values = valores en Γ(x)
column-mex = mex
column-level = nivel
column-vertices = vértices
column-joining = entran en K
column-round = ronda
column-terminals = terminales
column-predecessors = sus antecesores
column-node = nodo
column-running = los valores de v, en orden
ask-kernel = El núcleo:
ask-lost = El conjunto P:
ask-winner = ¿Quién gana?
ask-winner-from = ¿Quién gana desde { $start }?
ask-winning-moves = Jugadas ganadoras, si las hay:
ask-winning-moves-from = Jugadas ganadoras desde { $start }, si las hay:
ask-value = El valor de { $s }:
ask-best-move = Mejor jugada inicial (a qué nodo):
ask-cuts = Ramas podadas (a qué nodos):
answer-winner = { $outcome ->
        [won] el primero
        [lost] el segundo
       *[drawn] empate
    }
answer-none = ninguna
answer-unknown = no se sabe
sheet-root = En { $s } juega { $turn }, y los turnos se alternan.
sheet-chance = Un nodo de azar vale la media ponderada de sus hijos.
sheet-decimal-mark = ,
sheet-points = { $amount } { $one ->
        [yes] punto
       *[no] puntos
    }
sheet-total = Total: { $points }
sheet-method = Método: { $name }.{ $ordered ->
        [yes] {" "}Recorre el árbol de izquierda a derecha.
       *[no] {""}
    }
ask-values = { $algorithm ->
        [levels] Escribe el nivel de cada vértice.
        [grundy] Escribe el valor de Grundy de cada vértice.
        [retrograde] Etiqueta cada vértice para quien juega en él: P si pierde, N si gana y D si hay empate.
        [heap] Escribe el valor de Grundy de una sola pila de cada tamaño.
        [parts] Escribe el valor de Grundy de cada parte y su suma nim.
        [alpha-beta] Escribe en cada nodo visitado lo que devuelve, con ≤ o ≥ si solo es una cota.
        [negamax] Escribe en cada nodo visitado lo que devuelve, con ≤ o ≥ si solo es una cota.
        [iterative-deepening] Escribe en cada nodo visitado lo que devuelve, con ≤ o ≥ si solo es una cota (última pasada).
        [backward-induction] Escribe en cada nodo los pagos a los que lleva. En caso de empate, se elige la jugada de más a la izquierda.
       *[other] Escribe el valor exacto de cada nodo.
    }
ask-table = { $algorithm ->
        [alpha-beta] Anota, en orden, los valores que toman α y β en cada nodo.
        [negamax] Anota, en orden, los valores que toman α y β en cada nodo.
        [iterative-deepening] Da el valor y la mejor línea de cada pasada.
        [mcts] { mcts-task }
        [backtracking] Anota, en orden, los valores que toma v en cada nodo.
        [nim-sum] Escribe cada valor en binario y suma las columnas sin llevadas.
       *[other] Muestra tus cálculos en la tabla.
    }
ask-nim-sum = El valor de Grundy de toda la posición:
answer-tie = { $first } (o bien { $others })
