sheet-title = Worksheet
sheet-key = Key: { $title }
sheet-name = Name:
sheet-date = Date:
sheet-variant = Variant { $number }
sheet-variants = Variant
sheet-page = page { $number } of { $count }
sheet-rough-work = This page is for rough work.
sheet-empty = This page is left empty.
sheet-marking = All the answers, for marking
sheet-exercise = Exercise { $number }
sheet-worked = Exercise { $number }, step by step
sheet-token = Two players take turns to slide a token along an arc.
sheet-added = Give each final position one more move, to an added vertex { $added }, and leave { $added } out of your final answer.
sheet-estimates = A leaf with a torn edge holds { $ai ->
        [yes] an evaluation; treat it as a utility
       *[no] an estimate; treat it as a payoff
    }.
sheet-convention = Convention: start with α = { $alpha }, β = { $beta }. After each child, with v the node’s best value so far, { $early ->
        [yes] update α or β, and then prune if α { $above } β
       *[no] prune if v { $above } β at MAX or v { $below } α at MIN; otherwise update α or β
    }. A node returns { $hard ->
        [yes] v clamped to its window (fail-hard)
       *[no] v (fail-soft)
    }.
levels-task = Write the level of each vertex in its box: the length of the longest path from it to a terminal vertex. Then decide, by rising level, which vertices join the kernel.
terminals-task = In each round, put the terminal vertices in the kernel and delete them with their predecessors, until nothing is left. { $drawn ->
        [yes] Circle the vertices of the kernel.
       *[no] Write K in the box of each vertex of the kernel.
    }
grundy-task = Write the Grundy value of each vertex in its box: the mex of the values of its successors.
retrograde-task = Label each vertex for the player who must move there: P if they lose, N if they win, and D if it is a draw. A game that never ends is a draw.
nim-sum-task = Find the Grundy value g of each part alone, write it in binary, and add the columns without carrying.
nim-sum-heap-task = Write the Grundy value of a single heap of each size. Several heaps are worth the nim-sum of their values.
minimax-task = Back the values up from the leaves, and write each in its node. In a tie, take the leftmost move.
backtracking-task = Search the tree depth first, from left to right, following the running value v of each node. Write in the node the value that it returns. In a tie, take the leftmost move.
alpha-beta-task = Run alpha-beta from left to right, following α and β at each node, and cross out each branch that is pruned. Write in the node what it returns, with ≤ or ≥ unless the leaves that were read prove it exact. In a tie, take the leftmost move.
expectimax-task = Write the exact value of each node in it. A chance node is worth the weighted mean of its children. In a tie, take the leftmost move.
backward-induction-task = From the leaves up, mark the move that each player picks, and write in the node the payoffs that it brings. In a tie, take the leftmost move.
column-vertex = x
column-values = values in Γ(x)
column-mex = mex
column-level = level
column-vertices = vertices
column-joining = join K
column-round = round
column-terminals = terminals
column-predecessors = their predecessors
column-node = node
column-running = the values of v, in order
ask-kernel = The kernel:
ask-lost = The set P:
ask-winner = Who wins?
ask-winner-from = Who wins from { $start }?
ask-winning-moves = Winning first moves, if any:
ask-winning-moves-from = Winning moves from { $start }, if any:
ask-value = The value of { $s }:
ask-best-move = Best first move (to which node):
ask-cuts = Pruned branches (to which nodes):
answer-winner = { $outcome ->
        [won] first player
        [lost] second player
       *[drawn] a draw
    }
answer-none = none
answer-unknown = not known
sheet-root = { $turn } moves at { $s }, and the turns alternate.
sheet-chance = A chance node is worth the weighted mean of its children.
sheet-decimal-mark = .
sheet-points = { $amount } { $one ->
        [yes] point
       *[no] points
    }
sheet-total = Total: { $points }
sheet-method = Method: { $name }.{ $ordered ->
        [yes] {" "}Search from left to right.
       *[no] {""}
    }
ask-values = { $algorithm ->
        [levels] Write the level of each vertex.
        [grundy] Write the Grundy value of each vertex.
        [retrograde] Label each vertex for the player who moves there: P if they lose, N if they win, D for a draw.
        [heap] Write the Grundy value of a single heap of each size.
        [parts] Write the Grundy value of each part, and their nim-sum.
        [alpha-beta] Write in each node that is visited what it returns, with ≤ or ≥ if that is only a bound.
        [negamax] Write in each node that is visited what it returns, with ≤ or ≥ if that is only a bound.
        [iterative-deepening] Write in each node that is visited what it returns, with ≤ or ≥ if that is only a bound (last pass).
        [backward-induction] Write in each node the payoffs that it leads to. In a tie, a player takes the leftmost move.
       *[other] Write the exact value of each node.
    }
ask-table = { $algorithm ->
        [alpha-beta] List the values that α and β take at each node, in order.
        [negamax] List the values that α and β take at each node, in order.
        [iterative-deepening] Give the value and the best line of each pass.
        [mcts] { mcts-task }
        [backtracking] List the values that v takes at each node, in order.
        [nim-sum] Write each value in binary, and add the columns without carrying.
       *[other] Show your working in the table.
    }
ask-nim-sum = The Grundy value of the whole position:
answer-tie = { $first } (or { $others })
