trap: tokens
lang: hi
cases:
  - id: hyphenated-pair
    since: 2
    why: "The words of a hyphenated pair are searched alone or with a space."
    document: "माता-पिता की सहमति"
    match: ["पिता", "माता पिता"]

  - id: lakh-separators
    since: 2
    why: "A number grouped in lakhs is typed without its commas."
    level: should
    document: "इनाम ₹1,50,000"
    match: ["150000", "1,50,000"]
