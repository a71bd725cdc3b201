trap: tokens
lang: ka
cases:
  - id: quotes-and-hyphen
    since: 2
    why: "Low quotation marks and a hyphen separate words and digits."
    document: "„დინამო“, ქუთაისი-ბათუმი, 2019-ში"
    match: ["დინამო", "ბათუმი", "2019"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "მოდელი RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>ტელეფონი</span>&nbsp;მოდელი"
    match: ["ტელეფონი"]
    no_match: ["span", "nbsp"]
