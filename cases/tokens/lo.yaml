trap: tokens
lang: lo
cases:
  - id: slash-and-latin
    since: 2
    why: "A slash or a Latin word ends a Lao word without any space."
    document: "ຂາຍ/ເຊົ່າລົດToyota"
    match: ["ຂາຍ", "toyota"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "ລຸ້ນ RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>ໂທລະສັບ</span>&nbsp;ລຸ້ນ"
    match: ["ໂທລະສັບ"]
    no_match: ["span", "nbsp"]
