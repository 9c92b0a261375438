levels-title = El nucli per nivells
levels-term = Nivells
levels-definition = El nivell L(x) és la longitud del camí més llarg de x a un vèrtex terminal. Tot arc porta a un nivell inferior.
levels-notation = L(x) = 1 + max{"{"}L(y) : y ∈ Γ(x){"}"}
levels-code =
    funció L(x): @call
      si Γ(x) = ∅: retornar 0 @terminal
      retornar 1 + max{"{"}L(y) : y ∈ Γ(x){"}"} @recurse
    trobar L(x), un cop, per a tot x @levels
    per a cada x, per nivell creixent: @loop
      si Γ(x) ∩ K = ∅: afegir x a K @test
    retornar K @return
levels-begin = Primer es troba el nivell de cada vèrtex. Depèn del dels successors: el càlcul és recursiu.
levels-first-call = Encara no es coneix el nivell del vèrtex { $x }, així que el càlcul hi comença.
levels-call = { $caller } necessita el nivell del successor { $x }, encara desconegut: s’apila una crida més.
levels-descend = { $first } ha d’esperar { $calls ->
        [one] el seu successor { $last }, de nivell encara desconegut
       *[other] un successor, i aquest un altre: s’apilen { $calls } crides més, fins a arribar a { $last }
    }.
levels-terminal = { $x } no té successors: és terminal, així que el seu nivell és 0.
levels-return = El successor més alt del vèrtex { $x } és { $y }. Així, { $x } és un nivell més amunt, al nivell { $level }.
levels-grouped = Hi ha { $count } { $count ->
        [one] nivell
       *[other] nivells
    }. Per nivell creixent, cada vèrtex va després de tots els seus successors.
levels-heading = { $highest ->
        [0] Nivell 0
       *[other] Nivells de 0 a { $highest }
    }
levels-pick = Ara toca { $x }, al nivell { $level }. Els nivells inferiors ja estan decidits.
levels-joins = { $count ->
        [0] { $x } no té cap successor
       *[other] Cap jugada des del vèrtex { $x } no porta al nucli
    }, així que entra al nucli.
levels-stays-out = Des del vèrtex { $x } una jugada porta a { $hits }, al nucli, així que { $x } queda fora.
levels-level = Nivell { $level }: { $count ->
        [0] tots els vèrtexs tenen una jugada cap al nucli, així que no n’hi entra cap
        [one] { $joined } no té jugades cap al nucli, així que hi entra
       *[other] { $joined } no tenen jugades cap al nucli, així que hi entren
    }.
terminals-title = El nucli eliminant vèrtexs terminals
terminals-term = Eliminar terminals
terminals-definition = Els vèrtexs terminals T són al nucli, i per això els seus antecessors N no. Sense uns ni altres queda un digraf més petit.
terminals-notation = N = Γ⁻¹(T) = {"{"}x : Γ(x) ∩ T ≠ ∅{"}"}
terminals-code =
    mentre el digraf D tingui vèrtexs: @loop
      T ← els terminals de D @terminals
      afegir T a K @add
      N ← els antecessors de T a D @predecessors
      eliminar T i N de D @delete
    retornar K @return
terminals-begin = Al principi D és tot el digraf i K és buit. Cada ronda decideix alguns vèrtexs i els elimina.
terminals-heading = Ronda { $round }
terminals-done = Al cap de { $count } { $count ->
        [one] ronda
       *[other] rondes
    }
terminals-find = Ronda { $round }: { $terminals } { $count ->
        [one] no té successors a D, així que és terminal
       *[other] no tenen successors a D, així que són terminals
    }.
terminals-add = Cap jugada des d’un terminal de D no arriba al nucli, així que { $terminals } hi { $count ->
        [one] entra
       *[other] entren
    }.
terminals-find-and-add = Ronda { $round }: { $terminals } { $count ->
        [one] no té successors a D, així que entra
       *[other] no tenen successors a D, així que entren
    } al nucli.
terminals-predecessors = { $absorbed ->
        [0] Cap vèrtex de D no té una jugada cap a T.
        [one] Un vèrtex de D té una jugada cap a T, així que queda fora del nucli.
       *[other] { $absorbed } vèrtexs de D tenen una jugada cap a T, així que queden fora del nucli.
    }
terminals-round = Ronda { $round }: { $terminals } { $count ->
        [one] és terminal a D i entra
       *[other] són terminals a D i entren
    } al nucli{ $absorbed ->
        [0] {""}
        [one] ; un antecessor queda fora
       *[other] ; { $absorbed } antecessors queden fora
    }.
terminals-delete = T i N ja estan decidits, així que s’eliminen amb els seus arcs. { $left ->
        [0] No queda res
        [one] Queda un vèrtex
       *[other] Queden { $left } vèrtexs
    }.
grundy-title = El nucli amb la funció de Grundy
grundy-term = Funció de Grundy
grundy-definition = g(x) és el menor natural que no és el valor de cap successor de x: el mex dels seus valors. Al nucli, g = 0.
grundy-notation = mex{"{"}0, 1, 3{"}"} = 2
grundy-code =
    per a cada x, després dels successors: @loop
      g(x) ← mex{"{"}g(y) : y ∈ Γ(x){"}"} @mex
      si g(x) = 0: afegir x a K @test
    retornar K @return
grundy-begin = Cada vèrtex rep el menor valor que falta entre els successors, així que es comença pel final.
grundy-pick = Ara toca { $x }, perquè { $count ->
        [0] no té successors per esperar
        [one] el seu successor ja té valor
       *[other] tots els seus successors ja tenen valor
    }.
grundy-mex = El menor nombre que falta entre els valors dels successors del vèrtex { $x } és { $g }.
grundy-test = { $g ->
        [0] El valor és 0, així que { $x } entra al
       *[other] El valor no és 0, així que { $x } queda fora del
    } nucli.
grundy-added = El vèrtex afegit { $x } no té successors, així que el seu valor és 0 i entra al nucli.
grundy-zero = { $count ->
        [0] { $x } no té successors
       *[other] { $x } no porta a cap 0
    }, així que val 0 i entra al nucli: qui juga des d’aquí perd.
grundy-positive = { $many ->
        [yes] { $x } té { $count } successors
       *[no] { $x } porta a { $successors }
    }. El menor valor que hi falta és { $g }, així que queda fora del nucli.
grundy-level = Cada vèrtex del nivell { $level } pren el mex dels successors. { $count ->
        [0] Cap no val 0
        [one] { $joined } val 0 i entra a K
       *[other] { $joined } valen 0 i entren a K
    }.
