trap: compounds
lang: fi
cases:
  - id: two-parts
    why: Finnish writes a compound as one word, often with its first part unchanged.
    document: kahvikuppi
    match: [kahvi, kuppi]
    no_match: [teekuppi]

  - id: genitive-first-part
    why: A first part in the genitive can change its stem, as käsi does in kädenjälki.
    level: should
    document: kädenjälki
    match: [käsi, jälki]

  - id: hyphen-between-equal-vowels
    why: A hyphen separates the parts where the same vowel ends one and starts the next.
    document: linja-auto
    match: [auto, linja, linja auto]
