practice-home = ← Back to the course
practice-exercises = Exercises
practice-figure = The figure of the exercise
practice-check = Check
practice-hint = Hint
practice-show = Show me
practice-another = Another
practice-clear = Clear
practice-previous = Previous step
practice-next = Next step
practice-stop = Back to my work
practice-your-answer = Your answer
practice-model-answer = A model answer
practice-right = That is all right.
practice-open = All that you have answered is right. A question is still open.
practice-untouched = Write or mark something first, or ask for a hint.
practice-unfinished = The blanks marked ? are still empty.
practice-follows = What is marked ↑ rests on an earlier slip. Mend that one first.
practice-unreadable = An answer marked ? cannot be read. Write a number such as −3, 1/2, 0.5 or inf, or the letter that is asked for.
practice-sign = The number marked ✗ is right, but its bound points the wrong way.
practice-done = The figure needs nothing more.
practice-ask = { $ask ->
        [pruned] Cross out each pruned branch by pressing its dot or its label.
        [kernel] Mark the vertices of the kernel by pressing their names.
       *[other] { $prompt } write it in its blank.
    }
practice-control = { $ask ->
        [pruned] Prune the branch to { $x }
        [kernel] { $x } is in the kernel
       *[other] The value of { $x }
    }
practice-rule = { $rule ->
        [max] MAX moves there, so it takes the largest of its children’s values.
        [min] MIN moves there, so it takes the smallest of its children’s values.
        [max-hard] MAX moves there, so it takes the largest of its children’s values, clamped to its window.
        [min-hard] MIN moves there, so it takes the smallest of its children’s values, clamped to its window.
        [chance] A chance node is worth exactly the weighted mean of its children.
        [player] The player there takes the child with their own largest payoff, and the leftmost in a tie.
        [negamax] The player there takes the largest of the children’s values, each negated.
        [table] Its position is in the table already, so it returns that entry.
        [levels] A terminal vertex has level 0, and any other one more than its highest successor.
        [grundy] Take the mex of its successors’ values: the least natural number that none of them has.
        [retrograde] A vertex is N if a move leads to P, and P if every move leads to N. Otherwise it is D.
        [heap] A heap of { $x } is worth the mex of the values that one move can leave.
        [part] Value “{ $x }” as a game by itself. A Nim pile is worth its size.
        [sum] Write the values of the parts in binary, and add the columns without carrying.
       *[other] Apply the definition there again.
    }
mistake-wrong-value = { $rule ->
        [pruned] The search never reaches { $x }, so it has no value.
        [part] This value is wrong. { $how }
        [sum] The nim-sum is wrong. { $how }
       *[other] The value of { $x } is wrong. { $how }
    }
mistake-choice = { $ask ->
        [best-move] That is not a best move. A best move leads to a child that is worth as much as the root.
        [winner] That is not who wins. Read it from the starting position.
        [kernel] That is not the set P. It has exactly the vertices where the player to move loses.
       *[other] Those are not the winning moves. A move wins exactly when it leads to a position where the opponent loses.
    }
mistake-swapped-players = That is what you get if MIN maximises and MAX minimises. MAX takes the largest value, and MIN the smallest.
mistake-other-tie-rule = { $ties ->
        [yes] That is right if ties are not pruned; this course prunes them.
       *[no] That is right if ties are pruned; this course prunes only on a strict inequality.
    }
mistake-other-fail-rule = { $hard ->
        [yes] That is right for fail-soft; this course uses fail-hard, so a node returns v clamped to its window.
       *[no] That is right for fail-hard; this course uses fail-soft, so a node returns v even outside its window.
    }
mistake-missed-deep-prune = That is what you get by comparing a node only with its parent. The bounds α and β come down from all its ancestors, so more is pruned.
mistake-missed-prune = The branch to { $x } is pruned: at { $parent }, { $test } already holds before its turn comes.
mistake-extra-prune = The branch to { $x } is not pruned: at { $parent }, { $test } does not hold when its turn comes.
mistake-unweighted-mean = That is the plain mean. At a chance node, multiply each child’s value by its probability.
mistake-shortest-path = Those are the lengths of the shortest paths to a terminal vertex. A level is the length of the longest.
mistake-max-plus-one = That is one more than the largest value. The mex is the least value that is missing, so mex {"{"}0, 2{"}"} is 1.
mistake-not-stable = This set is not stable: it has both ends of the arc from { $x } to { $y }.
mistake-not-absorbing = This set is not absorbing: { $x } is outside it, and has no arc into it.
quiz-values = { $prunes ->
        [yes] Type x for a node that is never visited.
       *[no] Type each answer after its name.
    }
