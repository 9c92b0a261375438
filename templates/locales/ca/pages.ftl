index-title = Jocs de dos jugadors, pas a pas
index-introduction = Cada joc és una presentació. Obre’n una i avança amb les fletxes; prem ? per veure les altres tecles.
index-kernels = Nuclis i estratègies guanyadores
index-trees = Arbres de joc i minimax
index-slides = { $count } { $count ->
        [one] diapositiva
       *[other] diapositives
    }
deck-slides = Diapositives
deck-controls = Controls
deck-previous = Diapositiva anterior
deck-next = Diapositiva següent
deck-first = Primera diapositiva
deck-last = Darrera diapositiva
deck-slide = Diapositiva
deck-play = Reproduir o posar en pausa
deck-speed = Temps per diapositiva
deck-faster = Reproduir més de pressa o més a poc a poc
deck-overview = Vista general
deck-full-screen = Pantalla completa
deck-speaker = Finestra del ponent
deck-help = Tecles
deck-go-to = Anar a la diapositiva número
deck-black-out = Pantalla en negre
deck-close = Tancar
deck-notes = Notes
deck-up-next = A continuació
deck-end = Final de la presentació
deck-reset-timer = Reiniciar el cronòmetre
deck-blocked = El navegador ha blocat la finestra del ponent. Permet les finestres emergents en aquesta pàgina.
deck-no-script = El JavaScript està desactivat, així que només es mostra la darrera diapositiva de cada secció.
deck-space = Espai
deck-shift = Maj
