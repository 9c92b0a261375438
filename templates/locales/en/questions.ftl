question-function = What is { $call }?
question-grundy-level = What is the Grundy value of each of these vertices?
question-member = Does { $x } join the kernel?
question-level-members = Which vertices of level { $level } join the kernel?
question-terminals = Round { $round }: which vertices are terminal in D?
question-predecessors = Which vertices of D have a move into T?
question-outcome = Does the player who moves from { $x } win or lose?
question-round = Which vertices can be labelled now?
question-draws = Is any position a draw?
question-value = { $turn ->
        [CHANCE] Chance decides at { $s }.
       *[other] { $turn } moves at { $s }.
    } What is the value of this node?
question-values = What is the value of each of these nodes?
question-choice = Which move does { $player } choose at { $s }?
question-prune = { $turn } moves at { $s }. Can we prune here?
question-part = What is the Grundy value of part { $part }?
question-column = What is the nim-sum’s digit in the column of { $weight }?
question-which-part = In which part is there a winning move?
question-move = Which move takes part { $part } to the value { $target }?
