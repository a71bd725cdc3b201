trap: accents
lang: es
cases:
  - id: typed-bare
    why: The acute accent marks stress and is commonly left out of a query.
    document: música en Málaga
    match: [musica, malaga, MUSICA MALAGA]

  - id: bare-document
    why: A correctly accented query must find text that was written without accents.
    document: telefono publico
    match: [teléfono, público, teléfono público]

  - id: bare-suffix-and-stemmer
    why: A stemmer that knows -ción and -ía only with the accent gives the bare typing another stem.
    document: estación de policía
    match: [estacion, policia, estacion de policia]

  - id: accent-moves-in-plural
    why: The plural gains or loses a written accent, as in examen and exámenes.
    document: exámenes y canciones
    match: [examen, canción]

  - id: diaeresis
    why: The dots of güe and güi are often not typed.
    document: pingüino bilingüe
    match: [pinguino, bilingue, PINGÜINO]

  - id: enye-is-a-letter
    why: ñ is a letter of its own, and año (year) is not ano (anus).
    level: should
    level_in: {1: must}
    document: año
    match: [año, AÑO]
    outranks: [ano]

  - id: plain-n-word-first
    why: A searcher who types campana (bell) wants it before campaña (campaign).
    level: should
    level_in: {1: must}
    document: campana nueva
    match: [campana, campana nueva]
    outranks: [campaña nueva]

  - id: enye-typed-as-n
    why: On a keyboard without ñ people type n, and still expect the word.
    level: should
    level_in: {1: must}
    document: montañas de España
    match: [montanas, espana, ESPANA]

  - id: stress-word-first
    why: The accent alone separates papá (dad) from papa (potato).
    level: should
    level_in: {1: must}
    document: papá
    match: [papá]
    outranks: [papa]

  - id: accent-is-not-a-separator
    why: A tokenizer that knows only ASCII letters cuts at é and finds rica (rich) in América.
    document: América del Sur
    match: [América, america]
    no_match: [rica]

  - id: prefix-typed-bare
    why: A prefix without its accent must reach the accented word.
    mode: prefix
    document: árboles frutales
    match: [arb, árb, ARBO]
