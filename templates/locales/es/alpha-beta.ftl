alpha-beta-title = Poda alfa-beta
alpha-beta-term = Alfa-beta
alpha-beta-definition = α es lo que MAX ya tiene asegurado en esta línea, y β lo que tiene MIN. Un nodo MAX que supera β, o uno MIN que baja de α, ya no importa, y se podan sus demás hijos.
alpha-beta-notation = α = 3, v = 2 ⇒ poda
note-convention = poda si { $bounds ->
        [yes] α { $above } β
       *[no] v { $above } β o v { $below } α
    } · { $hard ->
        [yes] fail-hard
       *[no] fail-soft
    } · { $early ->
        [yes] actualizar y luego comprobar
       *[no] comprobar y luego actualizar
    }
alpha-beta-begin = En la raíz, { $s }, juega { $turn }. { $full ->
        [yes] Nadie tiene aún nada asegurado: la ventana es completa.
       *[no] La ventana inicial es estrecha: fuera de ella basta una cota.
    }
alpha-beta-open = { $parent } pasa su ventana a { $s }, donde juega { $turn }.
alpha-beta-call = { $s } espera mientras una nueva llamada explora { $c } con la misma ventana.
alpha-beta-fold = { $sentence } { $turn ->
        [MAX] Sube α
       *[MIN] Baja β
    }.
alpha-beta-update = En { $s }, { $turn } { $changed ->
        [yes] se asegura un valor mejor: la ventana se estrecha.
       *[no] no se asegura nada mejor: la ventana no cambia.
    }
alpha-beta-no-cut = { $other } aún no tiene motivo para evitar { $s }: no se poda nada.
alpha-beta-holder = { $up ->
        [1] {""}
       *[other] Poda profunda:{" "}
    }{ $other } { $up ->
        [1] ya tiene
       *[other] tiene
    } { $bound } en { $at }{ $up ->
        [1] {""}
       *[other] , { $up } niveles arriba
    }
alpha-beta-holder-window = La ventana inicial asegura { $bound } a { $other }
alpha-beta-reason = { $holder }, y { $turn } puede { $turn ->
        [MAX] subir
       *[MIN] limitar
    } { $s } a { $v }.
alpha-beta-unbeatable = { $turn } tiene { $v } en { $s }, y nada puede superarlo.
alpha-beta-cut = { $reason } Se { $many ->
        [yes] podan { $count } hijos
       *[no] { $count ->
            [one] poda
           *[other] podan
        } { $skipped }
    }.
alpha-beta-bound = En { $s }, v = { $v } procede de la cota de un hijo: { $s } también devuelve solo una cota, { $value }.
alpha-beta-clamped = En { $s }, v = { $v } queda fuera de la ventana. Fail-hard devuelve su extremo, la cota { $value }.
alpha-beta-saving = Alfa-beta ha visitado { $visited } de los { $nodes } nodos y ha leído { $read } de las { $leaves } hojas.
alpha-beta-no-saving = Con este orden no hay podas: alfa-beta ha trabajado tanto como minimax.
panel-nodes-visited = Nodos visitados
panel-leaves-read = Hojas leídas
series-minimax = minimax
series-alpha-beta = alfa-beta
series-worst = alfa-beta, peor orden
series-given = alfa-beta, orden del juego
series-random = alfa-beta, orden aleatorio
series-best = alfa-beta, mejor orden
series-bound = cota de Knuth–Moore, b = { $b }
effort-title = Cuánto importa el orden de las jugadas
effort-uniform-title = Un árbol profundo, con { $b } hijos por nodo
effort-random-payoffs = { $ai ->
        [yes] utilidades aleatorias
       *[no] pagos aleatorios
    }
effort-depth = profundidad de la búsqueda
effort-leaves = Hojas leídas{ $logarithmic ->
        [yes] {" "}(escala logarítmica)
       *[no] {""}
    }
effort-at-depth = a profundidad { $depth }
effort-method = Cada punto es una búsqueda real con la ventana completa. Si se detiene antes, cada nodo cuenta como una hoja con su valor real. La cota llega hasta la primera hoja, y b es el menor número de hijos por encima.
effort-method-infinite = Cada punto es una búsqueda real con la ventana completa. Si se detiene antes, cada nodo cuenta como una hoja con su valor real. No se dibuja la cota de Knuth y Moore, que exige que el valor del juego sea finito.
effort-method-uniform = Cada punto es una búsqueda real en un árbol de { $ai ->
        [yes] utilidades aleatorias
       *[no] pagos aleatorios
    }. Ningún orden puede leer menos hojas que la cota de Knuth y Moore.
effort-this-game = Minimax lee { $all } hojas; alfa-beta, { $given } en el orden del juego y { $best } con las mejores jugadas primero.
effort-uniform = De { $all } hojas, alfa-beta lee { $given } en un orden aleatorio, y solo { $best } con las mejores jugadas primero.
effort-formula = Knuth–Moore:
alpha-beta-code =
    valor(s, α, β): @enter{ search-lookup-code }
      si { search-leaf-code } @leaf{ search-depth-code }
      v ← −∞ si juega MAX; si no, +∞ @start
      para cada hijo c de s: @loop
        w ← valor(c, α, β) @call
        si MAX: v ← max(v, w) @max
    {"      "}{ $early ->
            [yes] α ← max(α, v) @alpha
           *[no] si v { $above } β: devolver { $hard ->
                [yes] β
               *[no] v
            } @cut-max
          }
    {"      "}{ $early ->
            [yes] si { $bounds ->
                [yes] α
               *[no] v
            } { $above } β: devolver { $hard ->
                [yes] β
               *[no] v
            } @cut-max
           *[no] α ← max(α, v) @alpha
          }
        si MIN: v ← min(v, w) @min
    {"      "}{ $early ->
            [yes] β ← min(β, v) @beta
           *[no] si v { $below } α: devolver { $hard ->
                [yes] α
               *[no] v
            } @cut-min
          }
    {"      "}{ $early ->
            [yes] si { $bounds ->
                [yes] α { $above } β
               *[no] v { $below } α
            }: devolver { $hard ->
                [yes] α
               *[no] v
            } @cut-min
           *[no] β ← min(β, v) @beta
          }
    {"  "}{ $hard ->
        [yes] devolver v acotado a [α, β]
       *[no] devolver v
      } @return{ search-store-code }
alpha-beta-too-late = En { $s } se cumple la condición de poda, pero tras el último hijo: no queda nada que podar.
