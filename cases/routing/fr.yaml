trap: routing
lang: fr
cases:
  - id: chat-is-also-english
    why: Chat is a cat in French and talk in English, so the word alone names no language.
    locale: en
    level: should
    level_in: {1: must}
    document: Chat noir
    match: [chat, chat noir]

  - id: singer-for-german-user
    why: A singer's name is the same in every language.
    locale: de
    document: Piaf concert
    match: [Piaf]

  - id: word-shared-with-spanish
    why: French and Spanish spell taxi alike, so the query belongs to neither.
    locale: es
    level: should
    level_in: {1: must}
    document: Taxi Lyon
    match: [taxi]

  - id: city-for-arabic-user
    why: In Morocco many people search in French from an Arabic interface.
    locale: ar
    document: Train Rabat
    match: [Rabat, train rabat]

  - id: english-loan-phrase
    why: French borrows this phrase from English, so a detector calls the query English.
    document: Promotion Black Friday
    match: [Black Friday]
