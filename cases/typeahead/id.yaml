trap: typeahead
lang: id
cases:
  - id: last-word-unfinished
    since: 2
    why: Only the last word of the query is unfinished, and all its letters count.
    mode: prefix
    document: sepeda motor bekas
    match: [sepeda mo, sepeda motor bek]
    no_match: [sepeda mob]

  - id: past-the-stem
    since: 2
    why: A half-typed word begins with a prefix that the stem in the index has lost.
    document: biaya pengiriman
    prefixes: pengiriman

  - id: past-twenty-letters
    since: 2
    why: Typing on past the longest n-gram must not lose the word.
    mode: prefix
    document: laporan pertanggungjawabannya
    match: [pertanggungjawab, PERTANGGUNGJAWABANNYA]
    no_match: [pertanian]
