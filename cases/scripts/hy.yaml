trap: scripts
lang: hy
cases:
  - id: capitals
    since: 2
    why: "Armenian has capitals, which ASCII lowercasing leaves alone."
    document: "ՀԱՅԱՍՏԱՆ Գյումրի"
    match: ["հայաստան", "գյումրի"]

  - id: ech-yiwn-ligature
    since: 2
    why: "The letter և is written ԵՎ in capitals and is also typed as եւ."
    level: should
    document: "Երևան"
    match: ["ԵՐԵՎԱՆ", "Երեւան"]

  - id: question-mark-inside-word
    since: 2
    why: "The question mark is written over the stressed vowel, inside the word."
    level: should
    document: "Ինչպե՞ս վճարել"
    match: ["ինչպես վճարել"]
