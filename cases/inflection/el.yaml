trap: inflection
lang: el
cases:
  - id: masculine-cases
    since: 2
    why: "A noun in -ος changes its ending with case and number."
    document: "κεντρικός δρόμος"
    match: ["δρόμου", "δρόμοι", "δρόμους"]

  - id: accented-endings
    since: 2
    why: "An ending that carries the accent is stemmed like any other."
    document: "τιμές αγορών"
    match: ["τιμή", "τιμών", "αγορά"]

  - id: inflected-in-capitals
    since: 2
    why: "Capitals lack the accent and the final sigma, and are inflected all the same."
    document: "ΠΩΛΗΣΕΙΣ ΑΥΤΟΚΙΝΗΤΩΝ"
    match: ["αυτοκίνητο", "αυτοκίνητα", "πώληση"]

  - id: adjective-agreement
    since: 2
    why: "An adjective agrees with its noun in gender, number and case."
    document: "ηλεκτρική σκούπα"
    match: ["ηλεκτρικός", "ηλεκτρικές σκούπες"]

  - id: neuter-in-ma
    since: 2
    why: "A neuter in -μα adds -τ- before its endings."
    document: "νέο πρόγραμμα"
    match: ["προγράμματα", "προγραμμάτων"]

  - id: aorist-stem
    since: 2
    why: "The aorist has another stem and an augment."
    level: should
    document: "έγραψε ποίηση"
    match: ["γράφω"]

  - id: shared-first-letters
    since: 2
    why: "A fruit is not a watermelon, nor a door an orange, nor good a squid."
    document: "καρπούζι, πορτοκάλι, καλαμάρι"
    match: ["καρπούζι"]
    no_match: ["καρπός", "πόρτα", "καλός"]
