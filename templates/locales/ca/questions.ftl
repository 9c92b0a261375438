question-function = Quant val { $call }?
question-grundy-level = Quin valor de Grundy té cadascun d’aquests vèrtexs?
question-member = El vèrtex { $x } entra al nucli?
question-level-members = Quins vèrtexs del nivell { $level } entren al nucli?
question-terminals = Ronda { $round }: quins vèrtexs són terminals a D?
question-predecessors = Quins vèrtexs de D tenen una jugada cap a T?
question-outcome = Guanya o perd qui juga des del vèrtex { $x }?
question-round = Quins vèrtexs es poden etiquetar ara?
question-draws = Hi ha cap posició d’empat?
question-value = { $turn ->
        [CHANCE] Al node { $s } decideix l’atzar.
       *[other] Al node { $s } juga { $turn }.
    } Quin valor té el node?
question-values = Quin valor té cadascun d’aquests nodes?
question-choice = Quina jugada tria { $player } al node { $s }?
question-prune = Al node { $s } juga { $turn }. Podem podar aquí?
question-part = Quin és el valor de Grundy de la part { $part }?
question-column = Quina xifra té la suma nim a la columna de pes { $weight }?
question-which-part = En quina part hi ha una jugada guanyadora?
question-move = Quina jugada porta la part { $part } al valor { $target }?
