trap: unicode-forms
lang: es
cases:
  - id: decomposed-enye-word-first
    why: An n followed by U+0303 is ñ, so peña (rock) still comes before pena (sorrow).
    level: should
    level_in: {1: must}
    document: "pen\u0303a"
    match: [peña, "pen\u0303a"]
    outranks: [pena]

  - id: inverted-punctuation
    why: The opening marks ¿ and ¡ touch the word that follows.
    document: ¿Vienes? ¡Corre!
    match: [vienes, corre]

  - id: ordinal-indicator
    why: The raised º and ª of abbreviations are compatibility forms of o and a.
    document: Mª Carmen
    match: [Ma Carmen, Carmen]
