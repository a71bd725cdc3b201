trap: typeahead
lang: mr
cases:
  - id: each-prefix-with-suffix
    since: 2
    why: "Every syllable typed must keep the hit, past the stem and into the case suffix."
    document: "महानगरपालिकेच्या निवडणुका"
    prefixes: "महानगरपालिकेच्या"

  - id: shared-first-letters
    since: 2
    why: "A word that only starts like another is not its prefix."
    mode: prefix
    document: "विमानतळ रस्ता"
    match: ["विमा"]
    no_match: ["विमल"]
