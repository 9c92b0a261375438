figure-no-arcs = No se dibujan los { $count } arcos.
figure-some-arcs = De los { $count } arcos, no se dibujan todos.
figure-ends-won = En { $ends } la partida ha terminado, y gana quien tiene el turno.
figure-ends-drawn = La partida termina en empate en { $ends }.
figure-some-heaps = Solo se muestran las pilas hasta el tamaño { $last }. La del juego es de tamaño { $size }.
figure-marked = Con una estrella: { $names }.
