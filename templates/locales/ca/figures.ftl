figure-no-arcs = No es dibuixen els { $count } arcs.
figure-some-arcs = Dels { $count } arcs, no tots es dibuixen.
figure-ends-won = La partida s’ha acabat, i guanya qui té el torn, en aquestes posicions: { $ends }.
figure-ends-drawn = La partida acaba en empat en aquestes posicions: { $ends }.
figure-some-heaps = Només es mostren les piles fins a la mida { $last }. La del joc és de mida { $size }.
figure-marked = Amb una estrella: { $names }.
