minimax-title = Minimax: backing up the values
minimax-term = Backing up
minimax-definition = Build the whole tree, and give the leaves their payoffs. Then fill in the other nodes level by level, the deepest first.
minimax-notation = max(1, 4, 2) = 4
minimax-code =
    give each leaf its payoff @leaves{ search-estimates-code }
    for each other node s, deepest first: @loop
      if MAX moves at s: @if-max
        v(s) ← max of its children @max
      else: @if-min
        v(s) ← min of its children @min
    return v(root) @return
minimax-begin = At first only the leaves have values: their { $estimates ->
        [yes] payoffs or estimates
       *[no] payoffs
    }, counted for MAX.
minimax-pick = Next comes { $s }, since all its children have their values.
minimax-turn = { $turn } moves at { $s }, so it will take the { $turn ->
        [MAX] largest
       *[MIN] smallest
    } of its children’s values.
minimax-level = At depth { $ply }, { $turn } moves at these { $count } nodes, so each takes the { $turn ->
        [MAX] largest
       *[MIN] smallest
    } of its children’s values.
backtracking-title = Minimax by backtracking
backtracking-term = Backtracking
backtracking-definition = A program need not build the tree. It follows one line of play at a time, and each open node keeps v, the best value so far.
backtracking-notation = v ← max(v, w)
backtracking-code =
    value(s, turn): @enter
      if over(s): return payoff(s) @leaf{ search-depth-code }
      v ← −∞ if turn = MAX else +∞ @start
      for each child c of s: @loop
        if prune(c): skip it @prune
        w ← value(c, next(turn)) @call
        if turn = MAX: v ← max(v, w) @max
        else: v ← min(v, w) @min
      return v @return
search-leaf = The game is over at { $s }, so the call returns its payoff.
search-not-over = The game is not over at { $s }, so its children must be searched.
search-fold = { $c } { $kind ->
        [leaf] is a leaf and returns
        [estimate] is estimated at
        [bound] returns the bound
       *[inner] returns
    } { $w }. That is { $better ->
        [yes] better for { $turn }, so v at { $s } becomes
       *[no] no better for { $turn }, so v at { $s } stays
    } { $v }.
backtracking-open = { $turn } moves at { $s } and has seen no child yet, so v starts at the worst that { $turn } could get.
search-child = At { $s }, the next child to search is { $child }.
backtracking-no-prune = Plain backtracking has no reason to skip { $c }. Alpha-beta is such a test.
search-call = { $s } waits while a new call finds the value of { $c }.
search-estimate = { $s } lies at the depth limit, so the call returns an estimate.
expectimax-title = Expectimax: averaging over chance
expectimax-term = Expectimax
expectimax-definition = A chance node is worth the mean of its children’s values, each weighted by its probability. The players still pick the largest or the smallest.
expectimax-notation = (3 + 9 + 0) × 1/3 = 4
expectimax-code =
    value(s, turn): @enter
      if over(s): return payoff(s) @leaf{ search-depth-code }
      v ← −∞ (MAX), +∞ (MIN), 0 (chance) @start
      for each child c of s: @loop
        w ← value(c, next(turn)) @call
        if MAX: v ← max(v, w) @max
        if MIN: v ← min(v, w) @min
        if chance: v ← v + p(c) × w @chance
      return v @return
expectimax-open = Chance decides at { $s }, so v is a weighted sum, and starts at 0.
expectimax-add = { $c } is worth { $w } and has probability { $p }, so their product is added to v at { $s }.
expectimax-mean = Nobody chooses at { $s }: its value is the mean of its children, weighted by their probabilities.
# The lines that a depth limit adds to the pseudocode.
search-depth-code = { $estimates ->
        [yes] {"\u000A  "}if depth(s) = { $depth }: return eval(s) @leaf
       *[no] {""}
    }
search-estimates-code = { $estimates ->
        [yes] {"\u000A  "}or, at depth { $depth }, its estimate @leaves
       *[no] {""}
    }
