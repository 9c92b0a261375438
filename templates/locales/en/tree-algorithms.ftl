minimax-title = Minimax: backing up the values
minimax-term = Backing up
minimax-definition = Build the whole tree, and give the leaves their { $ai ->
        [yes] utilities
       *[no] payoffs
    }. Then fill in the other nodes level by level, the deepest first.
minimax-notation = max(1, 4, 2) = 4
minimax-code =
    give each leaf its { $ai ->
        [yes] utility
       *[no] payoff
    } @leaves{ search-estimates-code }
    for each other node s, deepest first: @loop
      if MAX moves at s: @if-max
        v(s) ← max of its children @max
      else: @if-min
        v(s) ← min of its children @min
    return v(root) @return
minimax-begin = At first only the leaves have values: their { $estimates ->
        [yes] { $ai ->
            [yes] utilities or evaluations
           *[no] payoffs or estimates
        }
       *[no] { $ai ->
            [yes] utilities
           *[no] payoffs
        }
    }, counted for MAX.
minimax-pick = Next comes { $s }: all its children have their values.
minimax-turn = { $turn } moves at { $s }, and will take the { $turn ->
        [MAX] largest
       *[MIN] smallest
    } of the children’s values.
minimax-level = { $turn } moves at these { $count } nodes of depth { $ply }: each takes its children’s { $turn ->
        [MAX] largest
       *[MIN] smallest
    } value.
backtracking-title = Minimax by backtracking
backtracking-term = Backtracking
backtracking-definition = A program need not build the tree. It follows one line of play at a time, and each open node keeps v, the best value so far.
backtracking-notation = v ← max(v, w)
backtracking-code =
    value(s, turn): @enter{ search-lookup-code }
      if { search-leaf-code } @leaf{ search-depth-code }
      v ← −∞ if turn = MAX else +∞ @start
      for each child c of s: @loop
        if prune(c): skip it @prune
        w ← value(c, next(turn)) @call
        if turn = MAX: v ← max(v, w) @max
        else: v ← min(v, w) @min
      return v @return{ search-store-code }
search-leaf = { $ai ->
        [yes] { $s } is a terminal state: the call returns its utility.
       *[no] The game is over at { $s }: the call returns its payoff.
    }
search-not-over = { $ai ->
        [yes] { $s } is not a terminal state
       *[no] The game is not over at { $s }
    }: its children must be searched.
search-fold = { $kind ->
        [leaf] The leaf { $c } returns
        [estimate] { $c } is { $ai ->
            [yes] evaluated
           *[no] estimated
        } at
        [bound] { $c } returns the bound
       *[inner] { $c } returns
    } { $w }, which is { $better ->
        [yes] better for { $turn }: v at { $s } becomes
       *[no] no better for { $turn }: v at { $s } stays
    } { $v }.
backtracking-open = { $turn } moves at { $s }. With no child seen yet, v starts at the worst value for { $turn }.
search-child = At { $s }, the next child to search is { $child }.
backtracking-no-prune = Plain backtracking never skips { $c }. This is where alpha-beta would prune.
search-call = { $s } waits while a new call finds the value of { $c }.
search-estimate = { $s } lies at the depth limit: the call returns { $ai ->
        [yes] its evaluation
       *[no] an estimate
    }.
expectimax-title = { $ai ->
        [yes] Expectiminimax
       *[no] Expectimax
    }: averaging over chance
expectimax-term = { $ai ->
        [yes] Expectiminimax
       *[no] Expectimax
    }
expectimax-definition = A chance node is worth the mean of its children’s values, each weighted by its probability. The players still pick the largest or the smallest.
expectimax-notation = (3 + 9 + 0) × 1/3 = 4
expectimax-code =
    value(s, turn): @enter{ search-lookup-code }
      if { search-leaf-code } @leaf{ search-depth-code }
      v ← −∞ (MAX), +∞ (MIN), 0 (chance) @start
      for each child c of s: @loop
        w ← value(c, next(turn)) @call
        if MAX: v ← max(v, w) @max
        if MIN: v ← min(v, w) @min
        if chance: v ← v + p(c) × w @chance
      return v @return{ search-store-code }
expectimax-open = Chance decides at { $s }: v is a weighted sum, which starts at 0.
expectimax-add = { $c } is worth { $w } and has probability { $p }. Add their product to v at { $s }.
expectimax-mean = Nobody chooses at { $s }: its value is its children’s mean, weighted by probability.
search-leaf-code = { $ai ->
        [yes] terminal(s): return utility(s)
       *[no] over(s): return payoff(s)
    }
# The lines that a depth limit adds to the pseudocode.
search-depth-code = { $estimates ->
        [yes] {"\u000A  "}if depth(s) = { $depth }: return eval(s) @depth
       *[no] {""}
    }
search-estimates-code = { $estimates ->
        [yes] {"\u000A  "}or, at depth { $depth }, its { $ai ->
            [yes] evaluation
           *[no] estimate
        } @leaves
       *[no] {""}
    }
