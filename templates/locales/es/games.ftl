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
