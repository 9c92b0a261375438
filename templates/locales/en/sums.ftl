nim-sum-title = The nim-sum
nim-sum-term = Nim-sum
nim-sum-definition = Write the numbers in binary and add them without carrying: a column gives 1 if it has an odd number of ones.
nim-sum-notation = 3 ⊕ 5 = 6
sum-term = Sum of games
sum-definition = Several games lie side by side, and a move is a move in any one of them. Separate heaps are such a sum.
sum-notation = g(x + y) = g(x) ⊕ g(y)
definitions-sums = Sprague and Grundy: under normal play, the value of a sum is the nim-sum of its parts’ values.
nim-sum-code =
    find g for each part alone @parts
    s ← their sum, column by column @sum
    if s = 0: the mover loses @zero
    pick a part with g ⊕ s < g @pick
    t ← its g ⊕ s @target
    move that part to the value t @move
nim-sum-heap-code =
    for n = 0, 1, 2, …: @loop
      value each option, adding with ⊕ @options
      g(n) ← mex of those values @mex
    if g(heap) = 0: the mover loses @zero
    else: move to an option worth 0 @move
nim-sum-begin = { $count ->
        [one] The game has a single part to solve.
       *[other] The game has { $count } independent parts. Solve each alone, with no digraph of the whole.
    }
nim-sum-part-pile = Part { $part } is a Nim pile, which can become any smaller one: its value is its size, { $value }.
nim-sum-part-heap = Part { $part } is one heap. From the values of the smaller heaps, its Grundy value is { $value }.
nim-sum-part-digraph = Part { $part } has a digraph of its own, with { $positions } { $positions ->
        [one] position
       *[other] positions
    }. Its Grundy value there is { $value }.
nim-sum-column = The column of { $weight } holds { $ones ->
        [0] no ones
        [one] a single one
       *[other] { $ones } ones
    }, an { $odd ->
        [yes] odd number: write 1
       *[no] even number: write 0
    }.
nim-sum-total = The nim-sum is { $total }. { $total ->
        [0] Every column is even, and any move would spoil that.
       *[other] As it is not 0, some move makes every column even.
    }
nim-sum-pick = The first odd column is that of { $weight }. Part { $part } has a 1 there: that is the part to lower.
nim-sum-flip = The column of { $weight } is { $odd ->
        [yes] odd: part { $part } must change
       *[no] even: part { $part } keeps
    } its digit there.
nim-sum-move = Moving from { $from } to { $to } lowers the value of part { $part } to { $target }. The nim-sum is now 0.
nim-sum-second = The Grundy value of the start is 0: the second player wins.
nim-sum-first = The start’s value is not 0: the first player wins by moving to { $moves }.
nim-sum-first-some = The start’s value is not 0: the first player has many winning moves, such as to { $move }.
nim-sum-first-one = The first player’s one winning move is to { $move }.
nim-sum-heap-begin = Several heaps are a sum: only single heaps need a value. Start with the smallest.
nim-sum-heap = { $kind ->
        [none] A heap of { $n } allows no move: its value is { $g }.
        [splits] A heap of { $n } may split in two, worth their nim-sum. The mex of its options is { $g }.
       *[plain] Among the options of a heap of { $n }, the least value missing is { $g }.
    }
nim-sum-heap-later = { $skipped ->
        [0] {""}
       *[other] And so on.{" "}
    }{ $sentence }
nim-sum-split = One move leaves heaps of { $heaps }. Their values are equal, and their nim-sum is 0.
nim-sum-strategy = The winning strategy is to leave a position whose nim-sum is 0, on every turn.
nim-sum-strategy-back = Any reply changes the value of exactly one part, so the sum is no longer 0, and the same method makes it 0 again.
panel-winning-moves = Winning moves lead to
heap-no-options = no move
heap-more-options = { $exact ->
        [yes] and { $count } more
       *[no] and many more
    }
table-pile = { $number }. a pile of { $size }
table-sum = nim-sum s
table-target = new value t
sequence-title = The Grundy sequence
sequence-heap = n, the size of the heap
sequence-period = period { $length }
sequence-none = No period shows in the heaps up to { $last }.
sequence-observed = From { $from } on, the values seem to repeat with period { $length }. That is observed up to { $last }, and not proved.
sequence-proved-subtraction = Period { $length } from { $from } on, proved: it holds for n = { $from } to { $last }, a run as long as the largest take.
sequence-proved-octal = Period { $length } from { $from } on, proved: it holds for n = { $from } to { $last }, enough by Guy and Smith’s theorem.
