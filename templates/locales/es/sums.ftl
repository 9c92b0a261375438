nim-sum-title = La suma nim
nim-sum-term = Suma nim
nim-sum-definition = Se escriben los números en binario y se suman sin llevadas: una columna da 1 si tiene un número impar de unos.
nim-sum-notation = 3 ⊕ 5 = 6
sum-term = Suma de juegos
sum-definition = Hay varios juegos a la vez, y cada jugada se hace en uno solo de ellos. Varias pilas forman una suma así.
sum-notation = g(x + y) = g(x) ⊕ g(y)
definitions-sums = Sprague y Grundy: en juego normal, el valor de una suma es la suma nim de los valores de sus partes.
nim-sum-code =
    hallar g en cada parte por separado @parts
    s ← su suma, columna a columna @sum
    si s = 0: quien juega pierde @zero
    elegir una parte con g ⊕ s < g @pick
    t ← su g ⊕ s @target
    llevar esa parte al valor t @move
nim-sum-heap-code =
    para n = 0, 1, 2, …: @loop
      valorar cada opción, sumando con ⊕ @options
      g(n) ← mex de esos valores @mex
    si g(pila) = 0: quien juega pierde @zero
    si no: ir a una opción de valor 0 @move
nim-sum-begin = { $count ->
        [one] El juego tiene una sola parte que resolver.
       *[other] Hay { $count } partes independientes. Se resuelven por separado, sin el digrafo completo.
    }
nim-sum-part-pile = La parte { $part } es una pila de Nim, que puede pasar a cualquiera menor: vale su tamaño, { $value }.
nim-sum-part-heap = La parte { $part } es una pila. De los valores de las pilas menores se obtiene el suyo, { $value }.
nim-sum-part-digraph = La parte { $part } tiene su propio digrafo, de { $positions } { $positions ->
        [one] posición
       *[other] posiciones
    }. En él, su valor de Grundy es { $value }.
nim-sum-column = La columna del { $weight } { $ones ->
        [0] no tiene unos
        [one] tiene un solo uno
       *[other] tiene { $ones } unos
    }. Es { $odd ->
        [yes] impar: se escribe un 1
       *[no] par: se escribe un 0
    }.
nim-sum-total = La suma nim es { $total }. { $total ->
        [0] Todas las columnas son pares, y cualquier jugada deja alguna impar.
       *[other] Como no es 0, alguna jugada deja pares todas las columnas.
    }
nim-sum-pick = La primera columna impar es la del { $weight }. La parte { $part } tiene ahí un 1: es la que se reduce.
nim-sum-flip = La columna del { $weight } es { $odd ->
        [yes] impar: la parte { $part } debe cambiar
       *[no] par: la parte { $part } conserva
    } esa cifra.
nim-sum-move = Al pasar de { $from } a { $to }, el valor de la parte { $part } baja a { $target }. La suma nim ya es 0.
nim-sum-second = El valor de Grundy del inicio es 0: gana el segundo jugador.
nim-sum-first = El inicio no vale 0: el primer jugador gana si va a { $moves }.
nim-sum-first-some = El inicio no vale 0: el primer jugador tiene muchas jugadas ganadoras, como ir a { $move }.
nim-sum-first-one = Gana el primer jugador, que debe { $move }.
nim-sum-heap-begin = Varias pilas forman una suma: basta valorar cada pila sola, de menor a mayor.
nim-sum-heap = { $kind ->
        [none] Una pila de { $n } no admite jugadas: vale { $g }.
        [splits] Una pila de { $n } puede partirse en dos, que valen su suma nim. El mex de las opciones es { $g }.
       *[plain] El menor valor que falta entre las opciones de una pila de { $n } es { $g }.
    }
nim-sum-heap-later = { $skipped ->
        [0] {""}
       *[other] Y así sucesivamente.{" "}
    }{ $sentence }
nim-sum-split = Una jugada deja pilas de { $heaps }. Como valen lo mismo, su suma nim es 0.
nim-sum-strategy = La estrategia ganadora es dejar, en cada turno, una posición de suma nim 0.
nim-sum-strategy-back = Toda respuesta cambia el valor de una sola parte: la suma deja de ser 0, y el mismo método la devuelve a 0.
panel-winning-moves = Las jugadas ganadoras llevan a
heap-no-options = ninguna jugada
heap-more-options = { $exact ->
        [yes] y { $count } más
       *[no] y muchas más
    }
table-pile = { $number }. pila de { $size }
table-sum = suma nim s
table-target = nuevo valor t
sequence-title = La sucesión de Grundy
sequence-heap = n, el tamaño de la pila
sequence-period = periodo { $length }
sequence-none = No se ve ningún periodo en las pilas de hasta { $last }.
sequence-observed = Desde { $from }, los valores parecen tener periodo { $length }. Se ha observado hasta { $last }, sin demostrarlo.
sequence-proved-subtraction = Periodo { $length } desde { $from }, demostrado: vale de n = { $from } a { $last }, un tramo tan largo como la mayor jugada.
sequence-proved-octal = Periodo { $length } desde { $from }, demostrado: se cumple de n = { $from } a { $last }, y basta (teorema de Guy y Smith).
