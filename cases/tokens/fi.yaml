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

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "malli RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>puhelin</span>&nbsp;malli"
    match: ["puhelin"]
    no_match: ["span", "nbsp"]
