trap: length
lang: ru
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "Сегодня утром шёл тихий дождь, потом выглянуло солнце."
    filler_length: 400
    document: "Гарантия производителя"
    match: ["гарантия"]

  - id: very-late-word
    since: 2
    why: "A word past the first thousand of a document is still indexed."
    filler: "Сегодня утром шёл тихий дождь, потом выглянуло солнце."
    filler_length: 12000
    document: "Расписание электричек"
    match: ["расписание"]

  - id: past-ten-thousand-tokens
    since: 2
    why: "A word past the first ten thousand tokens of a document is still indexed."
    filler: "Сегодня утром шёл тихий дождь, потом выглянуло солнце."
    filler_length: 90000
    document: "Подпись бухгалтера"
    match: ["бухгалтера"]

  - id: long-word
    since: 2
    why: "A word of over thirty letters is found whole, and is not its neighbour with the same first twenty."
    document: "рентгеноэлектрокардиографический метод"
    match: ["рентгеноэлектрокардиографический"]
    no_match: ["рентгеноэлектрокардиостимулятор"]

  - id: short-words
    since: 2
    why: "Two-letter nouns and single digits carry meaning."
    document: "юг, корпус 7"
    match: ["юг", "корпус 7"]
    no_match: ["корпус 8"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "страница 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "телефон 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
