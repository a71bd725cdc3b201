trap: typeahead
lang: vi
cases:
  - id: letter-by-letter
    since: 2
    why: Each letter typed, with its marks, must keep the word in the results.
    document: khuyến mãi lớn
    prefixes: khuyến

  - id: second-syllable-unfinished
    since: 2
    why: The last syllable of a word is unfinished, and may be bare or in capitals.
    mode: prefix
    document: điện thoại cũ
    match: [điện th, dien tho, ĐIỆN THOẠ]
    no_match: [điện tr]
