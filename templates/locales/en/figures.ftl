figure-no-arcs = The { $count } arcs are not drawn.
figure-some-arcs = Not all of the { $count } arcs are drawn.
figure-ends-won = At { $ends } the game is over, and the player to move has won.
figure-ends-drawn = The game ends in a draw at { $ends }.
figure-some-heaps = Only the heaps up to { $last } are shown. The game’s heap has size { $size }.
figure-marked = Marked with a star: { $names }.
