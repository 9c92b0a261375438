list-and = { $first } i { $last }
list-or = { $first } o { $last }
list-more = { $count } més
move-plain = anar { $to ->
        [a] al vèrtex a
       *[other] a { $to }
    }
move-described = { $action } i passar a { $to }
move-named = jugar «{ $label }» i passar a { $to }
move-labelled = { $word ->
        [yes] «{ $label }»
       *[no] { $label }
    }
move-action = { $action }
move-to-node = anar al node { $to }
child-by-move = { $c }{ $named ->
        [yes] {" "}({ $move })
       *[no] {""}
    }
rules-title = Les regles
rules-start = La posició inicial
rules-normal = Guanya qui fa la darrera jugada.
rules-misere = Joc misère: perd qui fa la darrera jugada.
rules-payoff = { $ai ->
        [yes] La utilitat és la de MAX: MAX la vol maximitzar, i MIN, minimitzar.
       *[no] El pagament és el de MAX: MAX el vol maximitzar, i MIN, minimitzar.
    }
definitions-title = Definicions
verdict-title = Qui guanya, i com
play-title = Una partida completa
play-move = { $skipped ->
        [0] {""}
        [one] { $skipped } jugada després…{" "}
       *[other] { $skipped } jugades després…{" "}
    }{ $sentence }
briefing-marks = Aquestes marques mostren per on va l’algorisme.
briefing-code = Les diapositives següents recorren aquest algorisme pas a pas.
legend-current = aquest pas
legend-unknown = encara per resoldre
panel-stack = Pila de crides
panel-stack-more = … i { $count } més
rules-three-in-a-row = Qui fa tres en ratlla { $misere ->
        [yes] perd
       *[no] guanya
    }; si el tauler s’omple sense que ningú en faci, hi ha empat. X és MAX i O és MIN.
