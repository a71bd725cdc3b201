trap: stop-words
lang: nl
cases:
  - id: extra-function-word
    since: 2
    why: A stop word that the document lacks must not become required, in either letter case.
    level: should
    document: openingstijden museum
    match: [Het museum, openingstijden van museum]

  - id: english-stop-word
    since: 2
    why: The works council, OR, is spelled like an English stop word.
    level: should
    document: lid van de OR
    match: [OR]

  - id: nouns-on-the-stop-list
    since: 2
    why: The nouns haar (hair) and meer (lake) are spelled like Dutch function words.
    level: should
    document: haar wassen in het meer
    match: [haar, meer]

  - id: phrase-across-stop-words
    since: 2
    why: Removed stop words have to leave the same gaps in the document and in the phrase.
    mode: phrase
    document: wandelen in de duinen
    match: [wandelen in de duinen]
    no_match: [duinen in de wandelen]

  - id: stem-is-a-stop-word
    since: 2
    why: "meten (to measure) is a content word, though a stop list that runs after the stemmer takes it for met."
    document: "bloeddruk meten"
    match: ["meten"]
