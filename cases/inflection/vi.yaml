trap: inflection
lang: vi
cases:
  - id: no-endings-to-remove
    since: 2
    why: Vietnamese does not inflect, so a stemmer that cuts final letters only merges different words.
    document: tháng, bánh, sáng
    no_match: [than, bán, sán]
