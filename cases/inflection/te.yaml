trap: inflection
lang: te
cases:
  - id: plural
    since: 2
    why: "The plural adds లు to the noun."
    document: "కొత్త సినిమాలు పాటలు"
    match: ["సినిమా", "పాట"]

  - id: plural-in-query
    since: 2
    why: "A plural query should find the singular."
    document: "బంగారం ధర"
    match: ["ధరలు"]
    no_match: ["ధనం"]

  - id: plural-of-m-stem
    since: 2
    why: "A noun in ం swaps it for ాలు in the plural."
    level: should
    document: "పుస్తకాలు గ్రామాలు"
    match: ["పుస్తకం", "గ్రామం"]

  - id: locative
    since: 2
    why: "The postposition లో is written onto the noun."
    document: "విజయవాడలో పాఠశాలలో"
    match: ["విజయవాడ", "పాఠశాల"]

  - id: case-in-query
    since: 2
    why: "A query with a case suffix should find the bare noun."
    level: should
    document: "తిరుపతి రైలు"
    match: ["తిరుపతికి", "తిరుపతిలో", "రైలుతో"]

  - id: oblique-stem
    since: 2
    why: "Some nouns change their stem before a case suffix."
    level: should
    document: "ఇంట్లో ఊరికి"
    match: ["ఇల్లు", "ఊరు"]

  - id: verb-forms
    since: 2
    why: "The tenses and persons of a verb share a stem."
    level: should
    document: "అతను చదివాడు"
    match: ["చదివింది", "చదువుతాడు"]

  - id: unrelated-words
    since: 2
    why: "Milk and pen begin like song, snake and dream, which a heavy stemmer would merge them with."
    level: should
    document: "పాలు కలం"
    match: ["పాలు"]
    no_match: ["పాట", "పాము", "కల"]

  - id: plural-with-case
    since: 2
    why: "The plural drops its vowel before a case suffix."
    level: should
    document: "విద్యార్థులకు మహిళలతో"
    match: ["విద్యార్థి", "విద్యార్థులు", "మహిళ"]
