"""Each language's rules, once, as plain data.

A character class is the text between `[` and `]`. A pattern uses only the syntax that all regular expressions share.
"""

# Languages that take the rules of another.
SAME_RULES = {"no": "nb", "nn": "nb", "prs": "fa"}
