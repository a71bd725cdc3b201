trap: typeahead
lang: ro
cases:
  - id: past-the-stem
    since: 2
    why: A half-typed word can be longer than the stem that the index holds.
    document: plata facturilor
    prefixes: facturilor

  - id: past-twenty-letters
    since: 2
    why: Typing on past the longest n-gram must not lose the word.
    mode: prefix
    document: excepția neconstituționalității
    match: [neconstituțional, neconstituționalități]
    no_match: [necunoscut]

  - id: capitals-and-bare-prefix
    since: 2
    why: An unfinished word is lowercased and folded as a whole one is.
    mode: prefix
    document: încălțăminte comodă
    match: [ÎNCĂL, incalt]

  - id: inside-a-derivational-suffix
    since: 2
    why: "A word is still being typed halfway through a suffix that a stemmer removes whole."
    mode: prefix
    document: "abonament lunar"
    match: ["abonam", "abonamen"]
