minimax-title = Minimax: propagación de los valores
minimax-term = Propagación
minimax-definition = Se construye todo el árbol y se da a cada hoja su { $ai ->
        [yes] utilidad
       *[no] pago
    }. Después se completan los demás nodos por niveles, desde el más profundo.
minimax-notation = max(1, 4, 2) = 4
minimax-code =
    dar a cada hoja su { $ai ->
        [yes] utilidad
       *[no] pago
    } @leaves{ search-estimates-code }
    para cada nodo interno s, desde abajo: @loop
      si en s juega MAX: @if-max
        v(s) ← máximo de sus hijos @max
      si no: @if-min
        v(s) ← mínimo de sus hijos @min
    devolver v(raíz) @return
minimax-begin = Al principio solo las hojas tienen valor: su { $estimates ->
        [yes] { $ai ->
            [yes] utilidad o evaluación
           *[no] pago o estimación
        }
       *[no] { $ai ->
            [yes] utilidad
           *[no] pago
        }
    } para MAX.
minimax-pick = Ahora le toca a { $s }: todos sus hijos ya tienen valor.
minimax-turn = En { $s } juega { $turn }, que tomará el { $turn ->
        [MAX] mayor
       *[MIN] menor
    } de los valores de los hijos.
minimax-level = A profundidad { $ply } juega { $turn } en estos { $count } nodos: cada uno toma el { $turn ->
        [MAX] mayor
       *[MIN] menor
    } valor de sus hijos.
backtracking-title = Minimax con vuelta atrás (backtracking)
backtracking-term = Backtracking
backtracking-definition = Con vuelta atrás no hace falta construir el árbol. Se sigue una sola línea de juego cada vez, y cada nodo abierto guarda v, el mejor valor hasta ahora.
backtracking-notation = v ← max(v, w)
backtracking-code =
    valor(s, turno): @enter{ search-lookup-code }
      si { search-leaf-code } @leaf{ search-depth-code }
      v ← −∞ si turno = MAX; si no, +∞ @start
      para cada hijo c de s: @loop
        si podar(c): saltarlo @prune
        w ← valor(c, siguiente(turno)) @call
        si turno = MAX: v ← max(v, w) @max
        si no: v ← min(v, w) @min
      devolver v @return{ search-store-code }
search-leaf = { $ai ->
        [yes] { $s } es un estado terminal: la llamada devuelve su utilidad.
       *[no] En { $s } acaba el juego: la llamada devuelve su pago.
    }
search-not-over = { $ai ->
        [yes] { $s } no es un estado terminal
       *[no] En { $s } no acaba el juego
    }: hay que explorar sus hijos.
search-fold = { $kind ->
        [leaf] La hoja { $c } devuelve
        [estimate] { $c } se { $ai ->
            [yes] evalúa
           *[no] estima
        } en
        [bound] { $c } devuelve la cota
       *[inner] { $c } devuelve
    } { $w }, que { $better ->
        [yes] es mejor para { $turn }: en { $s }, v pasa a valer
       *[no] no es mejor para { $turn }: en { $s }, v sigue valiendo
    } { $v }.
backtracking-open = En { $s } juega { $turn }. Aún no ha visto ningún hijo: v empieza en el peor valor para { $turn }.
search-child = En { $s }, el siguiente hijo por explorar es { $child }.
backtracking-no-prune = El backtracking simple nunca se salta { $c }. Aquí es donde podaría alfa-beta.
search-call = { $s } espera mientras una nueva llamada halla el valor de { $c }.
search-estimate = { $s } está en el límite de profundidad: la llamada devuelve { $ai ->
        [yes] su evaluación
       *[no] una estimación
    }.
expectimax-title = { $ai ->
        [yes] Expectiminimax
       *[no] Expectimax
    }: promediar el azar
expectimax-term = { $ai ->
        [yes] Expectiminimax
       *[no] Expectimax
    }
expectimax-definition = Un nodo de azar vale la media de los valores de sus hijos, ponderados por su probabilidad. Los jugadores siguen eligiendo el mayor o el menor.
expectimax-notation = (3 + 9 + 0) × 1/3 = 4
expectimax-code =
    valor(s, turno): @enter{ search-lookup-code }
      si { search-leaf-code } @leaf{ search-depth-code }
      v ← −∞ (MAX), +∞ (MIN), 0 (azar) @start
      para cada hijo c de s: @loop
        w ← valor(c, siguiente(turno)) @call
        si MAX: v ← max(v, w) @max
        si MIN: v ← min(v, w) @min
        si azar: v ← v + p(c) × w @chance
      devolver v @return{ search-store-code }
expectimax-open = En { $s } decide el azar: v es una suma ponderada, que empieza en 0.
expectimax-add = { $c } vale { $w } y tiene probabilidad { $p }. En { $s }, el producto se suma a v.
expectimax-mean = En { $s } nadie elige: su valor es la media de los hijos, ponderada por las probabilidades.
search-leaf-code = { $ai ->
        [yes] terminal(s): devolver utilidad(s)
       *[no] final(s): devolver pago(s)
    }
# The lines that a depth limit adds to the pseudocode.
search-depth-code = { $estimates ->
        [yes] {"\u000A  "}si nivel(s) = { $depth }: devolver eval(s) @depth
       *[no] {""}
    }
search-estimates-code = { $estimates ->
        [yes] {"\u000A  "}o, en el nivel { $depth }, su { $ai ->
            [yes] evaluación
           *[no] estimación
        } @leaves
       *[no] {""}
    }
