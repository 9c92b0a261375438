preset-third-edition = Russell y Norvig, 3.ª ed.
preset-fourth-edition = Russell y Norvig, 4.ª ed.
preset-pacman = Berkeley Pacman
# One of the two functions of Russell and Norvig. Its lines have the names of those of `alpha-beta-code`.
book-code =
    { $turn }-VALUE(s, α, β): @enter
    {"  "}si { $terminal }(s): @leaf
    {"    "}devolver UTILITY(s) @leaf{ search-depth-code }
    {"  "}v ← { $start } @start
    {"  "}para cada a de ACTIONS(s): @loop
    {"    "}c ← RESULT(s, a) @loop
    {"    "}w ← { $other }-VALUE(c, α, β) @call
    {"    "}v ← { $operator }(v, w) @{ $operator }
    {"    "}{ $first }
    {"    "}{ $second }
    {"  "}{ $hard ->
        [yes] devolver v acotado a [α, β]
       *[no] devolver v
      } @return
book-test = si { $test }: devolver { $returned } @cut-{ $operator }
