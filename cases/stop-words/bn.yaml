trap: stop-words
lang: bn
cases:
  - id: extra-function-word
    since: 2
    why: "A conjunction or postposition in the query must not become required."
    level: should
    document: "চাল ডাল দাম"
    match: ["চাল ও ডাল", "চাল এবং ডাল"]

  - id: content-words-on-stop-list
    since: 2
    why: "Work and answer are nouns, although a common Bengali stop list holds them."
    level: should
    document: "কাজ প্রশ্ন উত্তর"
    match: ["কাজ", "উত্তর"]

  - id: phrase-across-postposition
    since: 2
    why: "A phrase keeps its postposition and the order of the nouns around it."
    mode: phrase
    document: "ঢাকা থেকে সিলেট বাস"
    match: ["ঢাকা থেকে সিলেট"]
    no_match: ["সিলেট থেকে ঢাকা"]
