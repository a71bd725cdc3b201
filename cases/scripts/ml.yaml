trap: scripts
lang: ml
cases:
  - id: chillu-encodings
    since: 2
    why: "A chillu letter has its own code point and an older spelling with a virama and a joiner."
    document: "പാല്\u200D മീന്\u200D"
    match: ["പാൽ", "മീൻ"]

  - id: two-part-vowel
    since: 2
    why: "The vowel o surrounds its consonant and can be stored as one code point or as its two halves."
    document: "ക\u0D46\u0D3Eച്ചി ക\u0D47\u0D3Eടതി"
    match: ["കൊച്ചി", "കോടതി"]

  - id: vowel-signs-are-not-accents
    since: 2
    why: "Mountain and garland differ only in a vowel sign."
    document: "വലിയ മല"
    match: ["മല"]
    no_match: ["മാല"]
