match-no-script = Aquesta pàgina necessita JavaScript.
match-who-starts = Qui comença
match-side = { $first ->
        [yes] tu
       *[no] l’ordinador
    }
match-opponent = Rival
match-perfect = perfecte
match-fallible = fal·lible
match-hint-button = Pista
match-undo = Desfés
match-restart = Reinicia
match-moved = { $mover ->
        [chance] L’atzar
       *[computer] L’ordinador
    } ha anat a la posició { $to }.
match-your-turn = Et toca.
match-waiting = Espera…
match-result = { $result ->
        [human] Has guanyat.
        [computer] Guanya l’ordinador.
        [endless] La mateixa posició ha sortit tres vegades: empat.
       *[draw] Hi ha empat.
    }
match-payoff = La partida s’ha acabat amb el pagament { $value }. Jugaves com a { $you }, i el valor del joc és { $best }.
match-hint = { $kind ->
        [N] Si vas a la posició { $to }, guanyes.
        [D] Si vas a la posició { $to }, mantens l’empat.
        [P] Si el rival juga de manera òptima, tota jugada perd. La posició { $to } és on més resisteixes.
       *[tree] Si vas a la posició { $to }, mantens el valor.
    }
match-mistake = La teva jugada { $number }, { $named ->
        [yes] des de la posició { $from }{" "}
       *[no] {""}
    }a { $to }, t’ha fet perdre { $kind ->
        [N] la victòria
        [D] l’empat
       *[tree] part del valor
    }. Calia anar a { $better }.
match-no-mistake = { $kind ->
        [computer] No has comès cap error: mai no has tingut cap victòria ni cap empat per conservar.
        [draw] Mai no has tingut cap victòria per conservar.
       *[tree] No has comès cap error.
    }
arena-game = La partida
arena-board = El tauler
arena-theory = La teoria
arena-reveal = Mostra la teoria
arena-graph = El graf del joc
arena-path = El camí fins ara
arena-counters = Fitxes
arena-pile = Pila { $number }
arena-piles = Piles
arena-most = Retirar-ne com a màxim
arena-misere = Joc misère
arena-start = Comença a
arena-you-are = ets { $name }
arena-take-away = Dos jugadors retiren per torns { $most ->
        [1] una fitxa
       *[other] d’1 a { $most } fitxes
    }. Toca una fitxa per retirar-la amb les que la segueixen.
arena-from-both = De totes dues:
arena-cell = fila { $row }, columna { $column }
arena-pawn = de la casella { $from } a la casella { $to }
arena-grid-key = Els nombres segueixen el camí. A les caselles ombrejades s’hi arriba amb una jugada.
arena-grey = juga { $player }
arena-working = { $mover ->
        [human] La teva jugada
        [chance] L’atzar
       *[computer] La jugada de l’ordinador
    }{ $named ->
        [yes] , a la posició { $at }
       *[no] {""}
    }
arena-remainder = { $remainder ->
        [0] El residu és 0: aquesta posició és al nucli, i tota jugada en surt.
       *[other] En retirar el residu, { $remainder }, en queda { $misere ->
            [yes] una més que{" "}
           *[no] {""}
        }un múltiple { $period ->
            [1] d’1
            [11] d’11
           *[other] de { $period }
        }, que és al nucli.
    }
arena-binary = { $kind ->
        [even] Totes les columnes són parelles: aquesta posició és al nucli.
        [odd] Alguna columna és senar. Una jugada guanyadora les deixa totes parelles.
        [misere-1] Només una pila té més d’una fitxa. En el joc misère cal deixar un nombre senar de fitxes soles.
       *[misere-0] Només queden fitxes soles. En el joc misère, qui juga guanya si n’hi ha un nombre parell.
    }
arena-lines = { $count ->
        [0] No hi ha cap casella
        [one] Hi ha una casella
       *[other] Hi ha { $count } caselles
    } del nucli a l’esquerra, a sota o baixant per la diagonal.
arena-outcome = { $outcome ->
        [N] Una jugada porta a P: qui juga guanya, en { $moves ->
            [one] { $moves } jugada
           *[other] { $moves } jugades com a màxim
        }.
        [P] Tota jugada porta a N: qui juga perd si el rival no s’equivoca.
       *[D] Cap jugada no porta a P, però alguna porta a D: si tots dos juguen de manera òptima, empaten.
    }
arena-mean = El valor és la mitjana d’aquests, ponderada per les probabilitats.
arena-picks = El valor és el del millor fill per a { $player }.
arena-capture = { $cell } (des de la columna { $column })
match-who-wins = { $signed ->
        [yes] Per sobre de 0 guanya MAX, i per sota, MIN.
       *[no] Guanya el pagament més alt.
    }
match-loss = El valor era { $before }, i ha passat a { $after }.
arena-no-move = Això no és cap jugada. Les jugades estan ressaltades.
arena-choose = Diverses jugades canvien aquesta casella. Tria’n una de les ressaltades.
arena-touch-more = { $kind ->
        [alone] Torna-la a tocar per retirar-la sola, o toca l’última que es retira amb ella.
        [split] Ara toca la veïna de l’altra banda del tall.
       *[several] Ara toca l’última que es retira amb ella, o tria una jugada ressaltada.
    }
arena-touch-square = Ara toca la casella on va.
arena-touch-pawn = Toca abans el peó que hi va.
arena-bad-size = Una mida és un nombre enter fins a { $most }, i el joc necessita alguna fitxa. Aquesta queda en { $size }.
