mcts-title = Búsqueda en árbol de Montecarlo
mcts-term = Búsqueda de Montecarlo
mcts-definition = El árbol crece nodo a nodo, y cada nodo nuevo se juzga con una partida al azar. UCB1 dedica más partidas a las jugadas que van bien, y algunas a las poco conocidas.
mcts-notation = UCB1 = w/n + c · √(ln N / n)
mcts-task = Calcula con dos decimales el UCB1 de cada hijo de la raíz y marca el que selecciona la próxima iteración. En caso de empate, elige el de más a la izquierda.
mcts-code =
    repetir: @loop
      seleccionar: bajar según UCB1 @select
      expandir: añadir un hijo nuevo s @expand
      z ← una partida al azar desde s @playout
      propagar: contar z al subir @back-up
    devolver la jugada más visitada @return
mcts-convention = Cada nodo muestra w/n: { $wins ->
        [yes] victorias (media por empate)
       *[no] ganancia total
    } de quien lo eligió, y visitas · c = { $c } · semilla { $seed }
definitions-sampling = Solo necesita las reglas y puede parar en cualquier momento. Da estimaciones, que pueden fallar.
mcts-begin = Al principio solo está la raíz, { $s }. Cada nodo contará las { $wins ->
        [yes] victorias
       *[no] ganancias
    } de quien lo eligió, y sus visitas.
mcts-stays = La selección se detiene en la raíz: { $s } tiene una jugada sin probar.
mcts-select = Selección: en { $s }, { $turn } toma el { $tied ->
        [yes] primer hijo
       *[no] hijo
    } con mayor UCB1, { $child }.
mcts-over = No hay expansión: la búsqueda no pasa de { $s }.
mcts-expand = Expansión: la siguiente jugada sin probar en { $s } añade { $child }.
mcts-playout = Simulación: { $moves ->
        [0] en { $s } no quedan jugadas, y
        [one] tras 1 jugada al azar desde { $s },
       *[other] tras { $moves } jugadas al azar desde { $s },
    } { $outcome }.
mcts-back-up = Propagación: cada nodo suma una visita, y { $wins ->
        [yes] una victoria si ganó quien lo eligió (media si empató)
       *[no] lo que obtuvo quien lo eligió
    }.
mcts-many = { $single ->
        [yes] La iteración { $last } va
       *[no] Las iteraciones { $first } a { $last } van
    } igual. El árbol ya tiene { $nodes } nodos{ $whole ->
        [yes] {""}
       *[no] , y la figura conserva { $drawn }
    }.
mcts-result = { $turn } elegiría el hijo más visitado, { $child }. Su media es solo una estimación.
mcts-chart-title = Cómo se asientan las estimaciones
mcts-chart-iterations = iteraciones
mcts-chart-mean = { $wins ->
        [yes] Proporción de victorias
       *[no] Ganancia media
    } de { $turn }, por jugada inicial
mcts-chart-move = { $child }
mcts-chart-numbers = estimación { $mean }{ $known ->
        [yes] , valor real { $truth }
       *[no] {""}
    }
mcts-chart = Son las jugadas iniciales más visitadas. { $known ->
        [yes] Cada línea discontinua es un valor real, según alfa-beta.
       *[no] No hay valores reales con los que comparar.
    }
note-sample-folded = Solo se dibuja parte del árbol
panel-iteration = Iteración { $iteration } de { $iterations }: jugadas
panel-ucb = Iteración { $iteration }: UCB1
question-select = En { $s } juega { $turn }. ¿Qué hijo toma la selección?
question-counts = ¿Cómo quedan los recuentos de esta línea?
ask-sampled-move = Jugada que haría ahora la búsqueda (a qué nodo):
column-selected = elegido
sheet-sample = La figura tiene la parte alta del árbol tras { $iterations } iteraciones. La raíz muestra sus visitas N, y los demás nodos w/n: { $wins ->
        [yes] las victorias de quien lo eligió, con media por empate
       *[no] la ganancia total de quien lo eligió
    }, y sus visitas. UCB1 es w/n + c · √(ln N / n), con c = { $c }.{ $choosing ->
        [yes] {""}
       *[no] {" "}La raíz aún tiene jugadas sin probar, así que no se selecciona ningún hijo.
    }
