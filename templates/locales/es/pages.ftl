index-title = Juegos de dos jugadores, paso a paso
index-introduction = Cada juego es una presentación. Abre una y avanza con las flechas; pulsa ? para ver las demás teclas.
index-kernels = Núcleos y estrategias ganadoras
index-trees = Árboles de juego y minimax
index-slides = { $count } { $count ->
        [one] diapositiva
       *[other] diapositivas
    }
deck-slides = Diapositivas
deck-controls = Controles
deck-previous = Diapositiva anterior
deck-next = Diapositiva siguiente
deck-first = Primera diapositiva
deck-last = Última diapositiva
deck-slide = Diapositiva
deck-play = Reproducir o pausar
deck-speed = Tiempo por diapositiva
deck-faster = Reproducir más rápido o más despacio
deck-overview = Vista general
deck-full-screen = Pantalla completa
deck-speaker = Ventana del ponente
deck-help = Teclas
deck-go-to = Ir a la diapositiva número
deck-black-out = Pantalla en negro
deck-close = Cerrar
deck-notes = Notas
deck-up-next = A continuación
deck-end = Fin de la presentación
deck-reset-timer = Reiniciar el cronómetro
deck-blocked = El navegador ha bloqueado la ventana del ponente. Permite las ventanas emergentes en esta página.
deck-no-script = JavaScript está desactivado, así que solo se muestra la última diapositiva de cada sección.
deck-space = Espacio
deck-shift = Mayús
