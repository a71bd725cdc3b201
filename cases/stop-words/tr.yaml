trap: stop-words
lang: tr
cases:
  - id: english-stop-words
    since: 2
    why: The nouns at (horse), it (dog) and not (note) are stop words only in English.
    document: at ve it için not
    match: [at, it, not]

  - id: folds-to-an-english-stop-word
    since: 2
    why: Folded, iş (work), aş (food) and ön (front) look like English stop words.
    document: iş, aş ve ön kapı
    match: [iş, aş, ön]

  - id: water-is-not-a-pronoun
    since: 2
    why: Only the cedilla separates su (water) from the stop word şu.
    document: soğuk su
    match: [su, SU]

  - id: numerals-on-the-turkish-list
    since: 2
    why: Stop lists hold numerals, although yüz is also a face and altı (six) tells a quantity.
    level: should
    document: yüz kremi, altı adet
    match: [yüz, altı]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required, whatever its letters or case.
    level: should
    document: çay kahve fincan
    match: [çay ve kahve, kahve için fincan, ÇAY İLE KAHVE, KAHVE İÇİN FİNCAN]

  - id: phrase-across-conjunction
    since: 2
    why: A phrase runs across a conjunction and keeps its order.
    mode: phrase
    document: Suç ve Ceza romanı
    match: [suç ve ceza]
    no_match: [ceza ve suç]
