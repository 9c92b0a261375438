# The lines that a table adds to the pseudocode.
search-lookup-code = { $table ->
        [yes] {"\u000A  "}si taula[s] serveix: retornar-la @lookup
       *[no] {""}
    }
search-store-code = { $table ->
        [yes] {"\u000A  "}(en retornar es fixa taula[s]) @store
       *[no] {""}
    }
table-hit = { $s } repeteix la posició del node { $first }{ $bound ->
        [yes] , amb una fita fora de la finestra
       *[no] {""}
    }: es consulta{ $saved ->
        [0] {" "}la taula
        [one] {" "}i s’estalvia 1 node
       *[other] {" "}i s’estalvien { $saved } nodes
    }.
table-saving = La taula guarda { $stored } { $stored ->
        [one] posició
       *[other] posicions
    } i ha resolt { $hits } { $hits ->
        [one] crida
       *[other] crides
    }. S’han visitat { $visited } dels { $nodes } nodes.
question-table = La cerca arriba al node { $s }. Cal explorar-lo?
panel-table = Taula: { $count } { $count ->
        [one] posició
       *[other] posicions
    }
legend-saved = estalviat per la taula
report-table = Posicions a la taula: { $stored }. Crides que ha resolt: { $hits }.
sheet-table = Guarda en una taula el que retorna cada posició. Si una entrada és exacta, o una fita fora de la finestra, escriu-la al node i deixa en blanc el que en penja. { $any ->
        [yes] Aquests nodes interns tenen la mateixa posició: { $equal }.
       *[no] No hi ha dos nodes interns amb la mateixa posició.
    }
