editor-title = Dibuixa el teu propi digraf
editor-help = Prem en un espai buit per afegir un vèrtex. Arrossega un vèrtex fins a un altre per traçar un arc, o a un altre lloc per moure’l. Prem un vèrtex o un arc per seleccionar-lo.
editor-keys = Sobre un vèrtex: Retorn el selecciona, F2 li canvia el nom, A traça un arc des del seleccionat, les fletxes el mouen i Supr l’elimina.
editor-drawing = El digraf
editor-examples = Carrega un joc…
editor-clear = Nou
editor-add = Afegeix un vèrtex
editor-redo = Refés
editor-tidy = Endreça
editor-selection = La selecció
editor-name = Nom
editor-arc-to = Afegeix un arc a…
editor-start = Comença aquí
editor-delete = Elimina
editor-algorithm = Algorisme
editor-code = Pseudocodi
editor-run = Executa-ho tot
editor-back = Enrere
editor-step = Pas
editor-stop = Atura
editor-play = Juga-hi
editor-you-start = comences tu
editor-computer-starts = comença l’ordinador
editor-arcs = Els arcs, com a text
editor-save = Desa
editor-open = Obre
editor-picture = SVG
editor-share = Enllaç
editor-link = Un enllaç que conté aquest digraf
editor-copied = S’ha copiat l’enllaç.
editor-vertex = vèrtex { $name }{ $start ->
        [yes] , l’inici
       *[no] {""}
    }{ $kernel ->
        [yes] , al nucli
       *[no] {""}
    }
editor-size = { $vertices ->
        [0] El digraf és buit.
       *[other] { $vertices } { $vertices ->
            [one] vèrtex
           *[other] vèrtexs
        } i { $arcs } { $arcs ->
            [one] arc
           *[other] arcs
        }, sense cicles: hi ha un únic nucli.
    }
editor-cycle = Aquest cicle permet que una partida no s’acabi mai, i el digraf pot no tenir nucli, o tenir-ne diversos. Elimina’n un arc per executar els algorismes.
editor-no-start = Abans, selecciona un vèrtex i marca’l com a inici.
editor-empty = Encara no hi ha res per desar.
editor-bad-name = { $empty ->
        [yes] Un vèrtex necessita un nom.
       *[no] Ja hi ha un altre vèrtex anomenat { $name }.
    }
editor-bad-line = Línia { $line } dels arcs: { $cause ->
        [unclosed] falten unes cometes o un parèntesi de tancament.
        [missing] falta un nom al costat d’una fletxa o d’una coma.
       *[name] escriu cada jugada com a -> b, i els noms amb espais entre cometes dobles.
    }
editor-bad-file = No es pot llegir la línia { $line } del fitxer. El teu dibuix no ha canviat.
editor-bad-link = L’enllaç està malmès, potser tallat. El teu dibuix no ha canviat.
editor-damaged = Els vèrtexs, els arcs, les posicions i l’inici no concorden, i no s’ha obert. El teu dibuix no ha canviat.
editor-other-game = Aquest no és el fitxer de joc d’un digraf. El teu dibuix no ha canviat.
editor-not-utf-8 = Aquest fitxer no és en UTF-8. Desa’l com a UTF-8 i torna’l a obrir. El teu dibuix no ha canviat.
editor-too-large = L’editor admet com a màxim { $vertices } vèrtexs i { $arcs } arcs.
editor-zoom-in = Apropa
editor-zoom-out = Allunya
editor-fit = Ajusta
editor-misere = Joc misère
editor-label = Es mostra com a
editor-remove-arc-to = Treu l’arc a…
editor-edit-words = Edita el títol i les regles
editor-own-title = Títol
editor-own-rules = Regles
editor-own-modelling = Com es modelitza
editor-earlier = Feina anterior
editor-work = { $vertices } { $vertices ->
        [one] vèrtex
       *[other] vèrtexs
    }, { $arcs } { $arcs ->
        [one] arc
       *[other] arcs
    }
editor-made-again = Aquesta pàgina s’obre ara amb un altre joc. El que vas dibuixar abans és al menú «{ $menu }».
editor-words-dropped = Aquest ja no és el joc que has carregat, i se n’han tret el títol i les regles. Desfés els recupera.
editor-mend-first = El dibuix no mostra tot el que has escrit: corregeix abans el text. { $typo }
editor-stop-first = Prem Atura per canviar el dibuix.
editor-no-move = La fitxa és a { $at }. Mou-la per un dels seus arcs.
editor-bad-name-in-line = Línia { $line } dels arcs: { $name } no és un nom simple. Escriu cada jugada com a -> b, i els noms amb aquests signes entre cometes dobles.
editor-bad-key = La clau { $key } d’aquest fitxer té un valor d’un altre tipus. El teu dibuix no ha canviat.
