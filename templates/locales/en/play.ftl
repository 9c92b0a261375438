match-no-script = This page needs JavaScript.
match-who-starts = Who starts
match-side = { $first ->
        [yes] you
       *[no] the computer
    }
match-opponent = Opponent
match-perfect = perfect
match-fallible = fallible
match-hint-button = Hint
match-undo = Undo
match-restart = Restart
match-moved = { $mover ->
        [chance] Chance
       *[computer] The computer
    } moved to { $to }.
match-your-turn = Your move.
match-waiting = Wait…
match-result = { $result ->
        [human] You win.
        [computer] The computer wins.
        [endless] The same position has come three times: a draw.
       *[draw] It is a draw.
    }
match-payoff = The game is over, with the payoff { $value }. You played { $you }, and the value of the game is { $best }.
match-hint = { $kind ->
        [N] Moving to { $to } wins.
        [D] Moving to { $to } keeps the draw.
        [P] Against best play every move loses. Moving to { $to } holds out longest.
       *[tree] Moving to { $to } keeps the value.
    }
match-mistake = Your move { $number }, { $named ->
        [yes] from { $from }{" "}
       *[no] {""}
    }to { $to }, threw { $kind ->
        [N] the win
        [D] the draw
       *[tree] some of the value
    } away. Moving to { $better } would have kept it.
match-no-mistake = { $kind ->
        [computer] You made no mistake: you never had a win or a draw to keep.
        [draw] You never had a win to keep.
       *[tree] You made no mistake.
    }
arena-game = The game
arena-board = The board
arena-theory = The theory
arena-reveal = Show the theory
arena-graph = The graph of the game
arena-path = The path so far
arena-counters = Counters
arena-pile = Pile { $number }
arena-piles = Piles
arena-most = Take at most
arena-misere = Misère play
arena-start = Start at
arena-you-are = you are { $name }
arena-take-away = Two players take turns to take { $most ->
        [1] one counter
       *[other] from 1 to { $most } counters
    }. Touch a counter to take it and those after it.
arena-from-both = From both:
arena-cell = row { $row }, column { $column }
arena-pawn = from { $from } to { $to }
arena-grid-key = The numbers follow the path. Shaded cells are one move away.
arena-grey = { $player } moves
arena-working = { $mover ->
        [human] Your move
        [chance] Chance
       *[computer] The computer’s move
    }{ $named ->
        [yes] , from { $at }
       *[no] {""}
    }
arena-remainder = { $remainder ->
        [0] The remainder is 0, so this position is in the kernel, and every move leaves it.
       *[other] Taking the remainder, { $remainder }, leaves { $misere ->
            [yes] one more than{" "}
           *[no] {""}
        }a multiple of { $period }, which is in the kernel.
    }
arena-binary = { $kind ->
        [even] Every column is even, so this position is in the kernel.
        [odd] Some column is odd. A winning move makes them all even.
        [misere-1] Only one pile has more than one counter. Under misère play, leave an odd number of single counters.
       *[misere-0] Only single counters are left. Under misère play, the mover wins if their number is even.
    }
arena-lines = { $count ->
        [0] No cell of the kernel lies
        [one] One cell of the kernel lies
       *[other] { $count } cells of the kernel lie
    } to the left, below, or down the diagonal.
arena-outcome = { $outcome ->
        [N] A move leads to P, so the mover wins, in { $moves ->
            [one] { $moves } move
           *[other] at most { $moves } moves
        }.
        [P] Every move leads to N, so the mover loses against best play.
       *[D] No move leads to P, but one leads to D, so it is a draw with best play.
    }
arena-mean = The value is the mean of these, weighted by their probabilities.
arena-picks = The value is that of the child which is best for { $player }.
arena-capture = { $cell } (from column { $column })
match-who-wins = { $signed ->
        [yes] Above 0 MAX wins, and below 0 MIN does.
       *[no] The highest payoff wins.
    }
match-loss = The value went from { $before } to { $after }.
arena-no-move = That is not a move. The moves are outlined.
arena-choose = Several moves change that cell. Choose one of those that are outlined.
arena-touch-more = { $kind ->
        [alone] Touch it again to take it alone, or touch the last one that goes with it.
        [split] Now touch its neighbour on the other side of the split.
       *[several] Now touch the last one that goes with it, or choose an outlined move.
    }
arena-touch-square = Now touch the square to which it goes.
arena-touch-pawn = First touch the pawn that goes there.
arena-bad-size = A size is a whole number up to { $most }, and the game needs a counter. This one is now { $size }.
