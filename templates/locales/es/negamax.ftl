negamax-title = Negamax
negamax-term = Negamax
negamax-definition = Lo que gana un jugador lo pierde el otro. Si cada número se cuenta para quien juega en su nodo, los dos maximizan y basta una sola función.
negamax-notation = max(−1, 4, −2) = 4
negamax-task = Cada número se cuenta para quien tiene el turno en su nodo, también en las hojas. Aplica negamax de izquierda a derecha y tacha cada rama podada. Escribe en el nodo lo que devuelve, con ≤ o ≥ salvo que las hojas leídas prueben que es exacto. En caso de empate, elige la jugada de más a la izquierda.
negamax-convention = poda si { $bounds ->
        [yes] α
       *[no] v
    } { $above } β · { $hard ->
        [yes] fail-hard
       *[no] fail-soft
    } · { $early ->
        [yes] actualizar y luego comprobar
       *[no] comprobar y luego actualizar
    }
negamax-sheet-convention = Convenio: empieza con α = { $alpha }, β = { $beta }, y pasa a cada hijo la ventana (−β, −α). Tras cada hijo, siendo v el mejor valor del nodo hasta el momento, { $early ->
        [yes] actualiza α, y luego poda si α { $above } β
       *[no] poda si v { $above } β; si no, actualiza α
    }. Un nodo devuelve { $hard ->
        [yes] v acotado a su ventana (fail-hard)
       *[no] v (fail-soft)
    }.
negamax-begin = En la raíz, { $s }, juega { $turn }. Cada número, también en las hojas, se cuenta para quien tiene el turno.
negamax-open = En { $s } juega { $turn }: recibe la ventana de { $parent }, invertida y cambiada de signo.
negamax-call = { $s } espera mientras una nueva llamada explora { $c } con la ventana (−β, −α).
negamax-takes = { $c } devuelve { $theirs } para { $other }, que es { $own } para { $turn }: en { $s }, v { $better ->
        [yes] pasa a
       *[no] sigue en
    } { $v }.
negamax-fold = { $sentence } Sube α.
negamax-picks = En { $s }, { $turn } elige { $tied ->
        [yes] el primero de los peores hijos
       *[no] el peor hijo
    } para { $other }, { $child }.
negamax-reason = { $holder }, y en { $s } lograría { $left } como mucho.
negamax-saving = Como alfa-beta, negamax ha visitado { $visited } de los { $nodes } nodos y ha leído { $read } de las { $leaves } hojas.
negamax-no-saving = Con este orden no hay podas: negamax ha trabajado tanto como minimax.
negamax-code =
    valor(s, α, β): @enter{ search-lookup-code }
      si { $ai ->
        [yes] terminal(s): devolver su utilidad
       *[no] final(s): devolver su pago
      } @leaf{ $estimates ->
        [yes] {"\u000A  "}si nivel(s) = { $depth }: devolver su eval @depth
       *[no] {""}
      }
      v ← −∞ @start
      para cada hijo c de s: @loop
        w ← −valor(c, −β, −α) @call
        v ← max(v, w) @max
    {"    "}{ $early ->
        [yes] α ← max(α, v) @alpha
       *[no] { negamax-test-code }
      }
    {"    "}{ $early ->
        [yes] { negamax-test-code }
       *[no] α ← max(α, v) @alpha
      }
    {"  "}{ $hard ->
        [yes] devolver v acotado a [α, β]
       *[no] devolver v
      } @return{ search-store-code }
negamax-test-code = si { $bounds ->
        [yes] α
       *[no] v
    } { $above } β: devolver { $hard ->
        [yes] β
       *[no] v
    } @cut
