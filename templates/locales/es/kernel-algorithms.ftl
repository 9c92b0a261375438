levels-title = El núcleo por niveles
levels-term = Niveles
levels-definition = El nivel L(x) es la longitud del camino más largo de x a un vértice terminal. Todo arco lleva a un nivel inferior.
levels-notation = L(x) = 1 + max{"{"}L(y) : y ∈ Γ(x){"}"}
levels-code =
    función L(x): @call
      si Γ(x) = ∅: devolver 0 @terminal
      devolver 1 + max{"{"}L(y) : y ∈ Γ(x){"}"} @recurse
    hallar L(x), una vez, para todo x @levels
    para cada x, por nivel creciente: @loop
      si Γ(x) ∩ K = ∅: añadir x a K @test
    devolver K @return
levels-begin = Primero se halla el nivel de cada vértice, por recursión: depende del de sus sucesores.
levels-first-call = Aún no se conoce el nivel de { $x }: la recursión empieza ahí.
levels-call = { $caller } necesita el nivel de su sucesor { $x }: se apila una llamada más.
levels-descend = { $calls ->
        [one] { $first } debe esperar a conocer el nivel de su sucesor { $last }.
       *[other] { $first } espera a un sucesor, y este a otro: { $calls } llamadas más, hasta { $last }.
    }
levels-terminal = { $x } no tiene sucesores: es terminal, de nivel 0.
levels-return = El sucesor de { $x } con mayor nivel es { $y }. Por tanto, L({ $argument }) = { $level }.
levels-grouped = Hay { $count } { $count ->
        [one] nivel
       *[other] niveles
    }. Por nivel creciente, cada vértice va después de todos sus sucesores.
levels-heading = { $highest ->
        [0] Nivel 0
       *[other] Niveles de 0 a { $highest }
    }
levels-pick = Ahora le toca a { $x }, de nivel { $level }. Los niveles inferiores ya están decididos.
levels-joins = { $count ->
        [0] { $x } no tiene sucesores y entra en el núcleo.
       *[other] Ninguna jugada desde { $x } lleva al núcleo, así que { $x } entra en él.
    }
levels-stays-out = { $x } queda fuera: tiene { $count ->
        [one] una jugada hacia { $hits }, que está en el núcleo
       *[other] { $count } jugadas hacia el núcleo
    }.
levels-level = Nivel { $level }: { $count ->
        [0] todos los vértices tienen una jugada hacia el núcleo, y ninguno entra en él
        [one] { $joined } no tiene jugadas hacia el núcleo y entra en él
       *[other] { $joined } no tienen jugadas hacia K y entran en él
    }.
terminals-title = El núcleo por eliminación de terminales
terminals-term = Eliminar terminales
terminals-definition = Los vértices terminales T están en el núcleo, y sus antecesores N, no. Al eliminar unos y otros queda un digrafo menor.
terminals-notation = N = Γ⁻¹(T) = {"{"}x : Γ(x) ∩ T ≠ ∅{"}"}
terminals-code =
    mientras el digrafo D tenga vértices: @loop
      T ← los terminales de D @terminals
      añadir T a K @add
      N ← los antecesores de T en D @predecessors
      eliminar T y N de D @delete
    devolver K @return
terminals-begin = Al principio D es todo el digrafo y K está vacío. Cada ronda decide y elimina vértices.
terminals-heading = Ronda { $round }
terminals-done = Tras { $count } { $count ->
        [one] ronda
       *[other] rondas
    }
terminals-find = Ronda { $round }: { $terminals } { $count ->
        [one] es terminal, pues no tiene
       *[other] son terminales, pues no tienen
    } sucesores en D.
terminals-add = Ningún terminal de D tiene jugadas hacia K: { $terminals } { $count ->
        [one] entra
       *[other] entran
    } en el núcleo.
terminals-find-and-add = Ronda { $round }: sin sucesores en D, { $terminals } { $count ->
        [one] entra
       *[other] entran
    } en el núcleo.
terminals-predecessors = { $absorbed ->
        [0] Ningún vértice de D tiene una jugada hacia T.
        [one] Un vértice de D tiene una jugada hacia T y queda fuera del núcleo.
       *[other] { $absorbed } vértices de D tienen una jugada hacia T y quedan fuera del núcleo.
    }
terminals-round = Ronda { $round }: { $count ->
        [one] el terminal { $terminals } entra
       *[other] los terminales { $terminals } entran
    } en K{ $absorbed ->
        [0] {""}
        [one] ; un antecesor queda fuera
       *[other] ; { $absorbed } antecesores quedan fuera
    }.
terminals-delete = T y N ya están decididos: se eliminan con sus arcos. { $left ->
        [0] No queda nada
        [one] Queda un vértice
       *[other] Quedan { $left } vértices
    }.
grundy-title = El núcleo con la función de Grundy
grundy-term = Función de Grundy
grundy-definition = g(x) es el menor entero no negativo que falta entre los valores de los sucesores de x: su mex. En el núcleo, g = 0.
grundy-notation = mex{"{"}0, 1, 3{"}"} = 2
grundy-code =
    para cada x, tras sus sucesores: @loop
      g(x) ← mex{"{"}g(y) : y ∈ Γ(x){"}"} @mex
      si g(x) = 0: añadir x a K @test
    devolver K @return
grundy-begin = Cada vértice recibe el menor valor que falta entre sus sucesores. Se empieza por el final.
grundy-pick = Ahora le toca a { $x }, pues { $count ->
        [0] no tiene sucesores
        [one] su sucesor ya tiene valor
       *[other] todos sus sucesores ya tienen valor
    }.
grundy-mex = El menor valor que falta entre los sucesores de { $x } es { $g }.
grundy-test = { $g ->
        [0] Como vale 0, { $x } entra en el
       *[other] Como no vale 0, { $x } queda fuera del
    } núcleo.
grundy-added = El vértice añadido { $x } no tiene sucesores: vale 0 y entra en el núcleo.
grundy-zero = { $x } no tiene sucesores{ $count ->
        [0] {""}
       *[other] {" "}de valor 0
    }: vale 0 y entra en el núcleo. Quien juega pierde.
grundy-positive = { $x } vale { $g }, el menor valor que falta entre sus sucesores, y queda fuera del núcleo.
grundy-level = Nivel { $level }: se calcula cada mex. { $count ->
        [0] Ningún vértice vale 0
        [one] { $joined } vale 0 y entra en K
       *[other] { $joined } valen 0 y entran en K
    }.
