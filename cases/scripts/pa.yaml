trap: scripts
lang: pa
cases:
  - id: vowel-typed-in-two-parts
    since: 2
    why: "An independent vowel gets typed as a carrier plus a sign, which no Unicode normal form joins."
    document: "\u0A05\u0A3Eਲੂ \u0A72\u0A3Fਨਾਮ \u0A73\u0A41ਮਰ"
    match: ["ਆਲੂ", "ਇਨਾਮ", "ਉਮਰ"]

  - id: precomposed-nukta
    since: 2
    why: "The letters with a dot below have single code points too, which every normal form takes apart."
    document: "\u0A36ਹਿਰ \u0A5Bਮੀਨ"
    match: ["ਸ਼ਹਿਰ", "ਜ਼ਮੀਨ"]

  - id: nukta-omitted
    since: 2
    why: "The dot for borrowed sounds is often left out."
    level: should
    document: "ਫ਼ਸਲ ਖ਼ਬਰ"
    match: ["ਫਸਲ", "ਖਬਰ"]

  - id: vowel-signs-are-not-accents
    since: 2
    why: "Heart, lentils and party differ only in their vowel signs."
    document: "ਦਿਲ ਟੁੱਟਿਆ"
    match: ["ਦਿਲ"]
    no_match: ["ਦਾਲ", "ਦਲ"]

  - id: addak-ranks
    since: 2
    why: "The doubling sign tells a leaf from an address, so the typed word comes first."
    level: should
    document: "ਹਰਾ ਪੱਤਾ"
    match: ["ਪੱਤਾ"]
    outranks: ["ਨਵਾਂ ਪਤਾ"]

  - id: gurmukhi-digits
    since: 2
    why: "Gurmukhi and ASCII digits write the same numbers."
    document: "ਸਾਲ ੧੬੯੯"
    match: ["1699", "੧੬੯੯"]
    no_match: ["1966"]

  - id: tippi-and-bindi
    since: 2
    why: "The two nasal signs sound the same and get typed for each other."
    level: should
    document: "ਮੂੰਗਫਲੀ ਮਹਿੰਗੀ"
    match: ["ਮੂਂਗਫਲੀ", "ਮਹਿਂਗੀ"]

  - id: subjoined-letter
    since: 2
    why: "The virama joins a subjoined letter to its word, which must not be cut there."
    document: "ਪ੍ਰੇਮ ਕਹਾਣੀ"
    match: ["ਪ੍ਰੇਮ", "ਪ੍ਰੇਮ ਕਹਾਣੀ"]
