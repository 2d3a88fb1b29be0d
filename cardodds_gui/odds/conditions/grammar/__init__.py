"""The grammar of facts and questions, as players write them.

`vocabulary` and `tokens` turn text into tokens, each of a kind such as `seat` or `atleast`, and
`runs` gathers the cards among them. A rule is a pattern of kinds with a function that gives the
statement: see `patterns`. `clauses` applies the rules in `lengths`, `strength`, `placed_cards`,
`shortcuts`, `play`, `calls` and `lies`, and `logic` joins the clauses. A question has the
`question_words` too.

Every token must be used by some rule. So a word that might change the meaning is never dropped:
the text is refused.
"""
