trap: typeahead
lang: es
cases:
  - id: past-the-stem
    since: 2
    why: A half-typed word can be longer than the stem that the index holds.
    document: lavadoras baratas
    prefixes: lavadoras

  - id: past-twenty-letters
    since: 2
    why: Typing on past the longest n-gram must not lose the word.
    mode: prefix
    document: consulta de otorrinolaringología
    match: [otorrinolaringol, otorrinolaringología]

  - id: inside-a-derivational-suffix
    since: 2
    why: "A word is still being typed halfway through a suffix that a stemmer removes whole."
    mode: prefix
    document: "aprende rápidamente"
    match: ["rápidam", "rápidamen"]
