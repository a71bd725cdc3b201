trap: typeahead
lang: bg
cases:
  - id: past-the-stem
    since: 2
    why: "Each keystroke must keep the hit, also inside the article that a stemmer removes."
    document: "корици на книгите"
    prefixes: "книгите"
