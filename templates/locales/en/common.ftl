list-and = { $first } and { $last }
list-or = { $first } or { $last }
list-more = { $count } more
move-plain = move to { $to }
move-described = { $action }, reaching { $to }
move-named = play “{ $label }”, reaching { $to }
move-labelled = { $word ->
        [yes] “{ $label }”
       *[no] { $label }
    }
move-action = to { $action }
move-to-node = to go to { $to }
child-by-move = { $c }{ $named ->
        [yes] {" "}({ $move })
       *[no] {""}
    }
rules-title = The rules
rules-start = The starting position
rules-normal = The player who makes the last move wins.
rules-misere = Misère play: the player who makes the last move loses.
rules-payoff = The { $ai ->
        [yes] utility
       *[no] payoff
    } is counted for MAX: MAX wants to maximise it, and MIN to minimise it.
definitions-title = Definitions
verdict-title = Who wins, and how
play-title = One game, played out
play-move = { $skipped ->
        [0] {""}
        [one] { $skipped } move later…{" "}
       *[other] { $skipped } moves later…{" "}
    }{ $sentence }
briefing-marks = These marks show how far the algorithm has come.
briefing-code = The next slides follow this algorithm step by step.
legend-current = this step
legend-unknown = not yet known
panel-stack = Call stack
panel-stack-more = … and { $count } more
rules-three-in-a-row = Three in a row { $misere ->
        [yes] loses
       *[no] wins
    }, and a full board without one is a draw. X is MAX and O is MIN.
