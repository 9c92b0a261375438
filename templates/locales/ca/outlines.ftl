outline-digraph = El digraf com a llista
outline-tree = L’arbre com a llista
outline-vertex = { $x }{ $start ->
        [yes] , l’inici,
       *[no] {""}
    } { $count ->
        [0] és terminal
        [one] té com a successor { $successors }
       *[other] té com a successors { $successors }
    }.
outline-node = { $turn ->
        [CHANCE] { $s }, on decideix l’atzar.
       *[other] { $s }, on juga { $player }.
    }
outline-leaf = { $s }, una fulla { $estimated ->
        [yes] estimada en
       *[no] que val
    } { $payoffs }.
outline-hidden-leaf = { $s }, una fulla.
outline-step = La figura en aquest pas.
outline-values = Els valors que s’hi veuen són { $values }.
outline-piles = La posició, en fitxes: { $sizes }.
outline-board = El tauler, fila a fila: { $rows }.
outline-empty = buida
outline-cross = creu
outline-nought = cercle
outline-white-pawn = peó blanc
outline-black-pawn = peó negre
outline-chocolate = xocolata
outline-block = bloquejada
outline-poison = verí
outline-sketch = Un petit exemple d’aquesta definició: { $term }.
