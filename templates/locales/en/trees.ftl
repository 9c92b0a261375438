legend-max = MAX moves
legend-min = MIN moves
legend-terminal = { $ai ->
        [yes] terminal state
       *[no] game over
    }
legend-open = on the stack
panel-call = value({ $s }, { $arguments })
panel-best-line = Best line of play
panel-backed-up = Values backed up
note-miniature = The tree has { $count } nodes, too many to show their values
note-folded = Only part of the tree: { $shown } of { $count } nodes{ $counts ->
        [0] {""}
       *[other] {"."} +n stands for n more
    }{ $above ->
        [0] {""}
        [one] ; 1 level lies above
       *[other] ; { $above } levels lie above
    }
model-tree-title = The game tree
model-tree-size = The tree has { $nodes } { $nodes ->
        [one] node
       *[other] nodes
    }, of which { $leaves } { $leaves ->
        [one] is a leaf
       *[other] are leaves
    }. At the root, { $s }, { $turn ->
        [CHANCE] chance decides
       *[other] { $turn } moves
    }.
model-unfolded = A node holds a position, and its children are the positions one move away. A position appears once for each way to reach it.
model-unfolded-payoffs = The { $ai ->
        [yes] utility of a terminal state
       *[no] payoff of a final position
    } is 1 if MAX has won, and −1 if MIN has.
model-tree-symmetry = Of several equivalent moves, only the first is drawn.
payoff-term = { $ai ->
        [yes] Utility
       *[no] Payoff
    }
payoff-definition = A leaf is { $ai ->
        [yes] a terminal state. Its value is its utility
       *[no] a node where the game is over. Its value is its payoff
    }, which is counted for MAX: what MAX gains, MIN loses.
payoff-notation = v(s) = { $ai ->
        [yes] utility
       *[no] payoff
    }(s)
max-term = MAX moves
max-definition = MAX picks the child with the largest value, which becomes the value of the node.
max-notation = max(−2, 5, 0) = 5
min-term = MIN moves
min-definition = MIN picks the child with the smallest value, which becomes the value of the node.
min-notation = min(−2, 5, 0) = −2
definitions-value = The value of a node is the { $ai ->
        [yes] utility
       *[no] payoff
    } that results from there if both players play optimally.
definitions-value-estimated = With a depth limit, the value of a node only approximates what optimal play would bring from there.
definitions-value-expected = The value of a node is the { $ai ->
        [yes] expected utility
       *[no] mean payoff
    } from there, over all that chance may do, if both players play optimally.
definitions-searches = The value of the game is the value of the root, and it is found from the leaves up.
definitions-searches-estimated = The value of the root is found from the leaves up, and is { $ai ->
        [yes] an approximation to
       *[no] an estimate of
    } the value of the game.
tree-picks = { $count ->
        [1] At { $s }, { $turn } picks the child with the { $turn ->
            [MAX] largest
           *[MIN] smallest
        } value, { $child }.
       *[other] { $many ->
            [yes] { $count } children
           *[no] { $tied }
        } tie at { $s }, so { $turn } takes the first, { $child }.
    }
tree-result = { $estimated ->
        [yes] At this depth
       *[no] With best play
    }, { $outcome }. { $advice }
outcome-score = the { $ai ->
        [yes] utility
       *[no] payoff
    } is { $value }
outcome-margin = { $winner } wins by { $margin }
outcome-win = { $winner } wins
outcome-last-move = { $winner } wins ({ $value }, as the last move decides)
report-last-move = This game has no { $ai ->
        [yes] utilities
       *[no] payoffs
    } of its own: the last move { $misere ->
        [yes] loses
       *[no] wins
    }. A win counts 1 for MAX, and −1 for MIN.
outcome-draw = the game is a draw
advice-move = { $estimated ->
        [yes] { $turn } would choose { $move }.
       *[no] { $only ->
            [yes] { $turn }’s best move is { $move }.
           *[no] An optimal move for { $turn } is { $move }.
        }
    }
advice-lost = No move saves { $turn }.
advice-none = The root is already a leaf.
verdict-tree = The strategy is the same for both players: at every turn, move to a child whose value equals that of the node.
verdict-tree-guarantee = That secures the value of the game whatever the opponent does. A mistake by the opponent can only improve on it.
play-tree-begin = The game starts at { $s }, whose value is { $value }. { $turn } moves first.
play-tree-move = To keep the value at { $value }, { $turn } moves to { $child }.
play-tree-end = { $stakes ->
        [margin] At { $s }, { $turn } takes all that is left
       *[other] The line ends at { $s }
    }: { $outcome }.
report-work = { $nodes } { $nodes ->
        [one] node
       *[other] nodes
    } visited, { $leaves } { $leaves ->
        [one] leaf
       *[other] leaves
    } read.
report-value = Value: { $value }
turn-name = { $turn ->
        [CHANCE] chance
       *[other] { $turn }
    }
legend-chance = chance
legend-cut-off = { $ai ->
        [yes] evaluation
       *[no] estimate
    } at the depth limit
legend-cut = pruned
model-chance = At a chance node nobody chooses: each arc is taken with the probability written on it.
outcome-expectation = the expected { $ai ->
        [yes] utility
       *[no] payoff
    } is { $value }
outcome-estimate = the { $ai ->
        [yes] evaluation
       *[no] estimated value
    } is { $value }
outcome-at-most = the value is at most { $value }
outcome-at-least = the value is at least { $value }
advice-bound = With only a bound, no best move is known.
advice-chance = The first move is left to chance.
advice-undrawn = The tree is too large to draw: each move is given by its place among the children.
verdict-tree-bound = This search began with a narrow window and found only a bound. A wider window would give the value and the move.
verdict-tree-estimate = These values rest on { $ai ->
        [yes] evaluations
       *[no] estimates
    } and guarantee nothing: a deeper search may prefer another move.
verdict-tree-chance = That secures the value of the game on average. A single game may end better or worse.
estimate-term = Leaves
estimate-definition = A leaf is where the search stops. { $ai ->
        [yes] A terminal state has its utility, and a node at the depth limit its evaluation
       *[no] If the game is over there, its value is its payoff; at the depth limit it is an estimate
    }. Both are counted for MAX.
estimate-notation = v(s) = { $ai ->
        [yes] utility
       *[no] payoff
    }(s) or eval(s)
