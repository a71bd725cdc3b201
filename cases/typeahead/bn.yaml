trap: typeahead
lang: bn
cases:
  - id: each-prefix-of-plural
    since: 2
    why: "Every syllable typed must keep the hit, past the stem and into the plural ending."
    document: "হাসপাতালগুলোতে ভিড়"
    prefixes: "হাসপাতালগুলোতে"

  - id: shared-first-letters
    since: 2
    why: "A word that only starts like another is not its prefix."
    mode: prefix
    document: "বিমানবন্দর সড়ক"
    match: ["বিমা", "বিমানব"]
    no_match: ["বিমল"]
