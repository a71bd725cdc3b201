trap: length
lang: az
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: Uzun müddət müxtəlif mövzular haqqında danışdıq.
    filler_length: 12000
    document: Qatar Lənkəran istiqamətində gedir.
    match: [Lənkəran]

  - id: long-and-short-words
    since: 2
    why: Words of two letters and of 22 must both survive length limits.
    document: su təchizatının təkmilləşdirilməsindən
    match: [su, təkmilləşdirilməsindən]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "səhifə 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
