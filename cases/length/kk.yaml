trap: length
lang: kk
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Біз ұзақ уақыт әртүрлі тақырыптар туралы сөйлестік.
    filler_length: 400
    document: Пойыз Түркістан бағытында жүреді.
    match: [Түркістан]

  - id: long-and-short-words
    since: 2
    why: Words of two letters and of 26 must both survive length limits.
    document: су, қанағаттандырылмағандықтан
    match: [су, қанағаттандырылмағандықтан]
