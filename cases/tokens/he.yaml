trap: tokens
lang: he
cases:
  - id: slash-and-brackets
    since: 2
    why: "A slash, brackets and a question mark separate Hebrew words."
    document: "קנייה/מכירה (משומש)?"
    match: ["מכירה", "קנייה", "משומש"]

  - id: gender-slash
    since: 2
    why: "Adverts add the feminine ending after a slash."
    document: "דרוש/ה מלצר/ית"
    match: ["מלצר", "דרוש מלצר"]

  - id: shekel-sign-and-thousands
    since: 2
    why: "The shekel sign stands against the number, whose comma is seldom typed."
    level: should
    document: "מחיר ₪2,490"
    match: ["2490", "2,490"]

  - id: dotted-abbreviation
    since: 2
    why: "Some abbreviations are written with dots and typed without."
    level: should
    document: "צילום ת.ז. בתוקף"
    match: ["תז"]

  - id: product-code
    since: 2
    why: "A hyphenated code in Hebrew text is found whole, in either case."
    document: "מקרר דגם RT-380"
    match: ["RT-380", "rt-380"]
    no_match: ["RT-830"]

  - id: html-quote-entity
    since: 2
    why: "HTML stores the quotation mark of an acronym as an entity."
    level: should
    document: "<b>כולל</b> מע&quot;מ"
    match: ["מע\"מ", "כולל"]
    no_match: ["quot"]

  - id: number-against-word
    since: 2
    why: "A number is often typed against the word that it counts."
    level: should
    document: "דירת 4חדרים, 90מטר"
    match: ["4 חדרים", "90 מטר", "חדרים"]

  - id: hashtag-underscore
    since: 2
    why: "Hebrew hashtags join their words with underscores."
    level: should
    document: "#שבת_שלום"
    match: ["שבת שלום", "שלום"]

  - id: date-and-range
    since: 2
    why: "A date stays searchable as typed, and a hyphen separates the ends of a range."
    document: "פתוח ראשון-חמישי מתאריך 14.3.2024"
    match: ["חמישי", "14.3.2024"]
    no_match: ["15.3.2024"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "דגם RX750"
    match: ["RX750"]
    no_match: ["RX580"]
