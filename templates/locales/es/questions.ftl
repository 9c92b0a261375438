question-function = ¿Cuánto vale { $call }?
question-grundy-level = ¿Qué valor de Grundy tiene cada uno de estos vértices?
question-member = ¿Entra { $x } en el núcleo?
question-level-members = ¿Qué vértices del nivel { $level } entran en el núcleo?
question-terminals = Ronda { $round }: ¿qué vértices son terminales en D?
question-predecessors = ¿Qué vértices de D tienen una jugada hacia T?
question-outcome = ¿Gana o pierde quien juega desde { $x }?
question-round = ¿Qué vértices se pueden etiquetar ahora?
question-draws = ¿Hay alguna posición de empate?
question-value = { $turn ->
        [CHANCE] En { $s } decide el azar.
       *[other] En { $s } juega { $turn }.
    } ¿Cuál es el valor del nodo?
question-values = ¿Qué valor tiene cada uno de estos nodos?
question-choice = ¿Qué jugada elige { $player } en { $s }?
question-prune = En { $s } juega { $turn }. ¿Podemos podar aquí?
question-part = ¿Cuál es el valor de Grundy de la parte { $part }?
question-column = ¿Qué cifra tiene la suma nim en la columna del { $weight }?
question-which-part = ¿En qué parte hay una jugada ganadora?
question-move = ¿Qué jugada lleva la parte { $part } al valor { $target }?
