trap: stop-words
lang: de
cases:
  - id: extra-function-word
    since: 2
    why: A stop word that the document lacks must not become required.
    level: should
    document: Fahrplan Berlin
    match: [der Fahrplan, Fahrplan von Berlin, Ein Fahrplan]

  - id: extra-function-word-with-umlaut
    since: 2
    why: The stop list holds für in lowercase with its umlaut, so it has to follow lowercasing and precede folding.
    level: should
    document: Geschenke Kinder
    match: [Geschenke für Kinder, GESCHENKE FÜR KINDER]

  - id: english-stop-words
    since: 2
    why: German nouns that are English stop words vanish under the default stop list.
    document: eine These zur Not
    match: [Not, These]

  - id: nouns-on-the-stop-list
    since: 2
    why: Once lowercased, these nouns are spelled like German function words.
    level: should
    document: der Weg zu Waren und Würde
    match: [Weg, Waren, Würde]

  - id: phrase-across-stop-words
    since: 2
    why: Removed stop words have to leave the same gaps in the document and in the phrase.
    mode: phrase
    document: Urlaub an der Ostsee buchen
    match: [Urlaub an der Ostsee, Ostsee buchen]
    no_match: [Ostsee an der Urlaub]

  - id: phrase-with-other-stop-word
    since: 2
    why: In a quoted phrase mit (with) is not ohne (without).
    level: should
    mode: phrase
    document: Kaffee ohne Zucker
    match: [Kaffee ohne Zucker]
    no_match: [Kaffee mit Zucker]

  - id: stem-is-a-stop-word
    since: 2
    why: "Weile (a while) is a content word, though a stop list that runs after the stemmer takes it for weil."
    document: "eine ganze Weile"
    match: ["Weile"]
