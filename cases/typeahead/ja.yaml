trap: typeahead
lang: ja
cases:
  - id: each-prefix-of-loanword
    since: 2
    why: "Every prefix of a loanword must find it, also one that ends in a small kana or a long-vowel mark."
    document: "スマートウォッチの充電"
    prefixes: "スマートウォッチ"

  - id: each-prefix-of-polite-verb
    since: 2
    why: "A half-typed verb runs past the stem that a lemmatiser keeps."
    level: should
    document: "商品が届きません"
    prefixes: "届きません"

  - id: shared-first-kana
    since: 2
    why: "A loanword that only starts like another is not its prefix."
    mode: prefix
    document: "パスワードの変更"
    match: ["パスワ"]
    no_match: ["パスポ"]
