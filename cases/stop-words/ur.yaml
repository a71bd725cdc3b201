trap: stop-words
lang: ur
cases:
  - id: extra-postposition
    since: 2
    why: "A postposition in the query must not become required."
    level: should
    document: "کراچی ہوٹل کرایہ"
    match: ["کراچی میں ہوٹل", "ہوٹل کا کرایہ", "کراچی کے ہوٹل"]

  - id: noun-spelled-like-postposition
    since: 2
    why: "The word for a feather is spelled like the postposition on."
    level: should
    document: "مور کا پر"
    match: ["پر"]

  - id: phrase-across-postposition
    since: 2
    why: "A phrase keeps its postposition and the order of the nouns around it."
    mode: phrase
    document: "ملتان سے پشاور ٹرین"
    match: ["ملتان سے پشاور"]
    no_match: ["پشاور سے ملتان"]
