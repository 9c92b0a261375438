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
levels-begin = Primero se halla el nivel de cada vértice. Depende del de sus sucesores: el cálculo es recursivo.
levels-first-call = Aún no se conoce el nivel de { $x }, así que el cálculo empieza ahí.
levels-call = { $caller } necesita el nivel de su sucesor { $x }, que aún no se conoce: se apila una llamada más.
levels-descend = { $first } debe esperar a { $calls ->
        [one] su sucesor { $last }, cuyo nivel aún no se conoce
       *[other] un sucesor, y este a otro: se apilan { $calls } llamadas más, hasta llegar a { $last }
    }.
levels-terminal = { $x } no tiene sucesores: es terminal, así que su nivel es 0.
levels-return = El sucesor de { $x } de nivel más alto es { $y }, así que { $x } está un nivel más arriba, en el { $level }.
levels-grouped = Hay { $count } { $count ->
        [one] nivel
       *[other] niveles
    }. Por nivel creciente, cada vértice va después de todos sus sucesores.
levels-heading = { $highest ->
        [0] Nivel 0
       *[other] Niveles de 0 a { $highest }
    }
levels-pick = Ahora toca { $x }, en el nivel { $level }. Los niveles inferiores ya están decididos.
levels-joins = { $count ->
        [0] { $x } no tiene ningún sucesor
       *[other] Ninguna jugada desde { $x } lleva al núcleo
    }, así que entra en el núcleo.
levels-stays-out = Desde { $x } una jugada lleva a { $hits }, en el núcleo, así que { $x } queda fuera.
levels-level = Nivel { $level }: { $count ->
        [0] todos los vértices tienen una jugada hacia el núcleo, así que ninguno entra en él
        [one] { $joined } no tiene jugadas hacia el núcleo, así que entra en él
       *[other] { $joined } no tienen jugadas hacia el núcleo, así que entran en él
    }.
terminals-title = El núcleo eliminando vértices terminales
terminals-term = Eliminar terminales
terminals-definition = Los vértices terminales T están en el núcleo, y por eso sus antecesores N no. Sin unos ni otros queda un digrafo menor.
terminals-notation = N = Γ⁻¹(T) = {"{"}x : Γ(x) ∩ T ≠ ∅{"}"}
terminals-code =
    mientras el digrafo D tenga vértices: @loop
      T ← los terminales de D @terminals
      añadir T a K @add
      N ← los antecesores de T en D @predecessors
      eliminar T y N de D @delete
    devolver K @return
terminals-begin = Al principio D es todo el digrafo y K está vacío. Cada ronda decide algunos vértices y los elimina.
terminals-heading = Ronda { $round }
terminals-done = Tras { $count } { $count ->
        [one] ronda
       *[other] rondas
    }
terminals-find = Ronda { $round }: { $terminals } { $count ->
        [one] no tiene sucesores en D, así que es terminal
       *[other] no tienen sucesores en D, así que son terminales
    }.
terminals-add = Ninguna jugada desde un terminal de D llega al núcleo, así que { $terminals } { $count ->
        [one] entra
       *[other] entran
    } en él.
terminals-find-and-add = Ronda { $round }: { $terminals } { $count ->
        [one] no tiene sucesores en D, así que entra
       *[other] no tienen sucesores en D, así que entran
    } en el núcleo.
terminals-predecessors = { $absorbed ->
        [0] Ningún vértice de D tiene una jugada hacia T.
        [one] Un vértice de D tiene una jugada hacia T, así que queda fuera del núcleo.
       *[other] { $absorbed } vértices de D tienen una jugada hacia T, así que quedan fuera del núcleo.
    }
terminals-round = Ronda { $round }: { $terminals } { $count ->
        [one] es terminal en D y entra
       *[other] son terminales en D y entran
    } en K{ $absorbed ->
        [0] {""}
        [one] ; un antecesor queda fuera
       *[other] ; { $absorbed } antecesores quedan fuera
    }.
terminals-delete = T y N ya están decididos, así que se eliminan con sus arcos. { $left ->
        [0] No queda nada
        [one] Queda un vértice
       *[other] Quedan { $left } vértices
    }.
grundy-title = El núcleo con la función de Grundy
grundy-term = Función de Grundy
grundy-definition = g(x) es el menor natural que no es el valor de ningún sucesor de x: el mex de sus valores. En el núcleo, g = 0.
grundy-notation = mex{"{"}0, 1, 3{"}"} = 2
grundy-code =
    para cada x, tras sus sucesores: @loop
      g(x) ← mex{"{"}g(y) : y ∈ Γ(x){"}"} @mex
      si g(x) = 0: añadir x a K @test
    devolver K @return
grundy-begin = Cada vértice recibe el menor valor que falta en sus sucesores, así que se empieza por el final.
grundy-pick = Ahora toca { $x }, pues { $count ->
        [0] no tiene sucesores que esperar
        [one] su sucesor ya tiene valor
       *[other] todos sus sucesores ya tienen valor
    }.
grundy-mex = El menor número que falta entre los valores de los sucesores de { $x } es { $g }.
grundy-test = { $g ->
        [0] El valor es 0, así que { $x } entra en el
       *[other] El valor no es 0, así que { $x } queda fuera del
    } núcleo.
grundy-added = El vértice añadido { $x } no tiene sucesores, así que su valor es 0 y entra en el núcleo.
grundy-zero = { $count ->
        [0] { $x } no tiene sucesores
       *[other] Desde { $x } no se llega a un 0
    }, así que vale 0 y entra en el núcleo: quien juega aquí pierde.
grundy-positive = { $many ->
        [yes] { $x } tiene { $count } sucesores
       *[no] { $x } lleva a { $successors }
    }. El menor valor que falta ahí es { $g }, así que queda fuera del núcleo.
grundy-level = Cada vértice del nivel { $level } toma el mex de sus sucesores. { $count ->
        [0] Ninguno vale 0
        [one] { $joined } vale 0 y entra en K
       *[other] { $joined } valen 0 y entran en K
    }.
