iterative-deepening-title = Profundización iterativa
iterative-deepening-term = Profundización iterativa
iterative-deepening-definition = Se busca a profundidad 1, luego 2, etc., y así siempre hay una jugada lista. Cada pasada prueba primero la mejor línea anterior, lo que ayuda a podar.
iterative-deepening-notation = d = 1, 2, 3, …
iterative-deepening-task = Aplica alfa-beta a profundidad 1, 2, etc. Cada pasada prueba primero la mejor línea de la anterior, y luego va de izquierda a derecha. En la última pasada, tacha cada rama podada y escribe en cada nodo lo que devuelve, con ≤ o ≥ salvo que se pruebe que es exacto. En caso de empate, conserva la jugada que se probó primero.
iterative-deepening-code =
    para d ← 1, 2, …: @pass
      v, línea ← alfa-beta a nivel d, @search
        con la línea anterior primero @search
      si no puede bajar más: parar @stop
    devolver v, línea @return
deepening-pass = La pasada { $depth } empieza de cero y llega a profundidad { $depth }. { $first ->
        [yes] Prueba primero la mejor línea anterior.
       *[no] No tiene ninguna línea que probar primero.
    }
deepening-found = A profundidad { $depth }, { $choice ->
        [none] no se elige ninguna jugada.
        [new] { $turn } pasa a elegir { $child }.
       *[same] { $turn } elegiría { $child }.
    } { $on ->
        [yes] Otra pasada puede cambiarlo.
       *[no] Es la última pasada.
    }
deepening-work = Las pasadas han visitado { $total } { $total ->
        [one] nodo
       *[other] nodos
    }, { $last } en la última. Un solo alfa-beta a profundidad { $depth } visita { $alone }.
panel-passes = Valor y mejor línea por pasada
report-pass = Profundidad { $depth }: valor { $value }, { $nodes } { $nodes ->
        [one] nodo visitado
       *[other] nodos visitados
    }.
sheet-inner-estimates = Una pasada que se detiene en un nodo interno le da este valor: { $estimates }.
summary-evaluation = jugadas según su evaluación
