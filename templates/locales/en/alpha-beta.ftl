alpha-beta-title = Alpha-beta pruning
alpha-beta-term = Alpha-beta
alpha-beta-definition = α is what MAX is already sure of on this line, and β what MIN is. A MAX node that passes β, or a MIN node that drops below α, cannot matter, so its other children are pruned.
alpha-beta-notation = α = 3, v = 2 ⇒ prune
note-convention = prune when { $bounds ->
        [yes] α { $above } β
       *[no] v { $above } β or v { $below } α
    } · { $hard ->
        [yes] fail-hard
       *[no] fail-soft
    } · { $early ->
        [yes] update, then test
       *[no] test, then update
    }
alpha-beta-begin = { $turn } moves at the root, { $s }. { $full ->
        [yes] Nobody is sure of anything yet: the window is wide open.
       *[no] The starting window is narrow: outside it, a bound will do.
    }
alpha-beta-open = { $parent } hands its window down to { $s }, where { $turn } moves.
alpha-beta-call = { $s } waits while a new call searches { $c } with the same window.
alpha-beta-fold = { $sentence } { $turn ->
        [MAX] α rises
       *[MIN] β falls
    } too.
alpha-beta-update = At { $s }, { $turn } is { $changed ->
        [yes] now sure of a better value: the window narrows.
       *[no] sure of nothing better than before: the window stays as it is.
    }
alpha-beta-no-cut = { $other } has no reason yet to avoid { $s }: nothing is pruned.
alpha-beta-holder = { $up ->
        [1] {""}
       *[other] Deep pruning:{" "}
    }{ $other } { $up ->
        [1] already has
       *[other] has
    } { $bound } at { $at }{ $up ->
        [1] {""}
       *[other] , { $up } levels up
    }
alpha-beta-holder-window = The starting window guarantees { $other } { $bound }
alpha-beta-reason = { $holder }, and { $turn } can { $turn ->
        [MAX] raise
       *[MIN] hold
    } { $s } to { $v }.
alpha-beta-unbeatable = { $turn } has { $v } at { $s }, which nothing can beat.
alpha-beta-cut = { $reason } Prune { $many ->
        [yes] the other { $count } children
       *[no] { $skipped }
    }.
alpha-beta-bound = At { $s }, v = { $v } comes from a child’s bound: { $s } too returns only a bound, { $value }.
alpha-beta-clamped = At { $s }, v = { $v } lies outside the window. Fail-hard returns its edge, the bound { $value }.
alpha-beta-saving = Alpha-beta visited { $visited } of the { $nodes } nodes, and read { $read } of the { $leaves } leaves.
alpha-beta-no-saving = Nothing could be pruned in this order: alpha-beta did the same work as minimax.
panel-nodes-visited = Nodes visited
panel-leaves-read = Leaves read
series-minimax = minimax
series-alpha-beta = alpha-beta
series-worst = alpha-beta, worst order
series-given = alpha-beta, the game’s order
series-random = alpha-beta, random order
series-best = alpha-beta, best order
series-bound = Knuth–Moore bound, b = { $b }
effort-title = How much the order of moves matters
effort-uniform-title = A deep tree, { $b } children per node
effort-random-payoffs = random { $ai ->
        [yes] utilities
       *[no] payoffs
    }
effort-depth = depth of the search
effort-leaves = Leaves read{ $logarithmic ->
        [yes] {" "}(logarithmic scale)
       *[no] {""}
    }
effort-at-depth = at depth { $depth }
effort-method = Each point is a real search with the full window. Where it stops early, a node counts as a leaf with its true value. The bound is drawn down to the first leaf, with b the fewest children of any node above.
effort-method-infinite = Each point is a real search with the full window. Where it stops early, a node counts as a leaf with its true value. Knuth and Moore’s bound is not drawn: it needs a game whose value is finite.
effort-method-uniform = Each point is a real search of a tree with random { $ai ->
        [yes] utilities
       *[no] payoffs
    }. No order can read fewer leaves than the bound of Knuth and Moore.
effort-this-game = Minimax reads { $all } leaves; alpha-beta { $given } in the game’s order, and { $best } with the best moves first.
effort-uniform = Of { $all } leaves, alpha-beta reads { $given } in a random order, and only { $best } with the best moves first.
effort-formula = Knuth–Moore:
alpha-beta-code =
    value(s, α, β): @enter{ search-lookup-code }
      if { search-leaf-code } @leaf{ search-depth-code }
      v ← −∞ if MAX moves, else +∞ @start
      for each child c of s: @loop
        w ← value(c, α, β) @call
        if MAX: v ← max(v, w) @max
    {"      "}{ $early ->
            [yes] α ← max(α, v) @alpha
           *[no] if v { $above } β: return { $hard ->
                [yes] β
               *[no] v
            } @cut-max
          }
    {"      "}{ $early ->
            [yes] if { $bounds ->
                [yes] α
               *[no] v
            } { $above } β: return { $hard ->
                [yes] β
               *[no] v
            } @cut-max
           *[no] α ← max(α, v) @alpha
          }
        if MIN: v ← min(v, w) @min
    {"      "}{ $early ->
            [yes] β ← min(β, v) @beta
           *[no] if v { $below } α: return { $hard ->
                [yes] α
               *[no] v
            } @cut-min
          }
    {"      "}{ $early ->
            [yes] if { $bounds ->
                [yes] α { $above } β
               *[no] v { $below } α
            }: return { $hard ->
                [yes] α
               *[no] v
            } @cut-min
           *[no] β ← min(β, v) @beta
          }
    {"  "}{ $hard ->
        [yes] return v clamped to [α, β]
       *[no] return v
      } @return{ search-store-code }
alpha-beta-too-late = The pruning test succeeds at { $s }, but after its last child: nothing is left to prune.
