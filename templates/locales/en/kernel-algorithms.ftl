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
levels-begin = First find each vertex’s level, recursively: it depends on the levels of its successors.
levels-first-call = The level of { $x } is not yet known: the recursion starts there.
levels-call = { $caller } needs the level of its successor { $x }: one more call goes on the stack.
levels-descend = { $calls ->
        [one] { $first } must wait for the level of its successor { $last }.
       *[other] { $first } waits for a successor, and that for another: { $calls } more calls, down to { $last }.
    }
levels-terminal = { $x } has no successor: it is terminal, at level 0.
levels-return = The successor of { $x } with the highest level is { $y }. Hence L({ $argument }) = { $level }.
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
        [0] { $x } has no successor, and joins the kernel.
       *[other] No move from { $x } leads into the kernel, so { $x } joins it.
    }
levels-stays-out = { $x } stays outside: it has { $count ->
        [one] a move to { $hits }, which is in the kernel
       *[other] { $count } moves into the kernel
    }.
levels-level = Level { $level }: { $count ->
        [0] every vertex has a move into the kernel, and none joins it
        [one] { $joined } has no move into the kernel, and joins it
       *[other] { $joined } have no move into K, and join it
    }.
terminals-title = The kernel by deleting terminals
terminals-term = Deleting terminals
terminals-definition = The terminal vertices T belong to the kernel, and their predecessors N do not. Deleting both leaves a smaller digraph.
terminals-notation = N = Γ⁻¹(T) = {"{"}x : Γ(x) ∩ T ≠ ∅{"}"}
terminals-code =
    while the digraph D has vertices: @loop
      T ← the terminals of D @terminals
      add T to K @add
      N ← the predecessors of T in D @predecessors
      delete T and N from D @delete
    return K @return
terminals-begin = At first D is the whole digraph and K is empty. Each round settles and deletes some vertices.
terminals-heading = Round { $round }
terminals-done = After { $count } { $count ->
        [one] round
       *[other] rounds
    }
terminals-find = Round { $round }: { $terminals } { $count ->
        [one] is terminal, with
       *[other] are terminal, with
    } no successor in D.
terminals-add = No terminal of D has a move into K: { $terminals } { $count ->
        [one] joins
       *[other] join
    } the kernel.
terminals-find-and-add = Round { $round }: with no successor in D, { $terminals } { $count ->
        [one] joins
       *[other] join
    } the kernel.
terminals-predecessors = { $absorbed ->
        [0] No vertex of D has a move into T.
        [one] One vertex of D has a move into T, and stays outside the kernel.
       *[other] { $absorbed } vertices of D have a move into T, and stay outside the kernel.
    }
terminals-round = Round { $round }: the { $count ->
        [one] terminal { $terminals } joins
       *[other] terminals { $terminals } join
    } K{ $absorbed ->
        [0] {""}
        [one] ; one predecessor stays outside
       *[other] ; { $absorbed } predecessors stay outside
    }.
terminals-delete = T and N are decided: delete them with their arcs. { $left ->
        [0] Nothing remains
        [one] One vertex remains
       *[other] { $left } vertices remain
    }.
grundy-title = The kernel from the Grundy function
grundy-term = Grundy function
grundy-definition = g(x) is the least non-negative integer that no successor of x has: the mex of their values. The kernel is where g = 0.
grundy-notation = mex{"{"}0, 1, 3{"}"} = 2
grundy-code =
    for each x, successors first: @loop
      g(x) ← mex{"{"}g(y) : y ∈ Γ(x){"}"} @mex
      if g(x) = 0: add x to K @test
    return K @return
grundy-begin = Each vertex gets the least value that no successor has. Start where the game ends.
grundy-pick = Next comes { $x }, since { $count ->
        [0] it has no successor to wait for
        [one] its successor has a value
       *[other] all its successors have their values
    }.
grundy-mex = The least value that no successor of { $x } has is { $g }.
grundy-test = { $g ->
        [0] Its value is 0: { $x } joins
       *[other] Its value is not 0: { $x } stays outside
    } the kernel.
grundy-added = The added vertex { $x } has no successor: it gets 0 and joins the kernel.
grundy-zero = { $x } has no successor{ $count ->
        [0] {""}
       *[other] {" "}of value 0
    }: it gets 0 and joins the kernel. The mover loses here.
grundy-positive = { $x } gets { $g }, the least value that no successor has, and stays outside the kernel.
grundy-level = Level { $level }: take each vertex’s mex. { $count ->
        [0] None gets 0
        [one] { $joined } gets 0 and joins K
       *[other] { $joined } get 0 and join K
    }.
