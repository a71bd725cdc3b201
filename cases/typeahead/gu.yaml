trap: typeahead
lang: gu
cases:
  - id: each-prefix-with-suffixes
    since: 2
    why: "Every syllable typed must keep the hit, past the stem and into the suffixes."
    document: "નગરપાલિકાઓમાં ચૂંટણી"
    prefixes: "નગરપાલિકાઓમાં"

  - id: shared-first-letters
    since: 2
    why: "A word that only starts like another is not its prefix."
    mode: prefix
    document: "દવાખાનું બંધ"
    match: ["દવા", "દવાખા"]
    no_match: ["દવે"]
