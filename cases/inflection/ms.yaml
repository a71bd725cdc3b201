trap: inflection
lang: ms
cases:
  - id: particle-endings
    since: 2
    why: The particles -lah and -kah are written as part of the word.
    level: should
    document: cubalah, bolehkah
    match: [cuba, boleh]

  - id: possessive-endings
    since: 2
    why: Possessive pronouns are written as endings on the noun.
    level: should
    document: keretanya dan kasutku
    match: [kereta, kasut]

  - id: active-and-passive
    since: 2
    why: The prefixes meN- and di- mark the voice of one verb.
    level: should
    document: membayar dan dihantar
    match: [bayar, dibayar, hantar]

  - id: affix-in-query
    since: 2
    why: A verb with its affixes finds the bare root.
    level: should
    document: cari, jalan, guna
    match: [mencari, berjalan, digunakan]

  - id: inflected-capitals
    since: 2
    why: Affixes in capitals have to be lowercased before a stemmer can see them.
    level: should
    document: TIKETNYA DIBATALKAN
    match: [tiket, batal]

  - id: reduplicated-plural
    since: 2
    why: The plural repeats the noun after a hyphen.
    document: murid-murid
    match: [murid]

  - id: nasal-replaces-consonant
    since: 2
    why: The prefix meN- swallows the s, p or t that begins a root.
    level: should
    document: menyewa, memandu, menolong
    match: [sewa, pandu, tolong]

  - id: shared-first-letters
    since: 2
    why: Bicycle, chair and slipper only begin like wash, loss and blanket.
    document: basikal kerusi selipar
    no_match: [basuh, kerugian, selimut]
