preset-third-edition = Russell & Norvig, 3rd ed.
preset-fourth-edition = Russell & Norvig, 4th ed.
preset-pacman = Berkeley Pacman
# One of the two functions of Russell and Norvig. Its lines have the names of those of `alpha-beta-code`.
book-code =
    { $turn }-VALUE(s, α, β): @enter
    {"  "}if { $terminal }(s): @leaf
    {"    "}return UTILITY(s) @leaf{ search-depth-code }
    {"  "}v ← { $start } @start
    {"  "}for each a in ACTIONS(s): @loop
    {"    "}c ← RESULT(s, a) @loop
    {"    "}w ← { $other }-VALUE(c, α, β) @call
    {"    "}v ← { $operator }(v, w) @{ $operator }
    {"    "}{ $first }
    {"    "}{ $second }
    {"  "}{ $hard ->
        [yes] return v clamped to [α, β]
       *[no] return v
      } @return
book-test = if { $test }: return { $returned } @cut-{ $operator }
