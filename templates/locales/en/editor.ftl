editor-title = Draw your own digraph
editor-help = Click an empty spot to add a vertex. Drag a vertex onto another for an arc, or anywhere else to move it. Click a vertex or an arc to select it.
editor-keys = On a vertex: Enter selects, F2 renames, A draws an arc from the selected one, the arrows move it, and Delete removes it.
editor-drawing = The digraph
editor-examples = Load a game…
editor-clear = New
editor-add = Add a vertex
editor-redo = Redo
editor-tidy = Tidy
editor-selection = The selection
editor-name = Name
editor-arc-to = Add an arc to…
editor-start = Start here
editor-delete = Delete
editor-algorithm = Algorithm
editor-code = Pseudocode
editor-run = Run to the end
editor-back = Back
editor-step = Step
editor-stop = Stop
editor-play = Play on it
editor-you-start = you start
editor-computer-starts = the computer starts
editor-arcs = The arcs, as text
editor-save = Save
editor-open = Open
editor-picture = SVG
editor-share = Link
editor-link = A link that holds this digraph
editor-copied = The link has been copied.
editor-vertex = vertex { $name }{ $start ->
        [yes] , the start
       *[no] {""}
    }{ $kernel ->
        [yes] , in the kernel
       *[no] {""}
    }
editor-size = { $vertices ->
        [0] The digraph is empty.
       *[other] { $vertices } { $vertices ->
            [one] vertex
           *[other] vertices
        } and { $arcs } { $arcs ->
            [one] arc
           *[other] arcs
        }, with no cycle: there is exactly one kernel.
    }
editor-cycle = This cycle lets a game go on for ever, and the digraph may have no kernel, or several. Remove one of its arcs to run the algorithms.
editor-no-start = First select a vertex and make it the start.
editor-empty = There is nothing to save yet.
editor-bad-name = { $empty ->
        [yes] A vertex needs a name.
       *[no] Another vertex is already called { $name }.
    }
editor-bad-line = Line { $line } of the arcs: { $cause ->
        [unclosed] a quote or a bracket is never closed.
        [missing] a name is missing next to an arrow or a comma.
       *[name] write each move as a -> b, and a name with spaces in double quotes.
    }
editor-bad-file = The file cannot be read at line { $line }. Your drawing is unchanged.
editor-bad-link = The link is damaged, perhaps cut short. Your drawing is unchanged.
editor-damaged = Its vertices, arcs, places and start do not agree, so it was not opened. Your drawing is unchanged.
editor-other-game = This is not the game file of a digraph. Your drawing is unchanged.
editor-not-utf-8 = This file is not in UTF-8. Save it as UTF-8, and open it again. Your drawing is unchanged.
editor-too-large = The editor holds at most { $vertices } vertices and { $arcs } arcs.
editor-zoom-in = Zoom in
editor-zoom-out = Zoom out
editor-fit = Fit
editor-misere = Misère play
editor-label = Shown as
editor-remove-arc-to = Remove arc to…
editor-edit-words = Edit the title and the rules
editor-own-title = Title
editor-own-rules = Rules
editor-own-modelling = How it is modelled
editor-earlier = Earlier work
editor-work = { $vertices } { $vertices ->
        [one] vertex
       *[other] vertices
    }, { $arcs } { $arcs ->
        [one] arc
       *[other] arcs
    }
editor-made-again = This page now opens on another game. What you drew before is in the menu “{ $menu }”.
editor-words-dropped = This is no longer the ready game, so its title and rules were taken off. Undo brings them back.
editor-mend-first = The drawing does not show all that you typed, so mend the text first. { $typo }
editor-stop-first = Press Stop to change the drawing.
editor-no-move = The token is on { $at }. Move it along one of its arcs.
editor-bad-name-in-line = Line { $line } of the arcs: { $name } is not a plain name. Write each move as a -> b, and put a name that holds such signs in double quotes.
editor-bad-key = The key { $key } of this file has the wrong kind of value. Your drawing is unchanged.
