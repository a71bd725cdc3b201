trap: tokens
lang: fi
cases:
  - id: punctuation-and-slash
    since: 2
    why: A slash or a bracket ends a word.
    document: osto/myynti (Tampere)!
    match: [myynti, Tampere]

  - id: colon-before-ending
    since: 2
    why: An abbreviation takes its case ending after a colon.
    level: should
    document: EU:n jäsen
    match: [EU]

  - id: grouped-digits
    since: 2
    why: Thousands are grouped with a space that searchers leave out.
    level: should
    document: hinta 18 900 euroa
    match: ["18900"]
