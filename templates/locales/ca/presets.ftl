preset-third-edition = Russell i Norvig, 3a ed.
preset-fourth-edition = Russell i Norvig, 4a ed.
preset-pacman = Berkeley Pacman
# One of the two functions of Russell and Norvig. Its lines have the names of those of `alpha-beta-code`.
book-code =
    { $turn }-VALUE(s, α, β): @enter
    {"  "}si { $terminal }(s): @leaf
    {"    "}retornar UTILITY(s) @leaf{ search-depth-code }
    {"  "}v ← { $start } @start
    {"  "}per a cada a d’ACTIONS(s): @loop
    {"    "}c ← RESULT(s, a) @loop
    {"    "}w ← { $other }-VALUE(c, α, β) @call
    {"    "}v ← { $operator }(v, w) @{ $operator }
    {"    "}{ $first }
    {"    "}{ $second }
    {"  "}{ $hard ->
        [yes] retornar v fitat a [α, β]
       *[no] retornar v
      } @return
book-test = si { $test }: retornar { $returned } @cut-{ $operator }
