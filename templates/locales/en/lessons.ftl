statement-theorem = Theorem
statement-lemma = Lemma
statement-corollary = Corollary
statement-proposition = Proposition
statement-definition = Definition
statement-example = Example
statement-proof = Proof
# What the package babel calls this language.
babel-name = english
