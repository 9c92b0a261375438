figure-no-arcs = No es dibuixen els { $count } arcs.
figure-some-arcs = Dels { $count } arcs, no es dibuixen tots.
figure-ends-won = La partida s’ha acabat i guanya qui ha de moure a { $ends }.
figure-ends-drawn = La partida acaba en empat a { $ends }.
figure-some-heaps = Només se’n mostra una part: les piles fins a { $last }. La pila del joc és { $size }.
figure-marked = Amb una estrella: { $names }.
