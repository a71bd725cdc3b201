trap: stop-words
lang: ne
cases:
  - id: extra-conjunction
    since: 2
    why: "A conjunction in the query must not become required."
    level: should
    document: "दाल भात"
    match: ["दाल र भात", "दाल अनि भात"]

  - id: phrase-across-conjunction
    since: 2
    why: "A phrase keeps its conjunction and the order of the nouns around it."
    mode: phrase
    document: "शिक्षा र स्वास्थ्य सेवा"
    match: ["शिक्षा र स्वास्थ्य"]
    no_match: ["स्वास्थ्य र शिक्षा"]
