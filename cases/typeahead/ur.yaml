trap: typeahead
lang: ur
cases:
  - id: each-prefix-of-plural
    since: 2
    why: "Every letter typed must keep the hit, past the stem and into the plural ending."
    document: "سرکاری ملازمتوں"
    prefixes: "ملازمتوں"

  - id: shared-first-letters
    since: 2
    why: "A word that only starts like another is not its prefix."
    mode: prefix
    document: "ہسپتال بند"
    match: ["ہسپ", "ہسپتا"]
    no_match: ["ہستی"]
