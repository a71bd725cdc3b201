trap: length
lang: fi
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word after the first few hundred characters is still indexed.
    filler: "Puhuimme eilen pitkään ja lähdimme sitten kotiin."
    filler_length: 400
    document: Saaressa on majakka.
    match: [majakka]

  - id: late-in-an-article
    since: 2
    why: A word after the first thousand words is still indexed.
    filler: "Puhuimme eilen pitkään ja lähdimme sitten kotiin."
    filler_length: 12000
    document: Muista sateenvarjo.
    match: [sateenvarjo]

  - id: very-long-word
    since: 2
    why: A word of thirty letters has to survive token length limits.
    document: uusi elintarviketurvallisuusvirasto
    match: [elintarviketurvallisuusvirasto]

  - id: short-word-and-digits
    since: 2
    why: The noun yö (night) and a room number are words, however short.
    document: yö hotellissa, huone 214
    match: [yö, "214"]
    no_match: ["215"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "sivu 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "puhelin 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
