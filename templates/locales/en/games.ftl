summary-misere = misère play
summary-symmetry = up to symmetry
summary-take-away = { $pile } { $pile ->
        [one] counter
       *[other] counters
    }, take { $most ->
        [1] 1
       *[other] 1 to { $most }
    }
summary-payoff-nim = { $pile } { $pile ->
        [one] piece
       *[other] pieces
    }, take { $most ->
        [1] 1
       *[other] 1 to { $most }
    }
summary-piles = { $count ->
        [one] one pile
       *[other] piles
    } of { $sizes }
summary-digraph = { $vertices } { $vertices ->
        [one] vertex
       *[other] vertices
    }, { $arcs } { $arcs ->
        [one] arc
       *[other] arcs
    }
summary-tree = { $nodes } { $nodes ->
        [one] node
       *[other] nodes
    }, { $leaves } { $leaves ->
        [one] leaf
       *[other] leaves
    }
take-counters = take { $count } { $count ->
        [one] counter
       *[other] counters
    }
take-pieces = take { $count } { $count ->
        [one] piece
       *[other] pieces
    }
take-from-pile = take { $count } from pile { $pile }
take-from-both = take { $count } from both piles
summary-depth = depth { $depth }
summary-reverse = reverse order
summary-best = best moves first
summary-worst = worst moves first
summary-random-tree = branching { $branching }, height { $height }, seed { $seed }
summary-tic-tac-toe = { $marks ->
        [0] from the empty board
        [one] after { $marks } move
       *[other] after { $marks } moves
    }
summary-board = { $rows } × { $columns } board
move-mark = put { $mark } { $cell ->
        [0] top left
        [1] at the top
        [2] top right
        [3] on the left
        [4] in the centre
        [5] on the right
        [6] bottom left
        [7] at the bottom
       *[8] bottom right
    }
move-pawn = play { $squares }
evaluation-none = The search stops at the depth limit. As this game has no evaluation function, { $ai ->
        [yes] a non-terminal state
       *[no] an unfinished position
    } counts as 0.
evaluation-typed = The search stops at the depth limit, and takes the { $ai ->
        [yes] evaluation
       *[no] estimate
    } given for each node there.
evaluation-random = The search stops at the depth limit, where each node has a random { $ai ->
        [yes] evaluation
       *[no] estimate
    }.
evaluation-tic-tac-toe = At the depth limit, a board’s { $ai ->
        [yes] evaluation
       *[no] estimate
    } is the number of lines still open to { $misere ->
        [yes] O minus those open to X
       *[no] X minus those open to O
    }, divided by 10.
evaluation-hexapawn = At the depth limit each pawn scores 1, plus 1 for each row it has advanced. The { $ai ->
        [yes] evaluation
       *[no] estimate
    } is { $misere ->
        [yes] MIN’s score minus MAX’s
       *[no] MAX’s score minus MIN’s
    }, divided by 100.
summary-subtraction = { $pile } { $pile ->
        [one] counter
       *[other] counters
    }, take { $takes }
summary-octal = code { $code }, a heap of { $pile }
summary-octal-heaps = code { $code }, { $heaps }
summary-heap = a heap of { $pile }
summary-bar = { $rows } × { $columns } bar
summary-sum = { $parts }
summary-script-board = a board of { $rows } × { $columns }
summary-script = from { $start }
move-heap = { $taken ->
        [0] split the heap of { $heap } into { $left }
       *[other] take { $taken } from the heap of { $heap }{ $count ->
            [0] {""}
           *[other] , leaving { $left }
        }
    }
move-bite = bite at row { $row }, column { $column }
move-any = move
move-in-part = in part { $part }, { $action }
rules-poison = { $misere ->
        [yes] Misère play: whoever is left with the poisoned square alone wins.
       *[no] Whoever is left with the poisoned square alone cannot move, and loses.
    }
evaluation-script = The search stops at the depth limit, where the game’s own evaluation function gives { $ai ->
        [yes] the value
       *[no] an estimate
    }.
