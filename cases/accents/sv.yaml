trap: accents
lang: sv
cases:
  - id: a-ring-is-a-letter
    why: å is a letter of its own, so kål (cabbage) comes before kal (bald).
    level: should
    level_in: {1: must}
    document: kål
    match: [kål, KÅL]
    outranks: [kal]

  - id: a-ring-against-a-umlaut
    why: låsa (lock) and läsa (read) fold to the same letters.
    level: should
    level_in: {1: must}
    document: låsa
    match: [låsa]
    outranks: [läsa]

  - id: plain-vowel-word-first
    why: A searcher who types kor (cows) wants it before kör (choir).
    level: should
    level_in: {1: must}
    document: kor
    match: [kor, Kor]
    outranks: [kör]

  - id: typed-bare
    why: Swedes keep å, ä and ö apart from a and o, but visitors type place names without the marks.
    level: should
    document: Malmö och Västerås
    match: [malmo, vasteras]

  - id: capitals
    why: Å, Ä and Ö need lowercasing even where they are never folded.
    document: ÅRETS ÄLG PÅ ÖLAND
    match: [årets, älg, öland]

  - id: acute-is-only-an-accent
    why: Unlike the dots of ä, the acute on é makes no new Swedish letter and is often left out.
    document: kafé och entré
    match: [kafe, entre]
