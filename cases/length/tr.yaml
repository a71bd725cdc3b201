trap: length
lang: tr
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Uzun süre çeşitli konular hakkında konuştuk.
    filler_length: 400
    document: Feribot Bozcaada yolunda.
    match: [feribot, Bozcaada]

  - id: late-in-a-long-text
    since: 2
    why: A word that comes after more than a thousand others must still be indexed.
    filler: Uzun süre çeşitli konular hakkında konuştuk.
    filler_length: 12000
    document: Bir leylek Manyas üzerinde uçuyor.
    match: [leylek, Manyas]

  - id: very-long-words
    since: 2
    why: Chains of suffixes make ordinary words of more than 25 letters.
    document: gerçekleştirilemeyeceğinden değerlendirebileceklerimizden
    match: [gerçekleştirilemeyeceğinden, değerlendirebileceklerimizden]

  - id: two-letter-words
    since: 2
    why: Meat, flour and rope are whole words of two letters.
    document: et, un ve ip
    match: [et, un, ip]

  - id: single-letter-and-digits
    since: 2
    why: One letter, or a single digit of a number, can carry the whole meaning.
    document: B vitamini, sefer 2746
    match: [B vitamini, "2746"]
    no_match: [C vitamini, "2747"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "sayfa 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "telefon 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
