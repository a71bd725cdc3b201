trap: accents
lang: de
cases:
  - id: sharp-s-typed-as-ss
    why: Swiss spelling and foreign keyboards write ss for ß.
    document: große Straße
    match: [grosse, strasse, grosse strasse]

  - id: sharp-s-in-capitals
    why: The capital of ß is SS, which case folding brings back together and lowercasing does not.
    source: Unicode CaseFolding.txt, the entry for U+00DF
    document: GRUSS AUS MEISSEN
    match: [Gruß, Meißen]

  - id: capital-sharp-s
    why: The capital ẞ is a permitted spelling that older case tables lack.
    document: GIEẞEN
    match: [Gießen, GIESSEN, giessen]

  - id: umlaut-typed-bare
    why: On a foreign keyboard the dots of ä, ö and ü are simply left out.
    level: should
    level_in: {1: must}
    document: Bäcker in Köln
    match: [Backer, Koln, backer koln]

  - id: umlaut-typed-with-e
    why: The accepted way to write an umlaut without its dots is ae, oe or ue.
    document: Müller aus Köln
    match: [Mueller, Koeln, mueller koeln]

  - id: umlaut-spelled-out-in-document
    why: Addresses and older systems store ue and oe, and searchers type the umlaut.
    document: Goettingen und Muenchen
    match: [Göttingen, München]

  - id: capital-umlaut
    why: Ä, Ö and Ü start many nouns and lie outside ASCII.
    document: Ärzte in Österreich
    match: [ärzte, österreich, ÄRZTE]

  - id: umlaut-word-first
    why: drücken (press) and drucken (print) are different verbs.
    level: should
    level_in: {1: must}
    document: Taste drücken
    match: [drücken, DRÜCKEN]
    outranks: [Taste drucken]

  - id: sharp-s-word-first
    why: Maße (measurements) is not Masse (mass), though full case folding makes them equal.
    level: should
    document: Maße
    match: [Maße]
    outranks: [Masse]

  - id: oe-is-not-always-an-umlaut
    why: The oe of Poet is two vowels, so rewriting it as an umlaut confuses it with Pot.
    level: should
    document: Poet
    match: [Poet]
    outranks: [Pot]

  - id: prefix-with-umlaut
    why: A prefix that keeps its umlaut must still match an index that folded it.
    mode: prefix
    document: Frühstück
    match: [Früh, fruh, FRÜ]
    no_match: [Frei]
