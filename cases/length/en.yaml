trap: length
lang: en
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word after the first few hundred characters is still indexed.
    filler: "We talked about many things during our long walk home."
    filler_length: 400
    document: The lighthouse closes soon.
    match: [lighthouse]

  - id: late-in-an-article
    since: 2
    why: A word after the first thousand words is still indexed.
    filler: "We talked about many things during our long walk home."
    filler_length: 12000
    document: Bring a waterproof jacket.
    match: [waterproof jacket]

  - id: late-in-a-book
    since: 2
    why: A word after the first ten thousand tokens is still indexed.
    filler: "We talked about many things during our long walk home."
    filler_length: 90000
    document: Appendix on beekeeping.
    match: [beekeeping]

  - id: very-long-word
    since: 2
    why: A word longer than the usual n-gram and token length limits still finds itself.
    document: antidisestablishmentarianism explained
    match: [antidisestablishmentarianism]

  - id: long-words-differ-late
    since: 2
    why: Two long words can share their first twelve letters and mean different things.
    document: immunohistochemistry report
    no_match: [immunohistocompatibility]

  - id: short-words
    since: 2
    why: A word of one or two letters can carry the whole meaning of a query.
    document: UX course in R
    match: [ux, R]
    no_match: [Q]

  - id: neighbouring-years
    since: 2
    why: A number that differs by one digit is another number and not a typo.
    document: annual accounts 2023
    match: ["2023"]
    no_match: ["2024"]

  - id: long-number
    since: 2
    why: Every digit of a tracking number counts, up to the last.
    document: parcel 940011120255
    match: ["940011120255"]
    no_match: ["940011120256"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "page 6"
    match: ["6"]
