statement-theorem = Teorema
statement-lemma = Lema
statement-corollary = Corol·lari
statement-proposition = Proposició
statement-definition = Definició
statement-example = Exemple
statement-proof = Demostració
# What the package babel calls this language.
babel-name = catalan
