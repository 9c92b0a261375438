match-no-script = Esta página necesita JavaScript.
match-who-starts = Quién empieza
match-side = { $first ->
        [yes] tú
       *[no] el ordenador
    }
match-opponent = Rival
match-perfect = perfecto
match-fallible = falible
match-hint-button = Pista
match-undo = Deshacer
match-restart = Reiniciar
match-moved = { $mover ->
        [chance] El azar
       *[computer] El ordenador
    } ha ido a { $to }.
match-your-turn = Te toca.
match-waiting = Espera…
match-result = { $result ->
        [human] Has ganado.
        [computer] Gana el ordenador.
        [endless] La misma posición ha salido tres veces: empate.
       *[draw] Hay empate.
    }
match-payoff = La partida ha acabado con un pago de { $value }. Jugabas como { $you }, y el valor del juego es { $best }.
match-hint = { $kind ->
        [N] Si vas a { $to }, ganas.
        [D] Si vas a { $to }, mantienes el empate.
        [P] Si el rival juega de forma óptima, toda jugada pierde. Ir a { $to } es lo que más retrasa la derrota.
       *[tree] Si vas a { $to }, mantienes el valor.
    }
match-mistake = Tu jugada { $number }, { $named ->
        [yes] de { $from }{" "}
       *[no] {""}
    }a { $to }, echó a perder { $kind ->
        [N] la victoria
        [D] el empate
       *[tree] parte del valor
    }. Había que ir a { $better }.
match-no-mistake = { $kind ->
        [computer] No has cometido ningún error: nunca tuviste una victoria ni un empate que conservar.
        [draw] Nunca tuviste una victoria que conservar.
       *[tree] No has cometido ningún error.
    }
arena-game = La partida
arena-board = El tablero
arena-theory = La teoría
arena-reveal = Mostrar la teoría
arena-graph = El grafo del juego
arena-path = El camino hasta ahora
arena-counters = Fichas
arena-pile = Pila { $number }
arena-piles = Pilas
arena-most = Retirar como máximo
arena-misere = Juego misère
arena-start = Empezar en
arena-you-are = eres { $name }
arena-take-away = Dos jugadores retiran por turnos { $most ->
        [1] una ficha
       *[other] de 1 a { $most } fichas
    }. Toca una ficha para retirarla con las que la siguen.
arena-from-both = De las dos:
arena-cell = fila { $row }, columna { $column }
arena-pawn = de { $from } a { $to }
arena-grid-key = Los números siguen el camino. Las casillas sombreadas se alcanzan con una jugada.
arena-grey = juega { $player }
arena-working = { $mover ->
        [human] Tu jugada
        [chance] El azar
       *[computer] La jugada del ordenador
    }{ $named ->
        [yes] , desde { $at }
       *[no] {""}
    }
arena-remainder = { $remainder ->
        [0] El resto es 0: esta posición está en el núcleo, y toda jugada sale de él.
       *[other] Al retirar el resto, { $remainder }, queda { $misere ->
            [yes] uno más que{" "}
           *[no] {""}
        }un múltiplo de { $period }, que está en el núcleo.
    }
arena-binary = { $kind ->
        [even] Todas las columnas son pares: esta posición está en el núcleo.
        [odd] Alguna columna es impar. Una jugada ganadora las deja todas pares.
        [misere-1] Solo una pila tiene más de una ficha. En el juego misère hay que dejar un número impar de fichas sueltas.
       *[misere-0] Solo quedan fichas sueltas. En el juego misère, quien juega gana si su número es par.
    }
arena-lines = { $count ->
        [0] No hay ninguna casilla
        [one] Hay una casilla
       *[other] Hay { $count } casillas
    } del núcleo a la izquierda, debajo o bajando por la diagonal.
arena-outcome = { $outcome ->
        [N] Una jugada lleva a P: quien juega gana, en { $moves ->
            [one] { $moves } jugada
           *[other] { $moves } jugadas como máximo
        }.
        [P] Toda jugada lleva a N: quien juega pierde si el rival no se equivoca.
       *[D] Ninguna jugada lleva a P, pero alguna lleva a D: si ambos juegan de forma óptima, empatan.
    }
arena-mean = El valor es la media de estos, ponderada por sus probabilidades.
arena-picks = El valor es el del mejor hijo para { $player }.
arena-capture = { $cell } (desde la columna { $column })
match-who-wins = { $signed ->
        [yes] Por encima de 0 gana MAX, y por debajo, MIN.
       *[no] Gana el pago más alto.
    }
match-loss = El valor pasó de { $before } a { $after }.
arena-no-move = Eso no es una jugada. Las jugadas están resaltadas.
arena-choose = Varias jugadas cambian esa casilla. Elige una de las resaltadas.
arena-touch-more = { $kind ->
        [alone] Tócala otra vez para retirarla sola, o toca la última que se retira con ella.
        [split] Ahora toca su vecina del otro lado del corte.
       *[several] Ahora toca la última que se retira con ella, o elige una jugada resaltada.
    }
arena-touch-square = Ahora toca la casilla a la que va.
arena-touch-pawn = Toca antes el peón que va allí.
arena-bad-size = Un tamaño es un número entero hasta { $most }, y el juego necesita alguna ficha. Este queda en { $size }.
