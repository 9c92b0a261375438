minimax-title = Minimax: propagación de los valores
minimax-term = Propagación
minimax-definition = Se construye todo el árbol y se da a cada hoja su pago. Después se completan los demás nodos por niveles, desde el más profundo.
minimax-notation = max(1, 4, 2) = 4
minimax-code =
    dar a cada hoja su pago @leaves{ search-estimates-code }
    para cada otro nodo s, desde abajo: @loop
      si en s juega MAX: @if-max
        v(s) ← máximo de sus hijos @max
      si no: @if-min
        v(s) ← mínimo de sus hijos @min
    devolver v(raíz) @return
minimax-begin = Al principio solo las hojas tienen valor: su { $estimates ->
        [yes] pago o su estimación
       *[no] pago
    }, a favor de MAX.
minimax-pick = Ahora toca { $s }, pues todos sus hijos ya tienen valor.
minimax-turn = En { $s } juega { $turn }, así que tomará el { $turn ->
        [MAX] mayor
       *[MIN] menor
    } de los valores de sus hijos.
minimax-level = A profundidad { $ply } juega { $turn } en estos { $count } nodos: cada uno toma el { $turn ->
        [MAX] mayor
       *[MIN] menor
    } valor de sus hijos.
backtracking-title = Minimax con vuelta atrás
backtracking-term = Vuelta atrás
backtracking-definition = Un programa no necesita construir el árbol. Sigue una sola línea de juego cada vez, y cada nodo abierto guarda v, el mejor valor hasta ahora.
backtracking-notation = v ← max(v, w)
backtracking-code =
    valor(s, turno): @enter
      si final(s): devolver pago(s) @leaf{ search-depth-code }
      v ← −∞ si turno = MAX; si no, +∞ @start
      para cada hijo c de s: @loop
        si podar(c): saltarlo @prune
        w ← valor(c, siguiente(turno)) @call
        si turno = MAX: v ← max(v, w) @max
        si no: v ← min(v, w) @min
      devolver v @return
search-leaf = En { $s } acaba el juego, así que la llamada devuelve su pago.
search-not-over = En { $s } no acaba el juego, así que hay que explorar sus hijos.
search-fold = { $c } { $kind ->
        [leaf] es una hoja y devuelve
        [estimate] se estima en
        [bound] devuelve la cota
       *[inner] devuelve
    } { $w }. { $better ->
        [yes] Es mejor para { $turn }, así que v pasa a ser
       *[no] No es mejor para { $turn }, así que v sigue siendo
    } { $v } en { $s }.
backtracking-open = En { $s } juega { $turn }, que aún no ha visto ningún hijo: v empieza con lo peor que podría obtener { $turn }.
search-child = En { $s }, el siguiente hijo por explorar es { $child }.
backtracking-no-prune = La vuelta atrás simple no tiene motivo para saltarse { $c }. Alfa-beta es una prueba de este tipo.
search-call = { $s } espera mientras una nueva llamada halla el valor de { $c }.
search-estimate = { $s } está en el límite de profundidad, así que la llamada devuelve una estimación.
expectimax-title = Expectimax: el promedio sobre el azar
expectimax-term = Expectimax
expectimax-definition = Un nodo de azar vale la media de los valores de sus hijos, ponderados por su probabilidad. Los jugadores siguen eligiendo el mayor o el menor.
expectimax-notation = (3 + 9 + 0) × 1/3 = 4
expectimax-code =
    valor(s, turno): @enter
      si final(s): devolver pago(s) @leaf{ search-depth-code }
      v ← −∞ (MAX), +∞ (MIN), 0 (azar) @start
      para cada hijo c de s: @loop
        w ← valor(c, siguiente(turno)) @call
        si MAX: v ← max(v, w) @max
        si MIN: v ← min(v, w) @min
        si azar: v ← v + p(c) × w @chance
      devolver v @return
expectimax-open = En { $s } decide el azar, así que v es una suma ponderada y empieza en 0.
expectimax-add = { $c } vale { $w } y tiene probabilidad { $p }, así que su producto se suma a v en { $s }.
expectimax-mean = En { $s } nadie elige: su valor es la media de sus hijos, ponderada por sus probabilidades.
# The lines that a depth limit adds to the pseudocode.
search-depth-code = { $estimates ->
        [yes] {"\u000A  "}si nivel(s) = { $depth }: devolver eval(s) @leaf
       *[no] {""}
    }
search-estimates-code = { $estimates ->
        [yes] {"\u000A  "}o, en el nivel { $depth }, su estimación @leaves
       *[no] {""}
    }
