minimax-title = Minimax: propagació dels valors
minimax-term = Propagació
minimax-definition = Es construeix tot l’arbre i es dona a cada fulla { $ai ->
        [yes] la seva utilitat
       *[no] el seu pagament
    }. Després es completen els altres nodes per nivells, des del més profund.
minimax-notation = max(1, 4, 2) = 4
minimax-code =
    donar a cada fulla { $ai ->
        [yes] la utilitat
       *[no] el pagament
    } @leaves{ search-estimates-code }
    per a cada node intern s, des de baix: @loop
      si a s juga MAX: @if-max
        v(s) ← màxim dels seus fills @max
      si no: @if-min
        v(s) ← mínim dels seus fills @min
    retornar v(arrel) @return
minimax-begin = Al principi només les fulles tenen valor: { $estimates ->
        [yes] { $ai ->
            [yes] la utilitat o l’avaluació
           *[no] el pagament o l’estimació
        }
       *[no] { $ai ->
            [yes] la utilitat
           *[no] el pagament
        }
    } per a MAX.
minimax-pick = Ara toca el node { $s }: tots els seus fills ja tenen valor.
minimax-turn = Al node { $s } juga { $turn }, que prendrà el { $turn ->
        [MAX] màxim
       *[MIN] mínim
    } dels valors dels fills.
minimax-level = A profunditat { $ply } juga { $turn } en aquests { $count } nodes: cadascun pren el { $turn ->
        [MAX] màxim
       *[MIN] mínim
    } dels fills.
backtracking-title = Minimax amb tornada enrere (backtracking)
backtracking-term = Backtracking
backtracking-definition = Amb tornada enrere no cal construir l’arbre. Se segueix una sola línia de joc cada vegada, i cada node obert guarda v, el millor valor fins ara.
backtracking-notation = v ← max(v, w)
backtracking-code =
    valor(s, torn): @enter{ search-lookup-code }
      si { search-leaf-code } @leaf{ search-depth-code }
      v ← −∞ si torn = MAX; si no, +∞ @start
      per a cada fill c de s: @loop
        si podar(c): saltar-lo @prune
        w ← valor(c, següent(torn)) @call
        si torn = MAX: v ← max(v, w) @max
        si no: v ← min(v, w) @min
      retornar v @return{ search-store-code }
search-leaf = { $ai ->
        [yes] { $s } és un estat terminal: la crida en retorna la utilitat.
       *[no] Al node { $s } s’acaba el joc: la crida en retorna el pagament.
    }
search-not-over = { $ai ->
        [yes] { $s } no és un estat terminal
       *[no] Al node { $s } no s’acaba el joc
    }: cal explorar-ne els fills.
search-fold = { $kind ->
        [leaf] La fulla { $c } retorna
        [estimate] { $c } { $ai ->
            [yes] s’avalua
           *[no] s’estima
        } en
        [bound] { $c } retorna la fita
       *[inner] { $c } retorna
    } { $w }, { $better ->
        [yes] millor per a { $turn }: al node { $s }, v passa a valer
       *[no] que no és millor per a { $turn }: al node { $s }, v encara val
    } { $v }.
backtracking-open = Al node { $s } juga { $turn }. Encara no ha vist cap fill: v parteix del pitjor valor per a { $turn }.
search-child = Al node { $s }, el següent fill per explorar és { $child }.
backtracking-no-prune = El backtracking simple mai no se salta { $c }. Aquí és on podaria alfa-beta.
search-call = { $s } espera mentre una crida nova troba el valor del node { $c }.
search-estimate = { $s } és al límit de profunditat: la crida en retorna { $ai ->
        [yes] l’avaluació
       *[no] una estimació
    }.
expectimax-title = { $ai ->
        [yes] Expectiminimax
       *[no] Expectimax
    }: la mitjana de l’atzar
expectimax-term = { $ai ->
        [yes] Expectiminimax
       *[no] Expectimax
    }
expectimax-definition = Un node d’atzar val la mitjana dels valors dels fills, ponderats per la seva probabilitat. Els jugadors continuen triant el més gran o el més petit.
expectimax-notation = (3 + 9 + 0) × 1/3 = 4
expectimax-code =
    valor(s, torn): @enter{ search-lookup-code }
      si { search-leaf-code } @leaf{ search-depth-code }
      v ← −∞ (MAX), +∞ (MIN), 0 (atzar) @start
      per a cada fill c de s: @loop
        w ← valor(c, següent(torn)) @call
        si MAX: v ← max(v, w) @max
        si MIN: v ← min(v, w) @min
        si atzar: v ← v + p(c) × w @chance
      retornar v @return{ search-store-code }
expectimax-open = Al node { $s } decideix l’atzar: v és una suma ponderada, que comença valent 0.
expectimax-add = { $c } val { $w } i té probabilitat { $p }. Al node { $s }, el producte se suma a v.
expectimax-mean = Al node { $s } ningú no tria: val la mitjana dels fills, ponderada per les probabilitats.
search-leaf-code = { $ai ->
        [yes] terminal(s): retornar utilitat(s)
       *[no] final(s): retornar pagament(s)
    }
# The lines that a depth limit adds to the pseudocode.
search-depth-code = { $estimates ->
        [yes] {"\u000A  "}si nivell(s) = { $depth }: retornar eval(s) @depth
       *[no] {""}
    }
search-estimates-code = { $estimates ->
        [yes] {"\u000A  "}o, al nivell { $depth }, { $ai ->
            [yes] l’avaluació
           *[no] l’estimació
        } @leaves
       *[no] {""}
    }
