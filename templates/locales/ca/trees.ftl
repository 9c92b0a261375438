legend-max = juga MAX
legend-min = juga MIN
legend-terminal = { $ai ->
        [yes] estat terminal
       *[no] final del joc
    }
legend-open = a la pila
panel-call = valor({ $s }, { $arguments })
panel-best-line = Millor línia de joc
panel-backed-up = Valors propagats
note-miniature = L’arbre té { $count } nodes, massa per mostrar-ne els valors
note-folded = Només part de l’arbre: { $shown } dels { $count } nodes{ $counts ->
        [0] {""}
       *[other] {"."} +n indica n més
    }{ $above ->
        [0] {""}
        [one] ; hi ha 1 nivell per sobre
       *[other] ; hi ha { $above } nivells per sobre
    }
model-tree-title = L’arbre de joc
model-tree-size = L’arbre té { $nodes } { $nodes ->
        [one] node
       *[other] nodes
    }, amb { $leaves } { $leaves ->
        [one] fulla
       *[other] fulles
    }. A l’arrel, { $s }, { $turn ->
        [CHANCE] decideix l’atzar
       *[other] juga { $turn }
    }.
model-unfolded = Cada node conté una posició, i els seus fills són aquelles on s’arriba amb una jugada. Una posició apareix un cop per cada manera d’arribar-hi.
model-unfolded-payoffs = { $ai ->
        [yes] La utilitat d’un estat terminal
       *[no] El pagament d’una posició final
    } és 1 si ha guanyat MAX, i −1 si ha guanyat MIN.
model-tree-symmetry = De diverses jugades equivalents només es dibuixa la primera.
payoff-term = { $ai ->
        [yes] Utilitat
       *[no] Pagament
    }
payoff-definition = Una fulla és { $ai ->
        [yes] un estat terminal. El seu valor és la utilitat
       *[no] un node on s’acaba el joc. El seu valor és el pagament
    } per a MAX: el que guanya MAX ho perd MIN.
payoff-notation = v(s) = { $ai ->
        [yes] utilitat
       *[no] pagament
    }(s)
max-term = Juga MAX
max-definition = MAX tria el fill de valor més gran, que passa a ser el valor del node.
max-notation = max(−2, 5, 0) = 5
min-term = Juga MIN
min-definition = MIN tria el fill de valor més petit, que passa a ser el valor del node.
min-notation = min(−2, 5, 0) = −2
definitions-value = El valor d’un node és { $ai ->
        [yes] la utilitat
       *[no] el pagament
    } que se n’obté si tots dos juguen de manera òptima.
definitions-value-estimated = Amb un límit de profunditat, el valor d’un node només aproxima el que s’obtindria si tots dos juguessin de manera òptima.
definitions-value-expected = El valor d’un node és { $ai ->
        [yes] la utilitat esperada
       *[no] el pagament esperat
    } si, a partir d’allà, tots dos juguen de manera òptima.
definitions-searches = El valor del joc és el valor de l’arrel, i es troba pujant des de les fulles.
definitions-searches-estimated = El valor de l’arrel es troba pujant des de les fulles, i és una { $ai ->
        [yes] aproximació al
       *[no] estimació del
    } valor del joc.
tree-picks = { $count ->
        [1] Al node { $s }, { $turn } tria el fill de valor { $turn ->
            [MAX] màxim
           *[MIN] mínim
        }, { $child }.
       *[other] { $many ->
            [yes] { $count } fills
           *[no] { $tied }
        } empaten al node { $s }: { $turn } tria el primer, { $child }.
    }
tree-result = { $estimated ->
        [yes] A aquesta profunditat
       *[no] Amb joc òptim
    }, { $outcome }. { $advice }
outcome-score = { $ai ->
        [yes] la utilitat
       *[no] el pagament
    } és { $value }
outcome-margin = { $winner } guanya per { $margin }
outcome-win = guanya { $winner }
outcome-last-move = guanya { $winner } ({ $value }, perquè decideix l’última jugada)
report-last-move = Aquest joc no té { $ai ->
        [yes] utilitats
       *[no] pagaments
    }: { $misere ->
        [yes] perd
       *[no] guanya
    } qui fa l’última jugada. Es compta 1 si guanya MAX i −1 si guanya MIN.
outcome-draw = el joc acaba en empat
advice-move = { $estimated ->
        [yes] { $turn } triaria { $move }.
       *[no] { $only ->
            [yes] La millor jugada
           *[no] Una jugada òptima
        } de { $turn } és { $move }.
    }
advice-lost = Cap jugada no salva { $turn }.
advice-none = L’arrel ja és una fulla.
verdict-tree = L’estratègia és la mateixa per a tots dos jugadors: a cada torn, anar a un fill de valor igual al del node.
verdict-tree-guarantee = Així s’assegura el valor del joc, faci el que faci el rival. Un error del rival només el pot millorar.
play-tree-begin = La partida comença al node { $s }, de valor { $value }. Juga primer { $turn }.
play-tree-move = Per mantenir el valor en { $value }, { $turn } va al node { $child }.
play-tree-end = { $stakes ->
        [margin] Al node { $s }, { $turn } retira tot el que queda
       *[other] La línia s’acaba al node { $s }
    }: { $outcome }.
report-work = { $nodes } { $nodes ->
        [one] node visitat
       *[other] nodes visitats
    }, { $leaves } { $leaves ->
        [one] fulla llegida
       *[other] fulles llegides
    }.
report-value = Valor: { $value }
turn-name = { $turn ->
        [CHANCE] atzar
       *[other] { $turn }
    }
legend-chance = atzar
legend-cut-off = { $ai ->
        [yes] avaluació
       *[no] estimació
    } al límit
legend-cut = podat
model-chance = En un node d’atzar ningú no tria: cada arc se segueix amb la probabilitat que porta escrita.
outcome-expectation = { $ai ->
        [yes] la utilitat esperada
       *[no] el pagament esperat
    } és { $value }
outcome-estimate = { $ai ->
        [yes] l’avaluació
       *[no] el valor estimat
    } és { $value }
outcome-at-most = el valor és com a màxim { $value }
outcome-at-least = el valor és com a mínim { $value }
advice-bound = Només amb una fita, no se sap quina és la millor jugada.
advice-chance = La primera jugada la decideix l’atzar.
advice-undrawn = L’arbre és massa gran per dibuixar-lo: cada jugada s’indica pel seu lloc entre els fills.
verdict-tree-bound = Aquesta cerca ha començat amb una finestra estreta i només ha trobat una fita. Una finestra més ampla donaria el valor i la jugada.
verdict-tree-estimate = Aquests valors es basen en { $ai ->
        [yes] avaluacions
       *[no] estimacions
    } i no garanteixen res: una cerca més profunda pot preferir una altra jugada.
verdict-tree-chance = Així s’assegura el valor del joc de mitjana. Una partida concreta pot acabar millor o pitjor.
estimate-term = Fulles
estimate-definition = La cerca s’atura a les fulles. { $ai ->
        [yes] Un estat terminal val la seva utilitat; un node al límit de profunditat, l’avaluació. Totes dues
       *[no] Si el joc s’hi acaba, el valor és el pagament; al límit de profunditat, una estimació. Tots dos
    } es mesuren per a MAX.
estimate-notation = v(s) = { $ai ->
        [yes] utilitat
       *[no] pagament
    }(s) o eval(s)
