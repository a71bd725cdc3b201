trap: typeahead
lang: zh-Hans
cases:
  - id: each-prefix-of-term
    since: 2
    why: "Every character typed of a long term must keep the hit."
    document: "高速公路收费站暂停通行"
    prefixes: "高速公路收费站"

  - id: each-prefix-of-name
    since: 2
    why: "A prefix of a transliterated name is no dictionary word, yet must find it."
    document: "陀思妥耶夫斯基的作品"
    prefixes: "陀思妥耶夫斯基"

  - id: latin-prefix-in-run
    since: 2
    why: "A half-typed Latin word inside a run is found in either case."
    mode: prefix
    document: "支持Bluetooth连接"
    match: ["blue", "BLUET", "支持 blu"]
    no_match: ["blur"]

  - id: shared-first-characters
    since: 2
    why: "A longer query that only starts like the word is not its prefix."
    mode: prefix
    document: "信用卡还款"
    match: ["信用", "信用卡还"]
    no_match: ["信用社", "信封"]
