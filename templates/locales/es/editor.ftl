editor-title = Dibuja tu propio digrafo
editor-help = Pulsa en un hueco para añadir un vértice. Arrastra un vértice hasta otro para trazar un arco, o a otro sitio para moverlo. Pulsa un vértice o un arco para seleccionarlo.
editor-keys = Sobre un vértice: Intro lo selecciona, F2 le cambia el nombre, A traza un arco desde el seleccionado, las flechas lo mueven y Supr lo elimina.
editor-drawing = El digrafo
editor-examples = Cargar un juego…
editor-clear = Nuevo
editor-add = Añadir vértice
editor-redo = Rehacer
editor-tidy = Ordenar
editor-selection = La selección
editor-name = Nombre
editor-arc-to = Añadir arco a…
editor-start = Empezar aquí
editor-delete = Eliminar
editor-algorithm = Algoritmo
editor-code = Pseudocódigo
editor-run = Ejecutar todo
editor-back = Atrás
editor-step = Paso
editor-stop = Parar
editor-play = Jugar
editor-you-start = empiezas tú
editor-computer-starts = empieza el ordenador
editor-arcs = Los arcos, como texto
editor-save = Guardar
editor-open = Abrir
editor-picture = SVG
editor-share = Enlace
editor-link = Un enlace que contiene este digrafo
editor-copied = Se ha copiado el enlace.
editor-vertex = vértice { $name }{ $start ->
        [yes] , el inicio
       *[no] {""}
    }{ $kernel ->
        [yes] , en el núcleo
       *[no] {""}
    }
editor-size = { $vertices ->
        [0] El digrafo está vacío.
       *[other] { $vertices } { $vertices ->
            [one] vértice
           *[other] vértices
        } y { $arcs } { $arcs ->
            [one] arco
           *[other] arcos
        }, sin ciclos: hay un único núcleo.
    }
editor-cycle = Este ciclo permite que una partida no acabe nunca, y el digrafo puede no tener núcleo, o tener varios. Elimina uno de sus arcos para ejecutar los algoritmos.
editor-no-start = Antes, selecciona un vértice y márcalo como inicio.
editor-empty = Aún no hay nada que guardar.
editor-bad-name = { $empty ->
        [yes] Un vértice necesita un nombre.
       *[no] Ya hay otro vértice llamado { $name }.
    }
editor-bad-line = Línea { $line } de los arcos: { $cause ->
        [unclosed] faltan unas comillas o un paréntesis de cierre.
        [missing] falta un nombre junto a una flecha o una coma.
       *[name] escribe cada jugada como a -> b, y los nombres con espacios entre comillas dobles.
    }
editor-bad-file = No se puede leer la línea { $line } del archivo. Tu dibujo no ha cambiado.
editor-bad-link = El enlace está dañado, quizá cortado. Tu dibujo no ha cambiado.
editor-damaged = Sus vértices, arcos, posiciones e inicio no concuerdan, y no se ha abierto. Tu dibujo no ha cambiado.
editor-other-game = Este no es el archivo de juego de un digrafo. Tu dibujo no ha cambiado.
editor-not-utf-8 = Este archivo no está en UTF-8. Guárdalo como UTF-8 y vuelve a abrirlo. Tu dibujo no ha cambiado.
editor-too-large = El editor admite como máximo { $vertices } vértices y { $arcs } arcos.
editor-zoom-in = Acercar
editor-zoom-out = Alejar
editor-fit = Ajustar
editor-misere = Juego misère
editor-label = Se muestra como
editor-remove-arc-to = Quitar arco a…
editor-edit-words = Editar el título y las reglas
editor-own-title = Título
editor-own-rules = Reglas
editor-own-modelling = Cómo se modeliza
editor-earlier = Trabajo anterior
editor-work = { $vertices } { $vertices ->
        [one] vértice
       *[other] vértices
    }, { $arcs } { $arcs ->
        [one] arco
       *[other] arcos
    }
editor-made-again = Esta página se abre ahora con otro juego. Lo que dibujaste antes está en el menú «{ $menu }».
editor-words-dropped = Este ya no es el juego que cargaste, y se han quitado su título y sus reglas. Deshacer los recupera.
editor-mend-first = El dibujo no muestra todo lo que has escrito: corrige antes el texto. { $typo }
editor-stop-first = Pulsa Parar para cambiar el dibujo.
editor-no-move = La ficha está en { $at }. Muévela por uno de sus arcos.
editor-bad-name-in-line = Línea { $line } de los arcos: { $name } no es un nombre simple. Escribe cada jugada como a -> b, y los nombres con esos signos entre comillas dobles.
editor-bad-key = La clave { $key } de este archivo tiene un valor de otro tipo. Tu dibujo no ha cambiado.
