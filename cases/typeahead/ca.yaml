trap: typeahead
lang: ca
cases:
  - id: past-the-stem
    since: 2
    why: A half-typed word can be longer than the stem that the index holds.
    document: botigues obertes
    prefixes: botigues

  - id: inside-a-derivational-suffix
    since: 2
    why: "A word is still being typed halfway through a suffix that a stemmer removes whole."
    mode: prefix
    document: "abonament anual"
    match: ["abonam", "abonamen"]
