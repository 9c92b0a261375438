list-and = { $first } { $sound ->
        [i] e
       *[other] y
    } { $last }
list-or = { $first } { $sound ->
        [o] u
       *[other] o
    } { $last }
list-more = { $count } más
move-plain = ir a { $to }
move-described = { $action } y pasar a { $to }
move-named = jugar «{ $label }» y pasar a { $to }
move-labelled = { $word ->
        [yes] «{ $label }»
       *[no] { $label }
    }
move-action = { $action }
move-to-node = ir a { $to }
child-by-move = { $c }{ $named ->
        [yes] {" "}({ $move })
       *[no] {""}
    }
rules-title = Las reglas
rules-start = La posición inicial
rules-normal = Gana quien hace la última jugada.
rules-misere = Juego misère: pierde quien hace la última jugada.
rules-payoff = { $ai ->
        [yes] La utilidad es la de MAX: MAX quiere maximizarla, y MIN, minimizarla.
       *[no] El pago es el de MAX: MAX quiere maximizarlo, y MIN, minimizarlo.
    }
definitions-title = Definiciones
verdict-title = Quién gana, y cómo
play-title = Una partida completa
play-move = { $skipped ->
        [0] {""}
        [one] { $skipped } jugada después…{" "}
       *[other] { $skipped } jugadas después…{" "}
    }{ $sentence }
briefing-marks = Estas marcas muestran por dónde va el algoritmo.
briefing-code = Las próximas diapositivas siguen este algoritmo paso a paso.
legend-current = este paso
legend-unknown = aún sin resolver
panel-stack = Pila de llamadas
panel-stack-more = … y { $count } más
rules-three-in-a-row = Quien hace tres en raya { $misere ->
        [yes] pierde
       *[no] gana
    }; si el tablero se llena sin que nadie lo logre, hay empate. X es MAX y O es MIN.
