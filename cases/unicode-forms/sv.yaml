trap: unicode-forms
lang: sv
cases:
  - id: angstrom-sign
    why: The ångström sign U+212B is canonically the letter Å.
    document: "\u212Bngström"
    match: [Ångström, ångström]
