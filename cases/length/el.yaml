trap: length
lang: el
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "Σήμερα το πρωί έβρεχε λίγο, έπειτα βγήκε ήλιος."
    filler_length: 400
    document: "Εγγύηση κατασκευαστή"
    match: ["εγγύηση"]

  - id: very-late-word
    since: 2
    why: "A word past the first thousand of a document is still indexed."
    filler: "Σήμερα το πρωί έβρεχε λίγο, έπειτα βγήκε ήλιος."
    filler_length: 12000
    document: "Υπογραφή λογιστή"
    match: ["υπογραφή"]

  - id: long-word
    since: 2
    why: "A word of over twenty letters is found whole, and is not another with the same beginning."
    document: "ηλεκτροεγκεφαλογράφημα ασθενούς"
    match: ["ηλεκτροεγκεφαλογράφημα"]
    no_match: ["ηλεκτροκαρδιογράφημα"]

  - id: short-words
    since: 2
    why: "Two-letter nouns and single digits carry meaning."
    document: "γη, τεύχος 3"
    match: ["γη", "τεύχος 3"]
    no_match: ["τεύχος 4"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "σελίδα 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "τηλέφωνο 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
