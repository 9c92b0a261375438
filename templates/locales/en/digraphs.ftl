legend-kernel = in the kernel
legend-outside = outside it
legend-considered = successor
legend-removed = deleted
legend-start = the start
legend-position = the position now
panel-kernel = Kernel
panel-kernel-so-far = Kernel so far
note-some-arcs = Of the { $count } arcs, only this step’s are shown
note-window = Only a part is shown: { $shown } of the { $count } vertices
close-up-some = Shown: { $shown } of the { $count }
close-up-no-move = No move is left
close-up-earlier-calls = { $count } earlier { $count ->
        [one] call
       *[other] calls
    } …
close-up-more = and { $count } more
close-up-more-alike = and { $count } more, with no other values
close-up-more-values = and { $count } more, which add { $added ->
        [one] the value
       *[other] the values
    } { $values }
whole-positions = { $positions ->
        [one] The one position
       *[other] All { $positions } positions
    }
whole-with-moves = A dot for each position ({ $positions }) and a line for each move ({ $moves })
whole-without-moves = A dot for each position ({ $positions }); the { $moves } moves are not all drawn
whole-line-goes-on = … and { $count } more { $count ->
        [one] move
       *[other] moves
    }
note-added = { $added } is the final vertex added for misère play
model-title = The game as a digraph
model-size = The game has { $positions } { $positions ->
        [one] position
       *[other] positions
    } and { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
model-start = { $size } It starts at { $start }.
model-symmetry = Equivalent positions share one vertex.
model-misere = For misère play, each terminal position gets one more arc, to an added final vertex.
model-columns = Every arc goes to a column further right.
model-grid = The two axes give the position (p,q).
model-grids = The position (p,q,r) is a cell: its table gives one of the three numbers, and the axes the other two.
successors-term = Successors
successors-definition = Γ(x) is the set of successors of x: the vertices one move away. A vertex with no successor is terminal.
successors-notation = Γ(x) = {"{"}y : x → y{"}"}
stable-term = Stable
stable-definition = A set K of vertices is stable if no arc joins two of its members: every move from K leaves K.
stable-notation = x ∈ K ⇒ Γ(x) ∩ K = ∅
absorbing-term = Absorbing
absorbing-definition = K is absorbing if every vertex outside it has an arc into it: some move always enters K.
absorbing-notation = x ∉ K ⇒ Γ(x) ∩ K ≠ ∅
definitions-kernel = A kernel is a set that is both stable and absorbing. Every digraph without cycles has exactly one.
definitions-methods = To find the kernel, work backwards from the end of the game.
kernel-result = The kernel is complete. The start, { $start }, is { $inside ->
        [yes] in it: the second
       *[no] outside it: the first
    } player wins.
kernel-result-move = The start, { $start }, is outside the kernel: the first player wins by moving to { $to }.
kernel-result-no-start = With no single start, the first player wins from outside the kernel, and loses from inside it.
check-title = Check: K is stable and absorbing
check-code =
    stable: for every x in K, @stable
      Γ(x) ∩ K = ∅ @stable
    absorbing: for every x outside K, @absorbing
      Γ(x) ∩ K ≠ ∅ @absorbing
check-stable-at = Every move from { $x } leaves the kernel.
check-stable = K is stable: no arc leads from one of its vertices to another.
check-absorbed-by = { $many ->
        [yes] { $count } vertices have
       *[no] { $absorbed } { $count ->
            [one] has
           *[other] have
        }
    } a move to { $y }, which is in the kernel.
check-absorbing = K is absorbing: { $count ->
        [0] no vertex lies outside it
        [one] the one vertex outside has a move into it
       *[other] all { $count } vertices outside have a move into it
    }. Hence K is the kernel.
verdict-strategy = The winning strategy is to move into K on every turn. K is stable, so the opponent must leave it; K is absorbing, so there is always a way back in.
verdict-ending = Every terminal vertex is in K, so whoever keeps moving into K makes the last move.
verdict-ending-misere = The game’s final positions lie outside K, so it is the opponent who makes the last move, and loses.
verdict-first = { $start } is outside K: the first player wins. { $count ->
        [one] The only way is
       *[other] One of { $count } ways is
    } to { $move }.
verdict-second = The second player wins: the start, { $start }, is in the kernel, and every move leaves it.
verdict-first-by-default = The first player has no move, and under misère play that is a win.
report-first = The first player wins from { $start }, by moving to { $moves }.
play-begin = The game starts at { $start }, { $inside ->
        [yes] in the kernel: the second
       *[no] outside the kernel: the first
    } player can follow the strategy.
play-into-kernel = To enter the kernel, the { $player ->
        [first] first
       *[second] second
    } player can { $move }.
play-out-of-kernel = The { $player ->
        [first] first
       *[second] second
    } player must leave the kernel, and might { $move }.
play-end = No move is left. The { $player ->
        [first] first
       *[second] second
    } player { $misere ->
        [yes] left the last move to the opponent
       *[no] made the last one
    }, and wins.
model-digraph = Each position is one vertex, however it was reached, and each move is an arc.
