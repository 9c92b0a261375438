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
levels-begin = Primer es troba el nivell de cada vèrtex, per recursió: depèn del dels successors.
levels-first-call = Encara no es coneix el nivell del vèrtex { $x }: la recursió comença aquí.
levels-call = { $caller } necessita el nivell del successor { $x }: s’apila una crida més.
levels-descend = { $calls ->
        [one] { $first } ha d’esperar a saber el nivell del successor { $last }.
       *[other] { $first } espera un successor, i aquest un altre: { $calls } crides més, fins al vèrtex { $last }.
    }
levels-terminal = { $x } no té successors: és terminal, de nivell 0.
levels-return = El successor de nivell més alt del vèrtex { $x } és { $y }. Per tant, L({ $argument }) = { $level }.
levels-grouped = Hi ha { $count } { $count ->
        [one] nivell
       *[other] nivells
    }. Per nivell creixent, cada vèrtex va després de tots els seus successors.
levels-heading = { $highest ->
        [0] Nivell 0
       *[other] Nivells de 0 a { $highest }
    }
levels-pick = Ara toca el vèrtex { $x }, de nivell { $level }. Els nivells inferiors ja estan decidits.
levels-joins = { $count ->
        [0] { $x } no té successors i entra al nucli.
       *[other] Cap jugada des del vèrtex { $x } no porta al nucli; per tant, { $x } hi entra.
    }
levels-stays-out = { $x } queda fora: té { $count ->
        [one] una jugada cap al vèrtex { $hits }, que és al nucli
       *[other] { $count } jugades cap al nucli
    }.
levels-level = Nivell { $level }: { $count ->
        [0] tots els vèrtexs tenen una jugada cap al nucli, i no n’hi entra cap
        [one] { $joined } no té jugades cap al nucli i hi entra
       *[other] { $joined } no tenen jugades cap a K i hi entren
    }.
terminals-title = El nucli per eliminació de terminals
terminals-term = Eliminar terminals
terminals-definition = Els vèrtexs terminals T són al nucli, i els seus antecessors N, no. En eliminar els uns i els altres queda un digraf més petit.
terminals-notation = N = Γ⁻¹(T) = {"{"}x : Γ(x) ∩ T ≠ ∅{"}"}
terminals-code =
    mentre el digraf D tingui vèrtexs: @loop
      T ← els terminals de D @terminals
      afegir T a K @add
      N ← els antecessors de T a D @predecessors
      eliminar T i N de D @delete
    retornar K @return
terminals-begin = Al principi D és tot el digraf i K és buit. Cada ronda decideix i elimina vèrtexs.
terminals-heading = Ronda { $round }
terminals-done = Després { $count ->
        [1] d’1
        [11] d’11
       *[other] de { $count }
    } { $count ->
        [one] ronda
       *[other] rondes
    }
terminals-find = Ronda { $round }: { $terminals } { $count ->
        [one] és terminal, perquè no té
       *[other] són terminals, perquè no tenen
    } successors a D.
terminals-add = Cap terminal de D no té jugades cap a K: { $terminals } { $count ->
        [one] entra
       *[other] entren
    } al nucli.
terminals-find-and-add = Ronda { $round }: sense successors a D, { $terminals } { $count ->
        [one] entra
       *[other] entren
    } al nucli.
terminals-predecessors = { $absorbed ->
        [0] Cap vèrtex de D no té una jugada cap a T.
        [one] Un vèrtex de D té una jugada cap a T i queda fora del nucli.
       *[other] { $absorbed } vèrtexs de D tenen una jugada cap a T i queden fora del nucli.
    }
terminals-round = Ronda { $round }: { $count ->
        [one] el terminal { $terminals } entra
       *[other] els terminals { $terminals } entren
    } a K{ $absorbed ->
        [0] {""}
        [one] ; un antecessor queda fora
       *[other] ; { $absorbed } antecessors queden fora
    }.
terminals-delete = T i N ja estan decidits: s’eliminen amb els seus arcs. { $left ->
        [0] No queda res
        [one] Queda un vèrtex
       *[other] Queden { $left } vèrtexs
    }.
grundy-title = El nucli amb la funció de Grundy
grundy-term = Funció de Grundy
grundy-definition = g(x) és el menor enter no negatiu que falta entre els valors dels successors de x: el seu mex. Al nucli, g = 0.
grundy-notation = mex{"{"}0, 1, 3{"}"} = 2
grundy-code =
    per a cada x, després dels successors: @loop
      g(x) ← mex{"{"}g(y) : y ∈ Γ(x){"}"} @mex
      si g(x) = 0: afegir x a K @test
    retornar K @return
grundy-begin = Cada vèrtex rep el menor valor que falta entre els successors. Es comença pel final.
grundy-pick = Ara toca el vèrtex { $x }, perquè { $count ->
        [0] no té successors
        [one] el seu successor ja té valor
       *[other] tots els seus successors ja tenen valor
    }.
grundy-mex = El menor valor que falta entre els successors del vèrtex { $x } és { $g }.
grundy-test = { $g ->
        [0] Com que val 0, { $x } entra al
       *[other] Com que no val 0, { $x } queda fora del
    } nucli.
grundy-added = El vèrtex afegit { $x } no té successors: val 0 i entra al nucli.
grundy-zero = { $x } no té successors{ $count ->
        [0] {""}
       *[other] {" "}de valor 0
    }: val 0 i entra al nucli. Qui hi juga perd.
grundy-positive = { $x } val { $g }, el menor valor que falta entre els successors, i queda fora del nucli.
grundy-level = Nivell { $level }: es calcula cada mex. { $count ->
        [0] Cap vèrtex no val 0
        [one] { $joined } val 0 i entra a K
       *[other] { $joined } valen 0 i entren a K
    }.
