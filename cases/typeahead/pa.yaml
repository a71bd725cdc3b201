trap: typeahead
lang: pa
cases:
  - id: each-prefix-of-plural
    since: 2
    why: "Every syllable typed must keep the hit, past the stem and into the plural ending."
    document: "ਯੂਨੀਵਰਸਿਟੀਆਂ ਬੰਦ"
    prefixes: "ਯੂਨੀਵਰਸਿਟੀਆਂ"

  - id: shared-first-letters
    since: 2
    why: "A word that only starts like another is not its prefix."
    mode: prefix
    document: "ਹਸਪਤਾਲ ਖੁੱਲ੍ਹਾ"
    match: ["ਹਸਪ"]
    no_match: ["ਹਸਤੀ"]
