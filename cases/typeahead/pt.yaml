trap: typeahead
lang: pt
cases:
  - id: past-the-stem
    since: 2
    why: A half-typed word can be longer than the stem that the index holds.
    document: pagamentos pendentes
    prefixes: pagamentos

  - id: past-twenty-letters
    since: 2
    why: Typing on past the longest n-gram must not lose the word.
    mode: prefix
    document: médico otorrinolaringologista
    match: [otorrinolaringol, otorrinolaringologist]
    no_match: [otomano]

  - id: capitals-and-bare-prefix
    since: 2
    why: An unfinished word is lowercased and folded as a whole one is.
    mode: prefix
    document: açúcar mascavo
    match: [AÇÚ, acuc]

  - id: inside-a-derivational-suffix
    since: 2
    why: "A word is still being typed halfway through a suffix that a stemmer removes whole."
    mode: prefix
    document: "baixe gratuitamente"
    match: ["gratuitam", "gratuitamen"]
