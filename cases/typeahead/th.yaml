trap: typeahead
lang: th
cases:
  - id: each-prefix-of-word
    since: 2
    why: "A half-typed word is in no dictionary and may be cut differently from the whole."
    level: should
    document: "โทรศัพท์ มือถือ"
    prefixes: "โทรศัพท์"

  - id: shared-first-letters
    since: 2
    why: "A word that only starts like another is not its prefix."
    mode: prefix
    document: "โรงพยาบาล เอกชน"
    match: ["โรง"]
    no_match: ["โรงงาน"]
