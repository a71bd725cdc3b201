trap: typeahead
lang: ms
cases:
  - id: past-the-stem
    since: 2
    why: A half-typed word begins with a prefix that the root does not have.
    document: borang permohonan
    prefixes: permohonan

  - id: past-fifteen-letters
    since: 2
    why: Typing on past the longest n-gram must not lose the word.
    mode: prefix
    document: dasar pengantarabangsaan
    match: [pengantarabangsa, PENGANTARABANGSAA]
    no_match: [pengangkutan]

  - id: last-word-unfinished
    since: 2
    why: Only the last word of the query is unfinished, and all its letters count.
    mode: prefix
    document: nasi lemak bungkus
    match: [nasi le, nasi lemak bung]
    no_match: [nasi lemang]
