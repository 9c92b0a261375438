nim-sum-title = La suma nim
nim-sum-term = Suma nim
nim-sum-definition = S’escriuen els nombres en binari i se sumen sense portar-ne: una columna dona 1 si té un nombre senar d’uns.
nim-sum-notation = 3 ⊕ 5 = 6
sum-term = Suma de jocs
sum-definition = Es juguen diversos jocs alhora, i cada jugada es fa en un de sol. Diverses piles formen una suma així.
sum-notation = g(x + y) = g(x) ⊕ g(y)
definitions-sums = Sprague i Grundy: en joc normal, el valor d’una suma és la suma nim dels valors de les parts.
nim-sum-code =
    trobar g a cada part per separat @parts
    s ← la suma, columna a columna @sum
    si s = 0: qui juga perd @zero
    triar part amb 1 al primer 1 de s @pick
    t ← la seva g ⊕ s @target
    portar aquesta part al valor t @move
nim-sum-heap-code =
    per a n = 0, 1, 2, …: @loop
      valorar cada opció, sumant amb ⊕ @options
      g(n) ← mex d’aquests valors @mex
    si g(pila) = 0: qui juga perd @zero
    si no: anar a una opció de valor 0 @move
nim-sum-begin = { $count ->
        [one] El joc té una sola part, que es resol tota sola.
       *[other] Hi ha { $count } parts independents. Cadascuna es resol sola, sense el digraf del conjunt.
    }
nim-sum-part-pile = La part { $part } és una pila de Nim: pot passar a qualsevol de més petita, així que val la mida, { $value }.
nim-sum-part-heap = La part { $part } és una pila. A partir dels valors de les piles més petites, el seu valor de Grundy és { $value }.
nim-sum-part-digraph = La part { $part } té el seu propi digraf, de { $positions } { $positions ->
        [one] posició
       *[other] posicions
    }. El seu valor de Grundy hi és { $value }.
nim-sum-column = La columna de pes { $weight } { $ones ->
        [0] no té cap u
        [one] té un sol u
       *[other] té { $ones } uns
    }: un nombre { $odd ->
        [yes] senar, així que la suma hi té un 1
       *[no] parell, així que la suma hi té un 0
    }.
nim-sum-total = La suma nim és { $total }. { $total ->
        [0] Totes les columnes són parelles, i qualsevol jugada ho espatllaria.
       *[other] No és 0, així que alguna jugada deixa parelles totes les columnes.
    }
nim-sum-pick = La primera columna senar és la de pes { $weight }. La part { $part } hi té un 1: baixa en canviar les senars.
nim-sum-flip = La columna de pes { $weight } és { $odd ->
        [yes] senar, així que la part { $part } ha de canviar
       *[no] parella, així que la part { $part } conserva
    } el seu dígit.
nim-sum-move = Tot valor menor és a una jugada: a la part { $part }, anar de { $from } a { $to } dona { $target }, i la suma és 0.
nim-sum-second = El valor de Grundy de l’inici és 0, així que guanya el segon jugador.
nim-sum-first = El valor de Grundy de l’inici no és 0, així que guanya el primer jugador, anant a { $moves }.
nim-sum-first-some = L’inici no val 0, així que guanya el primer jugador, de moltes maneres. Una és anar a { $move }.
nim-sum-first-one = Guanya el primer jugador: li cal { $move }.
nim-sum-heap-begin = Només cal valorar piles soles, perquè diverses piles són una suma. Es comença per la més petita.
nim-sum-heap = { $kind ->
        [none] Una pila de { $n } no admet jugades, així que val { $g }.
        [splits] Una pila de { $n } es pot partir en dues, que valen la suma nim. El mex de les opcions és { $g }.
       *[plain] El menor valor que falta entre les opcions d’una pila de { $n } és { $g }.
    }
nim-sum-heap-later = { $skipped ->
        [0] {""}
       *[other] Etcètera.{" "}
    }{ $sentence }
nim-sum-split = Una jugada deixa piles de { $heaps }. Valen el mateix, així que tota columna és parella i la suma és 0.
nim-sum-strategy = L’estratègia guanyadora és deixar, a cada torn, una posició de suma nim 0.
nim-sum-strategy-back = Tota resposta canvia el valor d’una sola part, així que la suma deixa de ser 0, i el mateix mètode la torna a 0.
panel-winning-moves = Les jugades guanyadores porten a
heap-no-options = cap jugada
heap-more-options = { $exact ->
        [yes] i { $count } més
       *[no] i moltes més
    }
table-pile = { $number }. pila de { $size }
table-sum = suma nim s
table-target = nou valor t
sequence-title = La successió de Grundy
sequence-heap = n, la mida de la pila
sequence-period = període { $length }
sequence-none = No es veu cap període en les piles de fins a { $last }.
sequence-observed = Des de { $from }, els valors semblen tenir període { $length }. S’ha observat fins a { $last }, sense demostrar-ho.
sequence-proved-subtraction = Període { $length } des de { $from }, demostrat: val de n = { $from } a { $last }, un tram tan llarg com la jugada més gran.
sequence-proved-octal = Període { $length } des de { $from }, demostrat: es compleix de n = { $from } a { $last }, i basta per Guy i Smith.
