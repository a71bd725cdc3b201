trap: stop-words
lang: en
cases:
  - id: extra-function-word
    since: 2
    why: A stop word that the document lacks must not become required, in either letter case.
    level: should
    document: history museum tickets
    match: [the history museum, tickets for history museum, The Museum Of History]

  - id: names-on-the-stop-list
    since: 2
    why: A name can be spelled like a function word and still has to be found.
    level: should
    document: Will Turner meets Doctor Who
    match: [Will, who]

  - id: acronyms-on-the-stop-list
    since: 2
    why: An acronym in capitals is not the pronoun with the same letters.
    level: should
    document: IT jobs in the US
    match: [IT, US]

  - id: only-stop-words
    since: 2
    why: A title made only of stop words leaves no term once they are removed.
    level: should
    document: To be or not to be
    match: [to be or not to be]

  - id: stop-words-elsewhere
    since: 2
    why: English nouns that are German or French stop words vanish under the wrong stop list.
    document: a war hat for my son
    match: [war, hat, son]

  - id: phrase-across-stop-words
    since: 2
    why: Removed stop words have to leave the same gaps in the document and in the phrase.
    mode: phrase
    document: Statue of Liberty ferry to the island
    match: [Statue of Liberty, ferry to the island]
    no_match: [Liberty of Statue]

  - id: phrase-with-other-stop-word
    since: 2
    why: In a quoted phrase the preposition counts as much as the other words.
    level: should
    mode: phrase
    document: flights from Boston
    match: [flights from Boston]
    no_match: [flights to Boston, flights Boston]

  - id: stem-is-a-stop-word
    since: 2
    why: "willing is a content word, though a stop list that runs after the stemmer takes it for will."
    document: "willing helpers"
    match: ["willing"]
