trap: tokens
lang: vi
cases:
  - id: decree-number
    since: 2
    why: A decree is cited by parts that slashes and a hyphen join.
    document: Nghị định 100/2019/NĐ-CP
    match: [nghị định 100, "2019"]
    no_match: [nghị định 101]

  - id: abbreviation-with-point
    since: 2
    why: The abbreviation of a city is typed with a point, with a space or solid.
    level: should
    document: TP.HCM
    match: [hcm, tphcm]

  - id: thousands-point
    since: 2
    why: A price has points between its thousands and the currency letter attached.
    level: should
    document: giá 350.000đ
    match: ["350000"]

  - id: html-entity
    since: 2
    why: Web editors store the letters that Latin-1 has as entities.
    level: should
    document: "<p>C&agrave; ph&ecirc; sữa</p>"
    match: [cà phê]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "mẫu RX750"
    match: ["RX750"]
    no_match: ["RX580"]
