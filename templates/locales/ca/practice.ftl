practice-home = ← Torna al curs
practice-exercises = Exercicis
practice-figure = La figura de l’exercici
practice-check = Comprova
practice-hint = Pista
practice-show = Mostra els passos
practice-another = Un altre
practice-clear = Esborra
practice-previous = Pas anterior
practice-next = Pas següent
practice-stop = Torna a la meva resposta
practice-your-answer = La teva resposta
practice-model-answer = Una resposta model
practice-right = Tot és correcte.
practice-open = Tot el que has respost és correcte. Encara queda alguna pregunta.
practice-untouched = Escriu o marca alguna cosa primer, o demana una pista.
practice-unfinished = Les caselles marcades amb ? encara són buides.
practice-follows = El que porta ↑ depèn d’un error anterior. Corregeix aquell primer.
practice-unreadable = No s’entén una resposta marcada amb ?. Escriu un nombre com ara −3, 1/2, 0,5 o inf, o la lletra que es demana.
practice-sign = El nombre marcat amb ✗ és correcte, però la fita va en el sentit contrari.
practice-done = A la figura no li falta res.
practice-ask = { $ask ->
        [pruned] Ratlla cada branca podada prement-ne el punt o l’etiqueta.
        [kernel] Marca els vèrtexs del nucli prement-ne els noms.
       *[other] { $prompt } escriu-lo a la seva casella.
    }
practice-control = { $ask ->
        [pruned] Poda la branca que va a { $x }
        [kernel] { $x } és al nucli
       *[other] Valor: { $x }
    }
practice-rule = { $rule ->
        [max] Hi juga MAX, que pren el més gran dels valors dels fills.
        [min] Hi juga MIN, que pren el més petit dels valors dels fills.
        [max-hard] Hi juga MAX, que pren el més gran dels valors dels fills, fitat a la seva finestra.
        [min-hard] Hi juga MIN, que pren el més petit dels valors dels fills, fitat a la seva finestra.
        [chance] Un node d’atzar val exactament la mitjana ponderada dels seus fills.
        [player] Qui hi juga tria el fill amb el seu pagament més gran i, si hi ha empat, el de més a l’esquerra.
        [negamax] Qui hi juga pren el més gran dels valors dels fills canviats de signe.
        [table] La seva posició ja és a la taula, i per tant retorna aquesta entrada.
        [levels] Un vèrtex terminal té nivell 0, i qualsevol altre, un més que el seu successor de nivell més alt.
        [grundy] Pren el mex dels valors dels successors: el natural més petit que no té cap d’ells.
        [retrograde] Un vèrtex és N si alguna jugada porta a P, i P si totes porten a N. Si no, és D.
        [heap] Una pila de mida { $x } val el mex dels valors que pot deixar una jugada.
        [part] Valora «{ $x }» com un joc per separat. Una pila de Nim val la seva mida.
        [sum] Escriu els valors de les parts en binari i suma les columnes sense portar-ne.
       *[other] Torna a aplicar-hi la definició.
    }
mistake-wrong-value = { $rule ->
        [pruned] La cerca no arriba mai al node { $x }, així que no té valor.
        [part] Aquest valor no és correcte. { $how }
        [sum] La suma nim no és correcta. { $how }
       *[other] El valor que correspon a { $x } no és correcte. { $how }
    }
mistake-choice = { $ask ->
        [best-move] Aquesta no és una jugada òptima. Una jugada òptima porta a un fill que val el mateix que l’arrel.
        [winner] Aquest no és el resultat. Dedueix-lo de la posició inicial.
        [kernel] Aquest no és el conjunt P. El formen exactament els vèrtexs on perd qui juga.
       *[other] Aquestes no són les jugades guanyadores. Una jugada guanya si i només si porta a una posició on perd el rival.
    }
mistake-swapped-players = Això és el que surt si MIN maximitza i MAX minimitza. MAX pren el valor més gran, i MIN, el més petit.
mistake-other-tie-rule = { $ties ->
        [yes] Això és correcte si no es poda en els empats; en aquest curs sí que s’hi poda.
       *[no] Això és correcte si es poda en els empats; en aquest curs només es poda amb desigualtat estricta.
    }
mistake-other-fail-rule = { $hard ->
        [yes] Això és correcte amb fail-soft; aquest curs fa servir fail-hard, així que un node retorna v fitat a la seva finestra.
       *[no] Això és correcte amb fail-hard; aquest curs fa servir fail-soft, així que un node retorna v encara que quedi fora de la finestra.
    }
mistake-missed-deep-prune = Això és el que surt si es compara un node només amb el pare. Les fites α i β venen de tots els ascendents, així que es poda més.
mistake-missed-prune = La branca que va a { $x } es poda: al node { $parent } ja es compleix { $test } abans d’arribar-hi.
mistake-extra-prune = La branca que va a { $x } no es poda: al node { $parent } no es compleix { $test } en arribar-hi.
mistake-unweighted-mean = Aquesta és la mitjana sense ponderar. En un node d’atzar, multiplica el valor de cada fill per la seva probabilitat.
mistake-shortest-path = Aquestes són les longituds dels camins més curts fins a un vèrtex terminal. El nivell és la longitud del més llarg.
mistake-max-plus-one = Això és el valor més gran més u. El mex és el valor més petit que falta, així que mex {"{"}0, 2{"}"} és 1.
mistake-not-stable = Aquest conjunt no és estable: conté els dos extrems de l’arc que va del vèrtex { $x } a { $y }.
mistake-not-absorbing = Aquest conjunt no és absorbent: { $x } en queda fora i no té cap arc que hi entri.
quiz-values = { $prunes ->
        [yes] Escriu x als nodes que no es visiten.
       *[no] Escriu cada resposta després del seu nom.
    }
