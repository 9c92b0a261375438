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
summary-depth = profunditat { $depth }
summary-reverse = ordre invers
summary-best = millors jugades primer
summary-worst = pitjors jugades primer
summary-random-tree = ramificació { $branching }, alçada { $height }, llavor { $seed }
summary-tic-tac-toe = { $marks ->
        [0] des del tauler buit
        [one] després de fer { $marks } jugada
       *[other] després de fer { $marks } jugades
    }
summary-board = tauler { $rows ->
        [1] d’1
        [11] d’11
       *[other] de { $rows }
    } × { $columns }
move-mark = posar { $mark } { $cell ->
        [0] a dalt a l’esquerra
        [1] a dalt
        [2] a dalt a la dreta
        [3] a l’esquerra
        [4] al centre
        [5] a la dreta
        [6] a baix a l’esquerra
        [7] a baix
       *[8] a baix a la dreta
    }
move-pawn = jugar { $squares }
evaluation-none = La cerca s’atura al límit de profunditat. Com que aquest joc no té funció d’avaluació, { $ai ->
        [yes] un estat no terminal
       *[no] una posició no final
    } val 0.
evaluation-typed = La cerca s’atura al límit de profunditat i pren { $ai ->
        [yes] l’avaluació
       *[no] l’estimació
    } donada per a cada node.
evaluation-random = La cerca s’atura al límit de profunditat, on cada node té una { $ai ->
        [yes] avaluació
       *[no] estimació
    } aleatòria.
evaluation-tic-tac-toe = Al límit de profunditat, { $ai ->
        [yes] l’avaluació
       *[no] l’estimació
    } d’un tauler és el nombre de línies encara obertes per a { $misere ->
        [yes] O menys les de X
       *[no] X menys les d’O
    }, dividit per 10.
evaluation-hexapawn = Al límit de profunditat, cada peó suma 1, més 1 per cada fila avançada. { $ai ->
        [yes] L’avaluació
       *[no] L’estimació
    } és la suma de { $misere ->
        [yes] MIN menys la de MAX
       *[no] MAX menys la de MIN
    }, dividida per 100.
summary-subtraction = { $pile } { $pile ->
        [one] fitxa
       *[other] fitxes
    }, se’n retiren { $takes }
summary-octal = codi { $code }, una pila { $pile ->
        [1] d’1
        [11] d’11
       *[other] de { $pile }
    }
summary-octal-heaps = codi { $code }, { $heaps }
summary-heap = una pila { $pile ->
        [1] d’1
        [11] d’11
       *[other] de { $pile }
    }
summary-bar = rajola { $rows ->
        [1] d’1
        [11] d’11
       *[other] de { $rows }
    } × { $columns }
summary-sum = { $parts }
summary-script-board = tauler de mida { $rows } × { $columns }
summary-script = des de la posició { $start }
move-heap = { $taken ->
        [0] partir la pila { $heap ->
            [1] d’1
            [11] d’11
           *[other] de { $heap }
        } en { $left }
       *[other] retirar { $taken } de la pila { $heap ->
            [1] d’1
            [11] d’11
           *[other] de { $heap }
        }{ $count ->
            [0] {""}
           *[other] {" "}per deixar-ne { $left }
        }
    }
move-bite = mossegar a la fila { $row }, columna { $column }
move-any = jugar
move-in-part = a la part { $part }, { $action }
rules-poison = { $misere ->
        [yes] Joc misère: guanya el jugador a qui només queda la presa enverinada.
       *[no] El jugador a qui només queda la presa enverinada no pot jugar, i perd.
    }
evaluation-script = La cerca s’atura al límit de profunditat, on la funció d’avaluació del joc dona { $ai ->
        [yes] el valor
       *[no] una estimació
    }.
