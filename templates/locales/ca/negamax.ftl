negamax-title = Negamax
negamax-term = Negamax
negamax-definition = El que guanya un jugador ho perd l’altre. Si cada nombre es compta per a qui juga al seu node, tots dos maximitzen i n’hi ha prou amb una funció.
negamax-notation = max(−1, 4, −2) = 4
negamax-task = Cada nombre es compta per a qui té el torn al seu node, també a les fulles. Aplica negamax d’esquerra a dreta i ratlla cada branca podada. Escriu al node el que retorna, amb ≤ o ≥ tret que les fulles llegides provin que és exacte. En cas d’empat, tria la jugada de més a l’esquerra.
negamax-convention = poda si { $bounds ->
        [yes] α
       *[no] v
    } { $above } β · { $hard ->
        [yes] fail-hard
       *[no] fail-soft
    } · { $early ->
        [yes] actualitzar i després comprovar
       *[no] comprovar i després actualitzar
    }
negamax-sheet-convention = Conveni: comença amb α = { $alpha }, β = { $beta }, i passa a cada fill la finestra (−β, −α). Després de cada fill, si v és el millor valor del node fins ara, { $early ->
        [yes] actualitza α, i després poda si α { $above } β
       *[no] poda si v { $above } β; si no, actualitza α
    }. Un node retorna { $hard ->
        [yes] v fitat a la seva finestra (fail-hard)
       *[no] v (fail-soft)
    }.
negamax-begin = A l’arrel, { $s }, juga { $turn }. Cada nombre, també a les fulles, es compta per a qui hi té el torn.
negamax-open = Al node { $s } juga { $turn }: rep la finestra del node { $parent }, invertida i canviada de signe.
negamax-call = { $s } espera mentre una crida nova explora { $c } amb la finestra (−β, −α).
negamax-takes = { $c } retorna { $theirs } per a { $other }, que és { $own } per a { $turn }: a { $s }, v { $better ->
        [yes] passa a
       *[no] es queda en
    } { $v }.
negamax-fold = { $sentence } Puja α.
negamax-picks = Al node { $s }, { $turn } tria { $tied ->
        [yes] el primer dels pitjors fills
       *[no] el pitjor fill
    } per a { $other }, { $child }.
negamax-reason = { $holder }, i a { $s } obtindria { $left } com a molt.
negamax-saving = Com alfa-beta, negamax ha visitat { $visited } dels { $nodes } nodes i ha llegit { $read } de les { $leaves } fulles.
negamax-no-saving = Amb aquest ordre no hi ha podes: negamax ha treballat tant com minimax.
negamax-code =
    valor(s, α, β): @enter{ search-lookup-code }
      si { $ai ->
        [yes] terminal(s): retornar-ne la utilitat
       *[no] final(s): retornar-ne el pagament
      } @leaf{ $estimates ->
        [yes] {"\u000A  "}si nivell(s) = { $depth }: retornar-ne eval @depth
       *[no] {""}
      }
      v ← −∞ @start
      per a cada fill c de s: @loop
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
        [yes] retornar v fitat a [α, β]
       *[no] retornar v
      } @return{ search-store-code }
negamax-test-code = si { $bounds ->
        [yes] α
       *[no] v
    } { $above } β: retornar { $hard ->
        [yes] β
       *[no] v
    } @cut
