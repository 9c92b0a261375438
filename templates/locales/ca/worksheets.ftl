sheet-title = Full d’exercicis
sheet-key = Solucions: { $title }
sheet-name = Nom:
sheet-date = Data:
sheet-variant = Model { $number }
sheet-variants = Model
sheet-page = pàgina { $number } { $count ->
        [1] d’1
        [11] d’11
       *[other] de { $count }
    }
sheet-rough-work = Fes servir aquesta pàgina d’esborrany.
sheet-empty = Aquesta pàgina es deixa en blanc.
sheet-marking = Totes les respostes, per corregir
sheet-exercise = Exercici { $number }
sheet-worked = Exercici { $number }, pas a pas
sheet-token = Dos jugadors mouen per torns una fitxa al llarg d’un arc.
sheet-added = Afegeix a cada posició final una jugada més, cap a un vèrtex nou { $added }, i no incloguis { $added } a la resposta final.
sheet-estimates = Una fulla amb la vora esquinçada conté { $ai ->
        [yes] una avaluació; tracta-la com una utilitat
       *[no] una estimació; tracta-la com un pagament
    }.
sheet-convention = Conveni: comença amb α = { $alpha }, β = { $beta }. Després de cada fill, si v és el millor valor del node fins ara, { $early ->
        [yes] actualitza α o β, i després poda si α { $above } β
       *[no] poda si v { $above } β a MAX o v { $below } α a MIN; si no, actualitza α o β
    }. Un node retorna { $hard ->
        [yes] v fitat a la seva finestra (fail-hard)
       *[no] v (fail-soft)
    }.
levels-task = Escriu a la seva casella el nivell de cada vèrtex: la longitud del camí més llarg fins a un vèrtex terminal. Després decideix, per nivell creixent, quins vèrtexs entren al nucli.
terminals-task = A cada ronda, posa els vèrtexs terminals al nucli i elimina’ls amb els seus antecessors, fins que no quedi res. { $drawn ->
        [yes] Encercla els vèrtexs del nucli.
       *[no] Escriu K a la casella de cada vèrtex del nucli.
    }
grundy-task = Escriu a la seva casella el valor de Grundy de cada vèrtex: el mex dels valors dels seus successors.
retrograde-task = Etiqueta cada vèrtex per a qui hi ha de jugar: P si perd, N si guanya i D si hi ha empat. Una partida que no s’acaba mai és un empat.
nim-sum-task = Troba el valor de Grundy g de cada part per separat, escriu-lo en binari i suma les columnes sense portar-ne.
nim-sum-heap-task = Escriu el valor de Grundy d’una sola pila de cada mida. Diverses piles valen la suma nim dels seus valors.
minimax-task = Propaga els valors des de les fulles i escriu-ne cadascun al seu node. En cas d’empat, tria la jugada de més a l’esquerra.
backtracking-task = Recorre l’arbre en profunditat, d’esquerra a dreta, seguint el valor provisional v de cada node. Escriu al node el valor que retorna. En cas d’empat, tria la jugada de més a l’esquerra.
alpha-beta-task = Aplica alfa-beta d’esquerra a dreta, seguint α i β a cada node, i ratlla cada branca podada. Escriu al node el que retorna, amb ≤ o ≥ tret que les fulles llegides provin que és exacte. En cas d’empat, tria la jugada de més a l’esquerra.
expectimax-task = Escriu a cada node el seu valor exacte. Un node d’atzar val la mitjana ponderada dels seus fills. En cas d’empat, tria la jugada de més a l’esquerra.
backward-induction-task = Des de les fulles, marca la jugada que tria cada jugador i escriu al node els pagaments que en resulten. En cas d’empat, tria la jugada de més a l’esquerra.
column-vertex = x
column-values = valors a Γ(x)
column-mex = mex
column-level = nivell
column-vertices = vèrtexs
column-joining = entren a K
column-round = ronda
column-terminals = terminals
column-predecessors = els antecessors
column-node = node
column-running = els valors de v, en ordre
ask-kernel = El nucli:
ask-lost = El conjunt P:
ask-winner = Qui guanya?
ask-winner-from = Qui guanya des del vèrtex { $start }?
ask-winning-moves = Jugades guanyadores, si n’hi ha:
ask-winning-moves-from = Jugades guanyadores des del vèrtex { $start }, si n’hi ha:
ask-value = El valor del node { $s }:
ask-best-move = Millor jugada inicial (a quin node):
ask-cuts = Branques podades (a quins nodes):
answer-winner = { $outcome ->
        [won] el primer
        [lost] el segon
       *[drawn] empat
    }
answer-none = cap
answer-unknown = no se sap
sheet-root = Al node { $s } juga { $turn }, i els torns s’alternen.
sheet-chance = Un node d’atzar val la mitjana ponderada dels seus fills.
sheet-decimal-mark = ,
sheet-points = { $amount } { $one ->
        [yes] punt
       *[no] punts
    }
sheet-total = Total: { $points }
sheet-method = Mètode: { $name }.{ $ordered ->
        [yes] {" "}Recorre l’arbre d’esquerra a dreta.
       *[no] {""}
    }
ask-values = { $algorithm ->
        [levels] Escriu el nivell de cada vèrtex.
        [grundy] Escriu el valor de Grundy de cada vèrtex.
        [retrograde] Etiqueta cada vèrtex per a qui hi juga: P si perd, N si guanya i D si hi ha empat.
        [heap] Escriu el valor de Grundy d’una sola pila de cada mida.
        [parts] Escriu el valor de Grundy de cada part i la seva suma nim.
        [alpha-beta] Escriu a cada node visitat el que retorna, amb ≤ o ≥ si només és una fita.
        [negamax] Escriu a cada node visitat el que retorna, amb ≤ o ≥ si només és una fita.
        [iterative-deepening] Escriu a cada node visitat el que retorna, amb ≤ o ≥ si només és una fita (última passada).
        [backward-induction] Escriu a cada node els pagaments a què porta. En cas d’empat, es tria la jugada de més a l’esquerra.
       *[other] Escriu el valor exacte de cada node.
    }
ask-table = { $algorithm ->
        [alpha-beta] Anota, en ordre, els valors que prenen α i β a cada node.
        [negamax] Anota, en ordre, els valors que prenen α i β a cada node.
        [iterative-deepening] Dona el valor i la millor línia de cada passada.
        [mcts] { mcts-task }
        [backtracking] Anota, en ordre, els valors que pren v a cada node.
        [nim-sum] Escriu cada valor en binari i suma les columnes sense portar-ne.
       *[other] Mostra els càlculs a la taula.
    }
ask-nim-sum = El valor de Grundy de tota la posició:
answer-tie = { $first } (o bé { $others })
