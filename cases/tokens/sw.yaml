trap: tokens
lang: sw
cases:
  - id: apostrophe-is-part-of-a-letter
    since: 2
    why: The apostrophe in ng' belongs to the letter, in either shape and either case.
    document: ng'ombe wa maziwa
    match: [ng'ombe, NG'OMBE, ng’ombe]

  - id: apostrophe-omitted
    since: 2
    why: Searchers often leave the apostrophe of ng' out.
    level: should
    document: safari ya ng'ambo
    match: [ngambo]

  - id: punctuation-and-hyphen
    since: 2
    why: A hyphen, a slash and a bracket each end a word.
    document: Lipa kwa M-Pesa (Nairobi/Mombasa)!
    match: [M-Pesa, pesa, Mombasa]

  - id: grouped-digits
    since: 2
    why: The comma that groups thousands is usually left out of a query.
    level: should
    document: shilingi 15,000
    match: ["15000"]

  - id: abbreviated-title
    since: 2
    why: The full stop of an abbreviation is optional in a query.
    document: Dkt. Mwangi, S.L.P. 3021
    match: [Dkt Mwangi, "3021"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "modeli RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>simu</span>&nbsp;modeli"
    match: ["simu"]
    no_match: ["span", "nbsp"]
