nim-sum-title = La suma nim
nim-sum-term = Suma nim
nim-sum-definition = S’escriuen els nombres en binari i se sumen sense portar-ne: una columna dona 1 si té un nombre senar d’uns.
nim-sum-notation = 3 ⊕ 5 = 6
sum-term = Suma de jocs
sum-definition = Hi ha diversos jocs alhora, i cada jugada es fa en un de sol. Diverses piles formen una suma així.
sum-notation = g(x + y) = g(x) ⊕ g(y)
definitions-sums = Sprague i Grundy: en joc normal, el valor d’una suma és la suma nim dels valors de les parts.
nim-sum-code =
    trobar g a cada part per separat @parts
    s ← la suma, columna a columna @sum
    si s = 0: qui juga perd @zero
    triar una part amb g ⊕ s < g @pick
    t ← la seva g ⊕ s @target
    portar aquesta part al valor t @move
nim-sum-heap-code =
    per a n = 0, 1, 2, …: @loop
      valorar cada opció, sumant amb ⊕ @options
      g(n) ← mex d’aquests valors @mex
    si g(pila) = 0: qui juga perd @zero
    si no: anar a una opció de valor 0 @move
nim-sum-begin = { $count ->
        [one] El joc té una sola part per resoldre.
       *[other] Hi ha { $count } parts independents. Es resolen per separat, sense el digraf complet.
    }
nim-sum-part-pile = La part { $part } és una pila de Nim, que pot passar a qualsevol de menor: val la seva mida, { $value }.
nim-sum-part-heap = La part { $part } és una pila. Dels valors de les piles més petites s’obté el seu, { $value }.
nim-sum-part-digraph = La part { $part } té un digraf propi, amb { $positions } { $positions ->
        [one] posició
       *[other] posicions
    }. El seu valor de Grundy és { $value }.
nim-sum-column = La columna de pes { $weight } { $ones ->
        [0] no té cap u
        [one] té un sol u
       *[other] té { $ones } uns
    }. És { $odd ->
        [yes] senar: s’escriu un 1
       *[no] parella: s’escriu un 0
    }.
nim-sum-total = La suma nim és { $total }. { $total ->
        [0] Totes les columnes són parelles, i qualsevol jugada en deixa alguna de senar.
       *[other] Com que no és 0, alguna jugada deixa parelles totes les columnes.
    }
nim-sum-pick = La primera columna senar és la de pes { $weight }. La part { $part } hi té un 1: és la que es redueix.
nim-sum-flip = La columna de pes { $weight } és { $odd ->
        [yes] senar: la part { $part } ha de canviar
       *[no] parella: la part { $part } conserva
    } aquesta xifra.
nim-sum-move = La part { $part } passa de la posició { $from } a { $to }, que val { $target }. La suma nim ja és 0.
nim-sum-second = El valor de Grundy de l’inici és 0: guanya el segon jugador.
nim-sum-first = L’inici no val 0: el primer jugador guanya si va a { $moves }.
nim-sum-first-some = L’inici no val 0: el primer té moltes jugades guanyadores, com ara anar a { $move }.
nim-sum-first-one = Guanya el primer jugador: li cal { $move }.
nim-sum-heap-begin = Diverses piles formen una suma: només cal valorar cada pila sola, de petita a gran.
nim-sum-heap = Una pila { $n ->
        [1] d’1
        [11] d’11
       *[other] de { $n }
    } { $kind ->
        [none] no admet jugades: val { $g }.
        [splits] es pot partir en dues, que valen la suma nim. El mex de les opcions és { $g }.
       *[plain] val { $g }, el menor valor que falta entre les seves opcions.
    }
nim-sum-heap-later = { $skipped ->
        [0] {""}
       *[other] I així successivament.{" "}
    }{ $sentence }
nim-sum-split = Una jugada deixa piles de mides { $heaps }. Com que valen el mateix, la suma nim és 0.
nim-sum-strategy = L’estratègia guanyadora és deixar, a cada torn, una posició de suma nim 0.
nim-sum-strategy-back = Tota resposta canvia el valor d’una sola part: la suma deixa de ser 0, i el mateix mètode la torna a 0.
panel-winning-moves = Les jugades guanyadores porten a
heap-no-options = cap jugada
heap-more-options = { $exact ->
        [yes] i { $count } més
       *[no] i moltes més
    }
table-pile = { $number }. pila { $size ->
        [1] d’1
        [11] d’11
       *[other] de { $size }
    }
table-sum = suma nim s
table-target = nou valor t
sequence-title = La successió de Grundy
sequence-heap = n, la mida de la pila
sequence-period = període { $length }
sequence-none = No es veu cap període en les piles de fins a { $last }.
sequence-observed = Des de n = { $from }, sembla que hi ha període { $length }. S’ha observat fins a { $last }, sense demostrar-ho.
sequence-proved-subtraction = Període { $length } des de n = { $from }, demostrat: es compleix fins a { $last }, un tram com la jugada més gran.
sequence-proved-octal = Període { $length } des de n = { $from }, demostrat: es compleix fins a { $last }, i n’hi ha prou (Guy i Smith).
