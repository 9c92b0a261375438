mcts-title = Monte Carlo tree search
mcts-term = Monte Carlo tree search
mcts-definition = Grow a tree one node at a time, and judge each new node by one random game. UCB1 sends more games to the moves that do well, and some to those of which little is known.
mcts-notation = UCB1 = w/n + c · √(ln N / n)
mcts-task = Find the UCB1 of each child of the root, to two places, and mark the one that the next iteration selects. In a tie, take the leftmost.
mcts-code =
    repeat: @loop
      select: go down by largest UCB1 @select
      expand: add an untried child s @expand
      z ← a random game from s @playout
      back up: count z on the way up @back-up
    return the most visited move @return
mcts-convention = A node shows w/n: { $wins ->
        [yes] wins (a draw is half)
       *[no] total gain
    } for the player who chose it, and visits · c = { $c } · seed { $seed }
definitions-sampling = It needs only the rules, and can stop at any time. What it gives are estimates, which may be wrong.
mcts-begin = The tree starts as the root, { $s }. Each later node will count { $wins ->
        [yes] the wins
       *[no] the gains
    } of the player who chose it, and its visits.
mcts-stays = Selection stops at the root: { $s } has a move that has not been tried.
mcts-select = Selection: at { $s }, { $turn } takes the { $tied ->
        [yes] first child
       *[no] child
    } with the largest UCB1, { $child }.
mcts-over = No expansion: the search goes no further than { $s }.
mcts-expand = Expansion: the next untried move at { $s } adds { $child }.
mcts-playout = Playout: { $moves ->
        [0] no move is left at { $s }, and
        [one] after 1 random move from { $s },
       *[other] after { $moves } random moves from { $s },
    } { $outcome }.
mcts-back-up = Backing up: each node on the line gains a visit, and { $wins ->
        [yes] a win if its chooser won, or half for a draw
       *[no] what the game brought its chooser
    }.
mcts-many = { $single ->
        [yes] Iteration { $last } goes
       *[no] Iterations { $first } to { $last } go
    } the same way. The tree now has { $nodes } nodes{ $whole ->
        [yes] {""}
       *[no] , of which the figure keeps { $drawn }
    }.
mcts-result = { $turn } would choose the most visited child, { $child }. Its mean is only an estimate.
mcts-chart-title = How the estimates settle
mcts-chart-iterations = iterations
mcts-chart-mean = { $wins ->
        [yes] Share of wins
       *[no] Mean gain
    } for { $turn }, by first move
mcts-chart-move = { $child }
mcts-chart-numbers = estimate { $mean }{ $known ->
        [yes] , true value { $truth }
       *[no] {""}
    }
mcts-chart = These are the most visited first moves. { $known ->
        [yes] A dashed line is a true value, found by alpha-beta.
       *[no] No true value is at hand to compare with.
    }
note-sample-folded = Only part of the tree is drawn
panel-iteration = Iteration { $iteration } of { $iterations }: first moves
panel-ucb = Iteration { $iteration }: UCB1
question-select = { $turn } moves at { $s }. Which child does selection take?
question-counts = What do the counts on this line become?
ask-sampled-move = The move that the search would play now (to which node):
column-selected = selected
sheet-sample = The figure has the top of the tree after { $iterations } iterations. The root shows its visits N, and each other node w/n: { $wins ->
        [yes] the wins of the player who chose it, with a half for a draw
       *[no] the total gain of the player who chose it
    }, and its visits. UCB1 is w/n + c · √(ln N / n), with c = { $c }.{ $choosing ->
        [yes] {""}
       *[no] {" "}The root still has untried moves, so no child is selected yet.
    }
