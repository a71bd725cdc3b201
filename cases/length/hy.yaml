trap: length
lang: hy
cases:
  - id: late-in-a-long-text
    since: 2
    why: "A word after the first thousand is lost where an index keeps only a document's start."
    filler: "Այսօր առավոտյան անձրև էր գալիս, հետո պարզվեց։"
    filler_length: 12000
    document: "Արտադրողի երաշխիք"
    match: ["երաշխիք"]

  - id: long-and-short
    since: 2
    why: "A long everyday word and a two-letter one are both searchable."
    document: "էշ, գյուղատնտեսություն"
    match: ["գյուղատնտեսություն", "էշ"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "էջ 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "հեռախոս 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
