trap: typeahead
lang: fa
cases:
  - id: each-prefix-of-plural
    since: 2
    why: "Every letter typed must keep the hit, past the stem and into the plural ending."
    document: "وام دانشجویان"
    prefixes: "دانشجویان"

  - id: prefix-with-arabic-letters
    since: 2
    why: "A prefix typed with Arabic kaf or yeh is folded like a whole word."
    mode: prefix
    document: "کیبورد بازی"
    match: ["\u0643\u064Aبو"]
    no_match: ["کیف"]
