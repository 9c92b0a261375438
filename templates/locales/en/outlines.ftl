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
outline-step = The figure at this step.
outline-values = The values shown are { $values }.
outline-piles = The position, in counters: { $sizes }.
outline-board = The board, row by row: { $rows }.
outline-empty = empty
outline-cross = cross
outline-nought = nought
outline-white-pawn = white pawn
outline-black-pawn = black pawn
outline-chocolate = chocolate
outline-block = blocked
outline-poison = poison
outline-sketch = A small example of this definition: { $term }.
