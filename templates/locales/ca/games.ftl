summary-misere = joc misère
summary-symmetry = llevat de simetria
summary-take-away = { $pile } { $pile ->
        [one] fitxa
       *[other] fitxes
    }, { $most ->
        [1] se’n retira 1
       *[other] se’n retiren d’1 a { $most }
    }
summary-payoff-nim = { $pile } { $pile ->
        [one] peça
       *[other] peces
    }, { $most ->
        [1] se’n retira 1
       *[other] se’n retiren d’1 a { $most }
    }
summary-piles = { $count ->
        [one] una pila de mida
       *[other] piles de mides
    } { $sizes }
summary-digraph = { $vertices } { $vertices ->
        [one] vèrtex
       *[other] vèrtexs
    }, { $arcs } { $arcs ->
        [one] arc
       *[other] arcs
    }
summary-tree = { $nodes } { $nodes ->
        [one] node
       *[other] nodes
    }, { $leaves } { $leaves ->
        [one] fulla
       *[other] fulles
    }
take-counters = retirar { $count } { $count ->
        [one] fitxa
       *[other] fitxes
    }
take-pieces = retirar { $count } { $count ->
        [one] peça
       *[other] peces
    }
take-from-pile = retirar { $count } de la pila { $pile }
take-from-both = retirar { $count } de cada pila
