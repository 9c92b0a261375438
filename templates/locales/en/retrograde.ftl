retrograde-title = Retrograde analysis
retrograde-term = Retrograde analysis
retrograde-definition = Work back from the terminals, adding each label that the earlier ones force. The number d(x) counts the moves left if the winner hurries and the loser delays.
retrograde-notation = d(x) = 1 + d(y)
retrograde-code =
    label the terminals @terminals
    while some x can be labelled: @loop
      if Γ(x) ∩ P ≠ ∅: add x to N @won
      if Γ(x) ⊆ N: add x to P @lost
    add all the others to D @drawn
    return P, N, D @return
retrograde-heading = Labels; d(x) counts the moves left
retrograde-begin = Label each position for the player to move: P if they lose, N if they win, D for a draw.
retrograde-terminals = { $count ->
        [0] No vertex is terminal: there is nothing to work back from.
       *[other] { $plain ->
            [yes] At a terminal vertex the player to move has no move, and has lost.
           *[no] At a terminal vertex the game is over, and its rules give the label.
        }
    }
retrograde-pick = The labels of its successors are now enough to decide { $x }.
retrograde-won = The mover wins at { $x } by moving to { $y }, where the opponent loses.
retrograde-lost = Every move from { $x } lets the opponent win. Moving to { $y } holds out longest.
retrograde-round = Round { $distance }: { $count ->
        [one] one vertex has
       *[other] { $count } vertices have
    } a move into P, or only moves into N.
retrograde-rest = { $count ->
        [0] Every vertex has its label: there are no draws.
       *[other] From { $many ->
            [yes] the { $count } vertices left
           *[no] { $rest }
        } no move reaches P, but some move avoids N: a draw.
    }
retrograde-result = { $outcome ->
        [drawn] From the start, { $start }, neither player can force a win: with best play it is a draw.
       *[other] From the start, { $start }, the { $outcome ->
            [won] first
           *[lost] second
        } player wins{ $moves ->
            [0] : the game is already over
            [one] , in { $moves } move
           *[other] , in { $moves } moves at most
        }.
    }
retrograde-result-move = { $outcome ->
        [drawn] From { $start } neither player can force a win. Moving to { $to } keeps the draw.
       *[won] From { $start } the first player wins by moving to { $to }, { $moves ->
            [one] in { $moves } move
           *[other] in { $moves } moves at most
        }.
    }
retrograde-no-start = There is no single start: the first player wins from N, loses from P, and draws from D.
retrograde-strategy = From N, move to the vertex of P with the least d. The number then falls at every move, so the game cannot go round in circles.
retrograde-strategy-draw = From D, stay in D: any other move lets the opponent win.
retrograde-move = The { $player ->
        [first] first
       *[second] second
    } player { $outcome ->
        [won] takes the shortest way to a win
        [lost] can only delay
       *[drawn] keeps the draw
    }: { $move }.
retrograde-end = { $ending ->
        [endless] This position has come before, and nobody gains by deviating: the game goes on for ever.
        [drawn] The game is over, and it is a draw.
        [first] The game is over, and the first player has won.
       *[second] The game is over, and the second player has won.
    }
legend-lost = P: the mover loses
legend-won = N: the mover wins
legend-drawn = D: a draw
lost-term = P: the mover loses
lost-definition = The previous player wins: every move that the player to move has leads to N.
lost-notation = Γ(x) ⊆ N
won-term = N: the mover wins
won-definition = The next player wins: there is a move to P, and one is enough.
won-notation = Γ(x) ∩ P ≠ ∅
drawn-term = D: a draw
drawn-definition = No move leads to P, but some move avoids N. Neither player can force a win, so the game is tied or never ends.
drawn-notation = x ∉ P ∪ N
odd-cycle-term = An odd cycle with no exit
odd-cycle-definition = If a cycle’s vertices have no other move, they must be in and out of a kernel by turns. With an odd number of them that cannot be done.
odd-cycle-notation = no exit ⇒ no kernel
even-cycle-term = An even cycle with no exit
even-cycle-definition = With an even number it can be done in two ways. Neither gives a win, since play on that cycle never ends.
even-cycle-notation = K = {"{"}a, c{"}"}, K′ = {"{"}b, d{"}"}
definitions-outcomes = Every position is of exactly one of these three kinds.
definitions-outcomes-endings = Every position is of exactly one of these three kinds. Where the game is over, its rules say which.
definitions-cycles = With cycles, a digraph may have no kernel, one or several. Retrograde analysis works in every case.
definitions-retrograde = Whatever has no label at the end is a draw.
kernels-title = What becomes of the kernel
kernels-moral = A kernel must hold all of P and none of N, so only the vertices of D are in doubt. Trying every choice of them gives { $count ->
        [0] no kernel at all
        [one] exactly one kernel, in spite of the cycles
       *[other] { $count } kernels
    }.
kernels-none = No set of these vertices is both stable and absorbing.
kernels-one = Kernel { $number } of { $count }: this set is stable and absorbing.
