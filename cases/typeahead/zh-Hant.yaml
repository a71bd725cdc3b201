trap: typeahead
lang: zh-Hant
cases:
  - id: each-prefix-of-term
    since: 2
    why: "Every character typed of a long term must keep the hit."
    document: "綜合所得稅申報期限"
    prefixes: "綜合所得稅申報"

  - id: shared-first-characters
    since: 2
    why: "A query that only starts like the word is not its prefix."
    mode: prefix
    document: "悠遊卡儲值"
    match: ["悠遊"]
    no_match: ["悠閒"]
