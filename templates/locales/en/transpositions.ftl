# The lines that a table adds to the pseudocode.
search-lookup-code = { $table ->
        [yes] {"\u000A  "}if table[s] will do: return it @lookup
       *[no] {""}
    }
search-store-code = { $table ->
        [yes] {"\u000A  "}(each return sets table[s]) @store
       *[no] {""}
    }
table-hit = { $s } is the position of { $first } again{ $bound ->
        [yes] , whose bound lies outside this window
       *[no] {""}
    }: look it up{ $saved ->
        [0] {""}
        [one] , and save 1 node
       *[other] , and save { $saved } nodes
    }.
table-saving = The table holds { $stored } { $stored ->
        [one] position
       *[other] positions
    }, and answered { $hits } { $hits ->
        [one] call
       *[other] calls
    }. The search visited { $visited } of the { $nodes } nodes.
question-table = The search comes to { $s }. Must it be searched?
panel-table = Table: { $count } { $count ->
        [one] position
       *[other] positions
    }
legend-saved = saved by the table
report-table = Positions in the table: { $stored }. Calls that it answered: { $hits }.
sheet-table = Keep a table of what each position returned. Where an entry is exact, or a bound outside the window, write it in the node and leave blank what lies under it. { $any ->
        [yes] These inner nodes hold the same position: { $equal }.
       *[no] No two inner nodes hold the same position.
    }
