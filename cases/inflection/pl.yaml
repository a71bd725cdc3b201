trap: inflection
lang: pl
cases:
  - id: masculine-cases
    since: 2
    why: "A masculine noun takes an ending in every case but the nominative."
    document: "naprawa komputerów"
    match: ["komputer", "komputery", "komputerem"]

  - id: ogonek-endings
    since: 2
    why: "The endings -ę and -ą must be stemmed before their ogonek is folded away."
    document: "nowa umowa"
    match: ["umowę", "umową", "umowy"]

  - id: adjective-agreement
    since: 2
    why: "An adjective agrees with its noun in gender, number and case."
    document: "drewniane krzesła"
    match: ["drewniany", "drewnianych", "drewniane krzesło"]

  - id: place-name-in-capitals
    since: 2
    why: "A place name is inflected like any noun, in capitals too."
    document: "NOCLEGI W LONDYNIE DLA STUDENTÓW"
    match: ["Londyn", "student", "NOCLEG"]

  - id: verb-forms
    since: 2
    why: "Person and tense do not make another verb."
    document: "czytamy bajki"
    match: ["czytać", "czytał"]

  - id: stem-alternation
    since: 2
    why: "The locative softens the last consonant, and ó alternates with o."
    level: should
    document: "w mieście, przy drodze do Krakowa"
    match: ["miasto", "droga", "Kraków"]

  - id: shared-first-letters
    since: 2
    why: "A park is not a parquet floor, nor a card a potato, nor a cat a cutlet."
    document: "parkiet, kartofel, kotlet"
    match: ["kotlet"]
    no_match: ["park", "karta", "kot"]
