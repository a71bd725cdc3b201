trap: tokens
lang: my
cases:
  - id: section-marks
    since: 2
    why: "The Burmese comma and full stop touch the word before them and are no part of it."
    document: "ရန်ကုန်၊ပဲခူး။"
    match: ["ရန်ကုန်", "ပဲခူး"]
