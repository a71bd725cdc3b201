trap: unicode-forms
lang: sv
cases:
  - id: angstrom-sign
    why: The ångström sign U+212B is canonically the letter Å.
    level: should
    level_in: {1: must}
    document: "\u212Bngström"
    match: [Ångström, ångström]
