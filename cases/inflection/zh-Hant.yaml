trap: inflection
lang: zh-Hant
cases:
  - id: plural-and-aspect
    since: 2
    why: "A noun before the plural 們 and a verb before the aspect suffix 過 are searched bare."
    document: "孩子們體驗過陶藝"
    match: ["孩子", "體驗"]
    no_match: ["體育"]
