trap: inflection
lang: lv
cases:
  - id: masculine-cases
    since: 2
    why: "A noun in -s changes its ending with every case."
    document: "jauns dators"
    match: ["datora", "datoru", "datoriem"]

  - id: macron-endings-in-capitals
    since: 2
    why: "The endings -ās and -ām must be lowercased and stemmed before their macron is folded away."
    document: "LATVIJAS SKOLĀS"
    match: ["skola", "skolām", "Latvijā"]

  - id: palatalisation
    since: 2
    why: "The genitive plural palatalises the last consonant of the stem."
    level: should
    document: "brāļu kapi"
    match: ["brālis"]

  - id: shared-first-letters
    since: 2
    why: "A park is not a parquet floor, nor a map a potato, nor a bank a banquet."
    document: "parkets, kartupelis, bankets"
    no_match: ["parks", "karte", "banka"]
