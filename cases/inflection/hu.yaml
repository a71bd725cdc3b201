trap: inflection
lang: hu
cases:
  - id: plural
    since: 2
    why: The plural -k takes a linking vowel, and either number finds the other.
    document: asztalok és egy szék
    match: [asztal, székek]

  - id: accusative
    since: 2
    why: The object of a verb takes the ending -t.
    document: könyvet veszek
    match: [könyv]

  - id: local-cases
    since: 2
    why: In and into are the case endings -ben and -be.
    document: az üzemben
    match: [üzem, üzembe]

  - id: endings-with-accents
    since: 2
    why: The endings -ról and -ből carry accents, so folding before the stemmer hides them.
    document: részlet a városról szóló filmből
    match: [város, film]

  - id: accented-ending-in-query
    since: 2
    why: A query with the ending -nál or -tól finds the bare noun.
    document: ügyeletes orvos
    match: [orvosnál, orvostól]

  - id: final-vowel-lengthens
    since: 2
    why: A final a becomes á before an ending.
    document: almát a táskában
    match: [alma, táska]

  - id: inflected-capitals
    since: 2
    why: Endings are recognised only after lowercasing, which has to cover accented capitals.
    document: ÚJ HÁZAKRÓL
    match: [ház, házak]

  - id: assimilated-instrumental
    since: 2
    why: The v of the ending -val turns into the last consonant of the stem.
    document: utazás vonattal
    match: [vonat]

  - id: stem-changes
    since: 2
    why: Some nouns add v or drop a vowel before an ending.
    level: should
    document: lovak és tükrök
    match: [ló, tükör]

  - id: unrelated-words
    since: 2
    why: Words that only begin alike must not be merged by a stemmer or by truncation.
    document: kalap, kerék és szalonna
    no_match: [kalács, kereszt, szalag]
