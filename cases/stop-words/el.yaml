trap: stop-words
lang: el
cases:
  - id: function-words-not-required
    since: 2
    why: "An article or preposition that the document lacks must not become required, with or without its accent."
    level: should
    document: "πτήσεις Αθήνα"
    match: ["πτήσεις για Αθήνα", "ΠΤΗΣΕΙΣ ΠΡΟΣ ΑΘΗΝΑ", "πτήσεις από Αθήνα"]

  - id: latin-name-on-the-english-list
    since: 2
    why: "The abbreviation IT in Greek text is spelled like an English stop word."
    level: should
    document: "τμήμα IT"
    match: ["IT"]

  - id: phrase-across-preposition
    since: 2
    why: "A phrase holds across a preposition, and its words must still be neighbours."
    mode: phrase
    document: "καφές με γάλα και τσάι με μέλι"
    match: ["καφές με γάλα"]
    no_match: ["καφές με μέλι"]

  - id: noun-that-folds-to-a-stop-word
    since: 2
    why: "The noun ποιόν (character) differs from the stop word ποιον (whom) only by its accent."
    level: should
    document: "το ποιόν του μάρτυρα"
    match: ["ποιόν"]
