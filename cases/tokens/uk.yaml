trap: tokens
lang: uk
cases:
  - id: hyphenated-name
    since: 2
    why: "Each part of a hyphenated name is a word, and guillemets are no part of it."
    document: "готель «Надія», Івано-Франківськ"
    match: ["надія", "франківськ", "Івано Франківськ"]

  - id: apostrophe-omitted
    since: 2
    why: "The apostrophe is hard to find on the Ukrainian layout and gets left out."
    level: should
    document: "комп’ютер для сім’ї"
    match: ["компютер", "сімї"]

  - id: apostrophe-does-not-split
    since: 2
    why: "The apostrophe stands inside a word, so what follows it is no word of its own."
    level: should
    document: "пам’ять і під’їзд"
    match: ["під’їзд"]
    no_match: ["їзд"]

  - id: number-sign-and-slash
    since: 2
    why: "The number sign and a slash separate words and numbers."
    document: "наказ №352: купівля/продаж"
    match: ["352", "продаж"]
    no_match: ["353"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "модель RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>телефон</span>&nbsp;модель"
    match: ["телефон"]
    no_match: ["span", "nbsp"]
