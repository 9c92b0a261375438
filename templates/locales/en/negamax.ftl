negamax-title = Negamax
negamax-term = Negamax
negamax-definition = What one player gains, the other loses. If each number is counted for the player who moves at its node, both players maximise, and one function serves both.
negamax-notation = max(−1, 4, −2) = 4
negamax-task = Each number is counted for the player whose turn it is at its node, also at a leaf. Run negamax from left to right, and cross out each branch that is pruned. Write in the node what it returns, with ≤ or ≥ unless the leaves that were read prove it exact. In a tie, take the leftmost move.
negamax-convention = prune when { $bounds ->
        [yes] α
       *[no] v
    } { $above } β · { $hard ->
        [yes] fail-hard
       *[no] fail-soft
    } · { $early ->
        [yes] update, then test
       *[no] test, then update
    }
negamax-sheet-convention = Convention: start with α = { $alpha }, β = { $beta }, and hand each child the window (−β, −α). After each child, with v the node’s best value so far, { $early ->
        [yes] update α, and then prune if α { $above } β
       *[no] prune if v { $above } β; otherwise update α
    }. A node returns { $hard ->
        [yes] v clamped to its window (fail-hard)
       *[no] v (fail-soft)
    }.
negamax-begin = { $turn } moves at the root, { $s }. Each number, also at a leaf, is counted for the player whose turn it is there.
negamax-open = { $turn } moves at { $s }, which gets the window of { $parent }, negated and swapped.
negamax-call = { $s } waits while a new call searches { $c } with the window (−β, −α).
negamax-takes = { $c } returns { $theirs } for { $other }, which is { $own } for { $turn }: v at { $s } { $better ->
        [yes] becomes
       *[no] stays
    } { $v }.
negamax-fold = { $sentence } α rises too.
negamax-picks = At { $s }, { $turn } picks the { $tied ->
        [yes] first child
       *[no] child
    } that is worst for { $other }, { $child }.
negamax-reason = { $holder }, and would get at most { $left } at { $s }.
negamax-saving = Like alpha-beta, negamax visited { $visited } of the { $nodes } nodes, and read { $read } of the { $leaves } leaves.
negamax-no-saving = Nothing could be pruned in this order: negamax did the same work as minimax.
negamax-code =
    value(s, α, β): @enter{ search-lookup-code }
      if { $ai ->
        [yes] terminal(s): return own utility
       *[no] over(s): return own payoff
      } @leaf{ $estimates ->
        [yes] {"\u000A  "}if depth(s) = { $depth }: return own eval @depth
       *[no] {""}
      }
      v ← −∞ @start
      for each child c of s: @loop
        w ← −value(c, −β, −α) @call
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
        [yes] return v clamped to [α, β]
       *[no] return v
      } @return{ search-store-code }
negamax-test-code = if { $bounds ->
        [yes] α
       *[no] v
    } { $above } β: return { $hard ->
        [yes] β
       *[no] v
    } @cut
