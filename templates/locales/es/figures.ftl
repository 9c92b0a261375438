figure-no-arcs = No se dibujan los { $count } arcos.
figure-some-arcs = De los { $count } arcos, no se dibujan todos.
figure-ends-won = La partida ha terminado y gana quien debe mover en { $ends }.
figure-ends-drawn = La partida termina en empate en { $ends }.
figure-some-heaps = Solo se muestra una parte: las pilas hasta { $last }. La pila del juego es { $size }.
figure-marked = Con una estrella: { $names }.
