nim-sum-title = La suma nim
nim-sum-term = Suma nim
nim-sum-definition = Se escriben los números en binario y se suman sin llevadas: una columna da 1 si tiene un número impar de unos.
nim-sum-notation = 3 ⊕ 5 = 6
sum-term = Suma de juegos
sum-definition = Se juegan varios juegos a la vez, y cada jugada se hace en uno solo de ellos. Varias pilas forman una suma así.
sum-notation = g(x + y) = g(x) ⊕ g(y)
definitions-sums = Sprague y Grundy: en juego normal, el valor de una suma es la suma nim de los valores de sus partes.
nim-sum-code =
    hallar g en cada parte por separado @parts
    s ← su suma, columna a columna @sum
    si s = 0: quien juega pierde @zero
    elegir parte con 1 en el primer 1 de s @pick
    t ← su g ⊕ s @target
    llevar esa parte al valor t @move
nim-sum-heap-code =
    para n = 0, 1, 2, …: @loop
      valorar cada opción, sumando con ⊕ @options
      g(n) ← mex de esos valores @mex
    si g(pila) = 0: quien juega pierde @zero
    si no: ir a una opción de valor 0 @move
nim-sum-begin = { $count ->
        [one] El juego tiene una sola parte.
       *[other] El juego se descompone en { $count } partes independientes.
    } Cada una se resuelve por separado, sin construir el digrafo del conjunto.
nim-sum-part-pile = La parte { $part } es una pila de Nim, que puede convertirse en cualquiera menor. Su valor de Grundy es, pues, su tamaño: { $value }.
nim-sum-part-heap = La parte { $part } es una pila. A partir de los valores de las pilas menores, su valor de Grundy es { $value }.
nim-sum-part-digraph = La parte { $part } tiene su propio digrafo, de { $positions } { $positions ->
        [one] posición
       *[other] posiciones
    }. En él, su valor de Grundy es { $value }.
nim-sum-column = La columna del { $weight } { $ones ->
        [0] no tiene unos
        [one] tiene un solo uno
       *[other] tiene { $ones } unos
    }: un número { $odd ->
        [yes] impar, así que la suma lleva un 1
       *[no] par, así que la suma lleva un 0
    }.
nim-sum-total = La suma nim es { $total }. { $total ->
        [0] Todas las columnas son pares, y cualquier jugada lo estropearía.
       *[other] No es 0, así que alguna jugada deja pares todas las columnas.
    }
nim-sum-pick = La primera columna impar es la del { $weight }. La parte { $part } tiene un 1 en ella, así que al cambiar las columnas impares su valor baja.
nim-sum-flip = La columna del { $weight } es { $odd ->
        [yes] impar, así que la parte { $part } debe cambiar
       *[no] par, así que la parte { $part } conserva
    } su dígito.
nim-sum-move = Todo valor menor está a una jugada. En la parte { $part }, pasar de { $from } a { $to } da el valor { $target }, y la suma queda en 0.
nim-sum-second = El valor de Grundy del inicio es 0, así que gana el segundo jugador.
nim-sum-first = El valor de Grundy del inicio no es 0, así que gana el primer jugador, yendo a { $moves }.
nim-sum-first-some = El valor de Grundy del inicio no es 0, así que gana el primer jugador, de demasiadas maneras para enumerarlas. Una es ir a { $move }.
nim-sum-first-one = Gana el primer jugador, y de una sola manera: { $move }.
nim-sum-heap-begin = Solo hace falta valorar pilas sueltas, porque varias pilas son una suma. Se empieza por la más pequeña.
nim-sum-heap = { $kind ->
        [none] Una pila de { $n } no admite jugadas, así que vale { $g }.
        [splits] Una jugada puede partir una pila de { $n } en dos, que valen su suma nim. El menor valor que falta entre las opciones es { $g }.
       *[plain] El menor valor que falta entre las opciones de una pila de { $n } es { $g }.
    }
nim-sum-heap-later = { $skipped ->
        [0] {""}
       *[other] Y así sucesivamente.{" "}
    }{ $sentence }
nim-sum-split = Una jugada deja pilas de { $heaps }. Sus valores son iguales, así que todas las columnas son pares y su suma es 0.
nim-sum-strategy = La estrategia ganadora es dejar, en cada turno, una posición de suma nim 0.
nim-sum-strategy-back = Toda respuesta cambia el valor de una sola parte, así que la suma deja de ser 0, y el mismo método la devuelve a 0.
panel-winning-moves = Las jugadas ganadoras llevan a
table-pile = { $number }. pila de { $size }
table-sum = suma nim s
table-target = nuevo valor t
sequence-title = La sucesión de Grundy
sequence-heap = n, el tamaño de la pila
sequence-period = periodo { $length }
sequence-none = No se ve ningún periodo en las pilas de hasta { $last }.
sequence-observed = A partir de { $from }, los valores parecen repetirse con periodo { $length }. Se ha observado hasta { $last }, pero no está demostrado.
sequence-proved-subtraction = Periodo { $length } a partir de { $from }, demostrado: se cumple de n = { $from } a { $last }, un tramo tan largo como la mayor jugada, y cada valor solo depende de un tramo así.
sequence-proved-octal = Periodo { $length } a partir de { $from }, demostrado: se cumple de n = { $from } a { $last }, lo que basta por el teorema de Guy y Smith.
