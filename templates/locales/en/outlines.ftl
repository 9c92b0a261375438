outline-digraph = The digraph as a list
outline-tree = The tree as a list
outline-vertex = { $x }{ $start ->
        [yes] , the start,
       *[no] {""}
    } { $count ->
        [0] is terminal
       *[other] leads to { $successors }
    }.
outline-node = { $turn ->
        [CHANCE] { $s }, where chance decides.
       *[other] { $s }, where { $player } moves.
    }
outline-leaf = { $s }, a leaf { $estimated ->
        [yes] estimated at
       *[no] worth
    } { $payoffs }.
outline-hidden-leaf = { $s }, a leaf.
