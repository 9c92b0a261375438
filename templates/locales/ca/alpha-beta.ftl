alpha-beta-title = Poda alfa-beta
alpha-beta-term = Alfa-beta
alpha-beta-definition = α és el que MAX ja té assegurat en aquesta línia, i β el que hi té MIN. Un node MAX que supera β, o un de MIN que baixa d’α, ja no importa, i cal podar-ne els altres fills.
alpha-beta-notation = α = 3, v = 2 ⇒ poda
note-convention = poda si { $bounds ->
        [yes] α { $above } β
       *[no] v { $above } β o v { $below } α
    } · { $hard ->
        [yes] fail-hard
       *[no] fail-soft
    } · { $early ->
        [yes] actualitzar i després comprovar
       *[no] comprovar i després actualitzar
    }
alpha-beta-begin = A l’arrel, { $s }, juga { $turn }. { $full ->
        [yes] Ningú no té encara res assegurat: la finestra és completa.
       *[no] La finestra inicial és estreta: a fora, n’hi ha prou amb una fita.
    }
alpha-beta-open = { $parent } passa la seva finestra al node { $s }, on juga { $turn }.
alpha-beta-call = { $s } espera mentre una crida nova explora { $c } amb la mateixa finestra.
alpha-beta-fold = { $sentence } { $turn ->
        [MAX] Puja α
       *[MIN] Baixa β
    }.
alpha-beta-update = Al node { $s }, { $turn } { $changed ->
        [yes] s’assegura un valor millor: la finestra s’estreny.
       *[no] no s’assegura res de millor: la finestra no canvia.
    }
alpha-beta-no-cut = { $other } encara no té cap motiu per evitar { $s }: no es poda res.
alpha-beta-holder = { $up ->
        [1] {""}
       *[other] Poda profunda:{" "}
    }{ $other } { $up ->
        [1] ja té
       *[other] té
    } { $bound } al node { $at }{ $up ->
        [1] {""}
       *[other] , { $up } nivells amunt
    }
alpha-beta-holder-window = La finestra inicial assegura { $bound } a { $other }
alpha-beta-reason = { $holder }, i { $turn } pot { $turn ->
        [MAX] apujar
       *[MIN] limitar
    } { $s } a { $v }.
alpha-beta-unbeatable = { $turn } té { $v } al node { $s }, i res no ho pot superar.
alpha-beta-cut = { $reason } Cal podar { $many ->
        [yes] { $count } fills
       *[no] { $skipped }
    }.
alpha-beta-bound = Al node { $s }, v = { $v } prové de la fita d’un fill: { $s } també retorna només una fita, { $value }.
alpha-beta-clamped = Al node { $s }, v = { $v } queda fora de la finestra. Fail-hard en retorna l’extrem, la fita { $value }.
alpha-beta-saving = Alfa-beta ha visitat { $visited } dels { $nodes } nodes i ha llegit { $read } de les { $leaves } fulles.
alpha-beta-no-saving = Amb aquest ordre no hi ha podes: alfa-beta ha treballat tant com minimax.
panel-nodes-visited = Nodes visitats
panel-leaves-read = Fulles llegides
series-minimax = minimax
series-alpha-beta = alfa-beta
series-worst = alfa-beta, pitjor ordre
series-given = alfa-beta, ordre del joc
series-random = alfa-beta, ordre aleatori
series-best = alfa-beta, millor ordre
series-bound = fita de Knuth–Moore, b = { $b }
effort-title = Com influeix l’ordre de les jugades
effort-uniform-title = Un arbre profund, amb { $b } fills per node
effort-random-payoffs = { $ai ->
        [yes] utilitats aleatòries
       *[no] pagaments aleatoris
    }
effort-depth = profunditat de la cerca
effort-leaves = Fulles llegides{ $logarithmic ->
        [yes] {" "}(escala logarítmica)
       *[no] {""}
    }
effort-at-depth = a profunditat { $depth }
effort-method = Cada punt és una cerca real amb la finestra completa. Si s’atura abans, cada node compta com una fulla amb el seu valor real. La fita arriba fins a la primera fulla, i b és el menor nombre de fills per sobre.
effort-method-infinite = Cada punt és una cerca real amb la finestra completa. Si s’atura abans, cada node compta com una fulla amb el seu valor real. No es dibuixa la fita de Knuth i Moore, que exigeix que el valor del joc sigui finit.
effort-method-uniform = Cada punt és una cerca real en un arbre { $ai ->
        [yes] d’utilitats aleatòries
       *[no] de pagaments aleatoris
    }. Cap ordre no pot llegir menys fulles que la fita de Knuth i Moore.
effort-this-game = Minimax llegeix { $all } fulles; alfa-beta, { $given } en l’ordre del joc i { $best } amb les millors jugades primer.
effort-uniform = De les { $all } fulles, alfa-beta en llegeix { $given } en ordre aleatori, i { $best } amb les millors jugades primer.
effort-formula = Knuth–Moore:
alpha-beta-code =
    valor(s, α, β): @enter{ search-lookup-code }
      si { search-leaf-code } @leaf{ search-depth-code }
      v ← −∞ si juga MAX; si no, +∞ @start
      per a cada fill c de s: @loop
        w ← valor(c, α, β) @call
        si MAX: v ← max(v, w) @max
    {"      "}{ $early ->
            [yes] α ← max(α, v) @alpha
           *[no] si v { $above } β: retornar { $hard ->
                [yes] β
               *[no] v
            } @cut-max
          }
    {"      "}{ $early ->
            [yes] si { $bounds ->
                [yes] α
               *[no] v
            } { $above } β: retornar { $hard ->
                [yes] β
               *[no] v
            } @cut-max
           *[no] α ← max(α, v) @alpha
          }
        si MIN: v ← min(v, w) @min
    {"      "}{ $early ->
            [yes] β ← min(β, v) @beta
           *[no] si v { $below } α: retornar { $hard ->
                [yes] α
               *[no] v
            } @cut-min
          }
    {"      "}{ $early ->
            [yes] si { $bounds ->
                [yes] α { $above } β
               *[no] v { $below } α
            }: retornar { $hard ->
                [yes] α
               *[no] v
            } @cut-min
           *[no] β ← min(β, v) @beta
          }
    {"  "}{ $hard ->
        [yes] retornar v fitat a [α, β]
       *[no] retornar v
      } @return{ search-store-code }
alpha-beta-too-late = Al node { $s } es compleix la condició de poda, però ja no queda cap fill per podar.
