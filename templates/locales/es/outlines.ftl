outline-digraph = El digrafo como lista
outline-tree = El árbol como lista
outline-vertex = { $x }{ $start ->
        [yes] , el inicio,
       *[no] {""}
    } { $count ->
        [0] es terminal
       *[other] lleva a { $successors }
    }.
outline-node = { $turn ->
        [CHANCE] { $s }, donde decide el azar.
       *[other] { $s }, donde juega { $player }.
    }
outline-leaf = { $s }, una hoja { $estimated ->
        [yes] estimada en
       *[no] que vale
    } { $payoffs }.
outline-hidden-leaf = { $s }, una hoja.
outline-step = La figura en este paso.
outline-values = Los valores que se ven son { $values }.
outline-piles = La posición, en fichas: { $sizes }.
outline-board = El tablero, fila a fila: { $rows }.
outline-empty = vacía
outline-cross = cruz
outline-nought = círculo
outline-white-pawn = peón blanco
outline-black-pawn = peón negro
outline-chocolate = chocolate
outline-block = bloqueada
outline-poison = veneno
outline-sketch = Un pequeño ejemplo de esta definición: { $term }.
