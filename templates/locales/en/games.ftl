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
