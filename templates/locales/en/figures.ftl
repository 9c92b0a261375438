figure-no-arcs = The { $count } arcs are not drawn.
figure-some-arcs = Not all of the { $count } arcs are drawn.
figure-ends-won = The game is over and the player to move has won at { $ends }.
figure-ends-drawn = The game ends in a draw at { $ends }.
figure-some-heaps = Only a part is shown: the heaps up to { $last }. The game’s heap is { $size }.
figure-marked = Marked with a star: { $names }.
