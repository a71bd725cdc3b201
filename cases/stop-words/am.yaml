trap: stop-words
lang: am
cases:
  - id: extra-conjunction
    since: 2
    why: "A conjunction in the query must not become required."
    level: should
    document: "ሻይ ዳቦ"
    match: ["ሻይ እና ዳቦ", "ሻይ ወይም ዳቦ"]
