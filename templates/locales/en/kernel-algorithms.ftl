levels-title = The kernel by levels
levels-term = Levels
levels-definition = The level L(x) is the length of the longest path from x to a terminal vertex. Every arc leads to a lower level.
levels-notation = L(x) = 1 + max{"{"}L(y) : y ∈ Γ(x){"}"}
levels-code =
    function L(x): @call
      if Γ(x) = ∅: return 0 @terminal
      return 1 + max{"{"}L(y) : y ∈ Γ(x){"}"} @recurse
    find L(x), once, for every x @levels
    for each x, by rising level: @loop
      if Γ(x) ∩ K = ∅: add x to K @test
    return K @return
levels-begin = First find each vertex’s level. It depends on those of its successors, so the work is recursive.
levels-first-call = The level of { $x } is not yet known, so a computation starts there.
levels-call = { $caller } needs the level of its successor { $x }, not yet known: one more call goes on the stack.
levels-descend = { $first } must wait for { $calls ->
        [one] its successor { $last }, whose level is not yet known
       *[other] a successor, and that one for another: { $calls } more calls pile up, down to { $last }
    }.
levels-terminal = { $x } has no successor: it is terminal, so its level is 0.
levels-return = The highest successor of { $x } is { $y }. So { $x } is one level higher, at level { $level }.
levels-grouped = The vertices fall into { $count } { $count ->
        [one] level
       *[other] levels
    }. Taken by rising level, each comes after all its successors.
levels-heading = { $highest ->
        [0] Level 0
       *[other] Levels 0 to { $highest }
    }
levels-pick = Next comes { $x }, at level { $level }. All lower levels are decided.
levels-joins = { $count ->
        [0] { $x } has no successor at all, so it
       *[other] No move from { $x } leads into the kernel, so it
    } joins the kernel.
levels-stays-out = From { $x } a move reaches { $hits }, in the kernel, so { $x } stays outside.
levels-level = Level { $level }: { $count ->
        [0] every vertex has a move into the kernel, so none joins it
        [one] { $joined } has no move into the kernel, so it joins it
       *[other] { $joined } have no move into the kernel, so they join it
    }.
terminals-title = The kernel by deleting terminals
terminals-term = Deleting terminals
terminals-definition = The terminal vertices T belong to the kernel, so their predecessors N do not. Without both, a smaller digraph remains.
terminals-notation = N = Γ⁻¹(T) = {"{"}x : Γ(x) ∩ T ≠ ∅{"}"}
terminals-code =
    while the digraph D has vertices: @loop
      T ← the terminals of D @terminals
      add T to K @add
      N ← the predecessors of T in D @predecessors
      delete T and N from D @delete
    return K @return
terminals-begin = D starts as the whole digraph, and K empty. Each round decides some vertices and deletes them.
terminals-heading = Round { $round }
terminals-done = After { $count } { $count ->
        [one] round
       *[other] rounds
    }
terminals-find = Round { $round }: { $terminals } { $count ->
        [one] has no successor in D, so it is
       *[other] have no successor in D, so they are
    } terminal there.
terminals-add = No move from a terminal of D reaches the kernel, so { $terminals } { $count ->
        [one] joins
       *[other] join
    } it.
terminals-find-and-add = Round { $round }: { $terminals } { $count ->
        [one] has no successor left in D, so it joins
       *[other] have no successor left in D, so they join
    } the kernel.
terminals-predecessors = { $absorbed ->
        [0] No vertex of D has a move into T.
        [one] One vertex of D has a move into T, so it is outside the kernel.
       *[other] { $absorbed } vertices of D have a move into T, so they are outside the kernel.
    }
terminals-round = Round { $round }: { $terminals } { $count ->
        [one] is terminal in D and joins
       *[other] are terminal in D and join
    } the kernel{ $absorbed ->
        [0] {""}
        [one] ; one predecessor stays outside
       *[other] ; { $absorbed } predecessors stay outside
    }.
terminals-delete = T and N are decided, so they are deleted with their arcs. { $left ->
        [0] Nothing remains
        [one] One vertex remains
       *[other] { $left } vertices remain
    }.
grundy-title = The kernel from the Grundy function
grundy-term = Grundy function
grundy-definition = g(x) is the least natural number that no successor of x has: the mex of their values. The kernel is where g = 0.
grundy-notation = mex{"{"}0, 1, 3{"}"} = 2
grundy-code =
    for each x, successors first: @loop
      g(x) ← mex{"{"}g(y) : y ∈ Γ(x){"}"} @mex
      if g(x) = 0: add x to K @test
    return K @return
grundy-begin = Each vertex gets the least value that no successor has, so the work starts where the game ends.
grundy-pick = Next comes { $x }, since { $count ->
        [0] it has no successor to wait for
        [one] its successor has a value
       *[other] all its successors have their values
    }.
grundy-mex = The least value that no successor of { $x } has is { $g }.
grundy-test = { $g ->
        [0] The value is 0, so { $x } joins
       *[other] The value is not 0, so { $x } is outside
    } the kernel.
grundy-added = The added vertex { $x } has no successor, so its value is 0 and it joins the kernel.
grundy-zero = { $count ->
        [0] { $x } has no successor
       *[other] No move from { $x } reaches a 0
    }, so it gets 0 and joins the kernel: the mover loses here.
grundy-positive = { $many ->
        [yes] { $x } has { $count } successors
       *[no] { $x } leads to { $successors }
    }. The least value missing there is { $g }, so it is outside the kernel.
grundy-level = At level { $level }, each vertex takes its successors’ mex. { $count ->
        [0] None gets 0
        [one] { $joined } gets 0 and joins K
       *[other] { $joined } get 0 and join K
    }.
