minimax-title = Minimax: backing up the values
minimax-term = Backing up
minimax-definition = Build the whole tree, and give the leaves their payoffs. Then fill in the other nodes level by level, the deepest first.
minimax-notation = max(1, 4, 2) = 4
minimax-code =
    give each leaf its payoff
    for each other node s, deepest first:
      if MAX moves at s:
        v(s) ← max of its children
      else:
        v(s) ← min of its children
    return v(root)
minimax-begin = At first only the leaves have values: their payoffs, counted for MAX.
minimax-pick = Next comes { $s }, since all its children have their values.
minimax-turn = { $turn } moves at { $s }, so it will take the { $turn ->
        [MAX] largest
       *[MIN] smallest
    } of its children’s values.
minimax-level = At depth { $ply } it is the turn of { $turn }, so each of these { $count } nodes takes the { $turn ->
        [MAX] largest
       *[MIN] smallest
    } of its children’s values.
backtracking-title = Minimax by backtracking
backtracking-term = Backtracking
backtracking-definition = A program need not build the tree. It follows one line of play at a time, and each open node keeps v, the best value so far.
backtracking-notation = v ← max(v, w)
backtracking-code =
    value(s, turn):
      if over(s): return payoff(s)
      v ← −∞ if turn = MAX else +∞
      for each child c of s:
        if prune(c): skip it
        w ← value(c, next(turn))
        if turn = MAX: v ← max(v, w)
        else: v ← min(v, w)
      return v
search-leaf = The game is over at { $s }, so the call returns its payoff.
search-not-over = The game is not over at { $s }, so its children must be searched.
search-fold = { $c } { $leaf ->
        [yes] is a leaf and returns
       *[no] returns
    } { $w }. That is { $better ->
        [yes] better for { $turn }, so v at { $s } becomes
       *[no] no better for { $turn }, so v at { $s } stays
    } { $v }.
backtracking-open = { $turn } moves at { $s } and has seen no child yet, so v starts at the worst that { $turn } could get.
backtracking-child = The next move at { $s }: { $move }.
backtracking-no-prune = Plain backtracking has no reason to skip { $c }. Alpha-beta is such a test.
backtracking-call = { $s } waits while a new call finds the value of { $c }.
