backward-induction-title = Backward induction
backward-induction-term = Backward induction
backward-induction-definition = From the leaves up, the player at each node picks the child where their own payoff is largest. The node takes all the payoffs of that child.
backward-induction-notation = max(2, 3, 0) = 3 ⇒ (3, 8)
backward-induction-code =
    give each leaf its payoffs @leaves{ search-estimates-code }
    for each other node s, deepest first: @loop
      if player i moves at s: @if-player
        v(s) ← the child best for i @best
      if chance moves at s: @if-chance
        v(s) ← the weighted mean @mean
    return v(root) @return
induction-begin = At first only the leaves have values: a payoff for each player, in this order.
induction-picks = { $count ->
        [1] At { $s }, { $player } compares payoff number { $number } and picks the best child, { $c }.
       *[other] { $many ->
            [yes] { $count } children
           *[no] { $tied }
        } tie in payoff number { $number }, so at { $s } { $player } takes the first, { $c }.
    }
induction-level = At depth { $ply }, each of these { $count } nodes takes its player’s best child, or chance’s mean.
induction-result = With best play, the { $kind ->
        [expected] expected{" "}
        [estimated] estimated{" "}
       *[sure] {""}
    }payoffs are ({ $payoffs }). { $advice }
induction-advice = { $how ->
        [label] { $player } opens with { $move }.
        [action] { $player } chooses { $move }.
       *[plain] { $player } opens by moving to { $c }.
    }
player-numbered = Player { $number }
player-mentioned = Player { $number }
player-tag = P
legend-first-player = P1 moves
legend-other-player = another player moves
rules-own-payoffs = Each player has a payoff of their own, and wants to maximise it.
own-payoffs-term = A payoff for each player
own-payoffs-definition = A leaf lists what each player gets, in the order of the players. One player’s gain need not be another’s loss.
own-payoffs-notation = v(s) = (u₁, u₂, …)
definitions-own-payoffs = Every player sees all the moves so far, and cares only for their own payoff.
equilibrium-title = The equilibrium
equilibrium-strategy = The marked arcs give each player a move at every one of their nodes. Nobody gains by deviating alone, from any node: the equilibrium is subgame perfect.
equilibrium-ties = A tie goes to the first move. Breaking it otherwise may give another equilibrium.
