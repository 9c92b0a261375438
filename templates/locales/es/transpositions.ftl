# The lines that a table adds to the pseudocode.
search-lookup-code = { $table ->
        [yes] {"\u000A  "}si tabla[s] basta: devolverla @lookup
       *[no] {""}
    }
search-store-code = { $table ->
        [yes] {"\u000A  "}(al devolver se fija tabla[s]) @store
       *[no] {""}
    }
table-hit = { $s } repite la posición de { $first }{ $bound ->
        [yes] , cuya cota queda fuera de la ventana
       *[no] {""}
    }: se consulta{ $saved ->
        [0] {" "}la tabla
        [one] {" "}y se ahorra 1 nodo
       *[other] {" "}y se ahorran { $saved } nodos
    }.
table-saving = La tabla guarda { $stored } { $stored ->
        [one] posición
       *[other] posiciones
    } y ha resuelto { $hits } { $hits ->
        [one] llamada
       *[other] llamadas
    }. Se han visitado { $visited } de los { $nodes } nodos.
question-table = La búsqueda llega a { $s }. ¿Hace falta explorarlo?
panel-table = Tabla: { $count } { $count ->
        [one] posición
       *[other] posiciones
    }
legend-saved = ahorrado por la tabla
report-table = Posiciones en la tabla: { $stored }. Llamadas que ha resuelto: { $hits }.
sheet-table = Guarda en una tabla lo que devuelve cada posición. Si una entrada es exacta, o una cota fuera de la ventana, escríbela en el nodo y deja en blanco lo que cuelga de él. { $any ->
        [yes] Estos nodos internos tienen la misma posición: { $equal }.
       *[no] No hay dos nodos internos con la misma posición.
    }
