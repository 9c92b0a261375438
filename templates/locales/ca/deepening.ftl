iterative-deepening-title = Aprofundiment iteratiu
iterative-deepening-term = Aprofundiment iteratiu
iterative-deepening-definition = Es cerca a profunditat 1, després 2, etc., i així sempre hi ha una jugada a punt. Cada passada prova primer la millor línia anterior, cosa que ajuda a podar.
iterative-deepening-notation = d = 1, 2, 3, …
iterative-deepening-task = Aplica alfa-beta a profunditat 1, 2, etc. Cada passada prova primer la millor línia de l’anterior, i després va d’esquerra a dreta. A l’última passada, ratlla cada branca podada i escriu a cada node el que retorna, amb ≤ o ≥ tret que es provi que és exacte. En cas d’empat, conserva la jugada que s’ha provat primer.
iterative-deepening-code =
    per a d ← 1, 2, …: @pass
      v, línia ← alfa-beta a nivell d, @search
        amb la línia anterior primer @search
      si no pot baixar més: parar @stop
    retornar v, línia @return
deepening-pass = La passada { $depth } comença de zero i arriba a profunditat { $depth }. { $first ->
        [yes] Prova primer la millor línia anterior.
       *[no] No té cap línia per provar primer.
    }
deepening-found = A profunditat { $depth }, { $choice ->
        [none] no es tria cap jugada.
        [new] { $turn } passa a triar { $child }.
       *[same] { $turn } triaria { $child }.
    } { $on ->
        [yes] Una altra passada ho pot canviar.
       *[no] És l’última passada.
    }
deepening-work = Les passades han visitat { $total } { $total ->
        [one] node
       *[other] nodes
    }, { $last } a l’última. Un sol alfa-beta a profunditat { $depth } en visita { $alone }.
panel-passes = Valor i millor línia per passada
report-pass = Profunditat { $depth }: valor { $value }, { $nodes } { $nodes ->
        [one] node visitat
       *[other] nodes visitats
    }.
sheet-inner-estimates = Una passada que s’atura en un node intern li dona aquest valor: { $estimates }.
summary-evaluation = jugades segons l’avaluació
