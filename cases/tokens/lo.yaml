trap: tokens
lang: lo
cases:
  - id: slash-and-latin
    since: 2
    why: "A slash or a Latin word ends a Lao word without any space."
    document: "ຂາຍ/ເຊົ່າລົດToyota"
    match: ["ຂາຍ", "toyota"]
