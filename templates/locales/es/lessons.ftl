statement-theorem = Teorema
statement-lemma = Lema
statement-corollary = Corolario
statement-proposition = Proposición
statement-definition = Definición
statement-example = Ejemplo
statement-proof = Demostración
# What the package babel calls this language.
babel-name = spanish
