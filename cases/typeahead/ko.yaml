trap: typeahead
lang: ko
cases:
  - id: each-prefix-with-particles
    since: 2
    why: "Every syllable typed must keep the hit, past the noun and into its particles."
    document: "고속버스터미널에서는 금연"
    prefixes: "고속버스터미널에서는"

  - id: shared-first-syllables
    since: 2
    why: "A word that only starts like another is not its prefix."
    mode: prefix
    document: "주민등록증 발급"
    match: ["주민등"]
    no_match: ["주민센"]
