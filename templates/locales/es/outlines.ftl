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
