trap: tokens
lang: ru
cases:
  - id: hyphenated-name
    since: 2
    why: "Each part of a hyphenated name is a word, and guillemets are no part of it."
    document: "поезд «Сапсан» Москва—Санкт-Петербург"
    match: ["сапсан", "петербург", "Санкт Петербург"]

  - id: number-sign-and-slash
    since: 2
    why: "The number sign and a slash separate words and numbers."
    document: "приказ №417: приём/увольнение"
    match: ["417", "увольнение"]
    no_match: ["418"]

  - id: number-and-unit
    since: 2
    why: "A unit is written against its number or apart, and the decimal comma is also typed as a point."
    level: should
    document: "кабель 220В, 1,5 метра"
    match: ["220 В", "1.5 метра"]

  - id: html-entities
    since: 2
    why: "Markup and the entities for guillemets and a fixed space are not text."
    level: should
    document: "<b>Журнал</b>&nbsp;&laquo;Огонёк&raquo;"
    match: ["журнал огонёк"]
    no_match: ["laquo"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "модель RX750"
    match: ["RX750"]
    no_match: ["RX580"]
