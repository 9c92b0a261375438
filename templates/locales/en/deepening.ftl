iterative-deepening-title = Iterative deepening
iterative-deepening-term = Iterative deepening
iterative-deepening-definition = Search to depth 1, then 2, and so on, so that a move is ready whenever time runs out. Each pass tries the last best line first, which helps it to prune.
iterative-deepening-notation = d = 1, 2, 3, …
iterative-deepening-task = Run alpha-beta to depth 1, 2 and so on. Each pass tries the best line of the one before it first, and then goes from left to right. For the last pass, cross out each branch that is pruned, and write in each node what it returns, with ≤ or ≥ unless it is proved exact. In a tie, keep the move that was tried first.
iterative-deepening-code =
    for d ← 1, 2, …: @pass
      v, line ← alpha-beta to depth d, @search
        trying the last line first @search
      if it can go no deeper: stop @stop
    return v, line @return
deepening-pass = Pass { $depth } starts afresh, and stops at depth { $depth }. { $first ->
        [yes] It tries the last best line first.
       *[no] It has no line to try first.
    }
deepening-found = At depth { $depth }, { $choice ->
        [none] no move is chosen.
        [new] { $turn }’s choice changes to { $child }.
       *[same] { $turn } would choose { $child }.
    } { $on ->
        [yes] A deeper pass may find otherwise.
       *[no] This is the last pass.
    }
deepening-work = The passes visited { $total } { $total ->
        [one] node
       *[other] nodes
    } in all, { $last } in the last. One plain alpha-beta to depth { $depth } visits { $alone }.
panel-passes = Value and best line by depth
report-pass = Depth { $depth }: value { $value }, { $nodes } { $nodes ->
        [one] node
       *[other] nodes
    } visited.
sheet-inner-estimates = A pass that stops at an inner node takes it to be worth this much: { $estimates }.
summary-evaluation = moves by evaluation
