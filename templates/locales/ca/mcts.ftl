mcts-title = Cerca en arbre de Montecarlo
mcts-term = Cerca de Montecarlo
mcts-definition = L’arbre creix node a node, i cada node nou es jutja amb una partida a l’atzar. UCB1 dedica més partides a les jugades que van bé, i algunes a les poc conegudes.
mcts-notation = UCB1 = w/n + c · √(ln N / n)
mcts-task = Calcula amb dos decimals l’UCB1 de cada fill de l’arrel i marca el que selecciona la iteració següent. En cas d’empat, tria el de més a l’esquerra.
mcts-code =
    repetir: @loop
      seleccionar: baixar segons UCB1 @select
      expandir: afegir un fill nou s @expand
      z ← partida a l’atzar des de s @playout
      propagar: comptar z en pujar @back-up
    retornar la jugada més visitada @return
mcts-convention = Cada node mostra w/n: { $wins ->
        [yes] victòries (mitja per empat)
       *[no] guany total
    } de qui l’ha triat, i visites · c = { $c } · llavor { $seed }
definitions-sampling = Només necessita les regles i es pot aturar en qualsevol moment. Dona estimacions, que poden fallar.
mcts-begin = Al principi només hi ha l’arrel, { $s }. Cada node comptarà { $wins ->
        [yes] les victòries
       *[no] els guanys
    } de qui l’ha triat, i les visites.
mcts-stays = La selecció s’atura a l’arrel: { $s } té una jugada sense provar.
mcts-select = Selecció: al node { $s }, { $turn } pren el { $tied ->
        [yes] primer fill
       *[no] fill
    } amb l’UCB1 més gran, { $child }.
mcts-over = No hi ha expansió: la cerca no passa del node { $s }.
mcts-expand = Expansió: la següent jugada sense provar al node { $s } afegeix { $child }.
mcts-playout = Simulació: { $moves ->
        [0] al node { $s } no queden jugades, i
        [one] amb 1 jugada a l’atzar des del node { $s },
       *[other] amb { $moves } jugades a l’atzar des del node { $s },
    } { $outcome }.
mcts-back-up = Propagació: cada node suma una visita, i { $wins ->
        [yes] una victòria si guanya qui l’ha triat (mitja si empata)
       *[no] el que obté qui l’ha triat
    }.
mcts-many = { $single ->
        [yes] La iteració { $last } va
       *[no] Les iteracions { $first } a { $last } van
    } igual. L’arbre ja té { $nodes } nodes{ $whole ->
        [yes] {""}
       *[no] , i la figura en conserva { $drawn }
    }.
mcts-result = { $turn } triaria el fill més visitat, { $child }. La seva mitjana és només una estimació.
mcts-chart-title = Com s’assenten les estimacions
mcts-chart-iterations = iteracions
mcts-chart-mean = { $wins ->
        [yes] Proporció de victòries
       *[no] Guany mitjà
    } de { $turn }, per jugada inicial
mcts-chart-move = { $child }
mcts-chart-numbers = estimació { $mean }{ $known ->
        [yes] , valor real { $truth }
       *[no] {""}
    }
mcts-chart = Són les jugades inicials més visitades. { $known ->
        [yes] Cada línia discontínua és un valor real, segons alfa-beta.
       *[no] No hi ha valors reals amb què comparar.
    }
note-sample-folded = Només es dibuixa una part de l’arbre
panel-iteration = Iteració { $iteration } de { $iterations }: jugades
panel-ucb = Iteració { $iteration }: UCB1
question-select = Al node { $s } juga { $turn }. Quin fill pren la selecció?
question-counts = Com queden els recomptes d’aquesta línia?
ask-sampled-move = Jugada que faria ara la cerca (a quin node):
column-selected = triat
sheet-sample = La figura té la part alta de l’arbre després de { $iterations } iteracions. L’arrel mostra les visites N, i els altres nodes w/n: { $wins ->
        [yes] les victòries de qui l’ha triat, amb mitja per empat
       *[no] el guany total de qui l’ha triat
    }, i les visites. L’UCB1 és w/n + c · √(ln N / n), amb c = { $c }.{ $choosing ->
        [yes] {""}
       *[no] {" "}L’arrel encara té jugades sense provar, i per tant no se’n selecciona cap fill.
    }
