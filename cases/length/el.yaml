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
