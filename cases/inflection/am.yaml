trap: inflection
lang: am
cases:
  - id: plural-and-article
    since: 2
    why: "The plural and the article change the last letter of the noun."
    level: should
    document: "ቤቶች ልጁ"
    match: ["ቤት", "ልጅ"]

  - id: attached-prepositions
    since: 2
    why: "Prepositions are written onto the front of the noun."
    level: should
    document: "የኢትዮጵያ ቡና በጅማ"
    match: ["ኢትዮጵያ", "ጅማ"]

  - id: only-looks-prefixed
    since: 2
    why: "The first letter of these nouns is no preposition, and cutting it merges maize with roasted grain."
    document: "በቆሎ ከበሮ"
    match: ["በቆሎ"]
    no_match: ["ቆሎ"]
