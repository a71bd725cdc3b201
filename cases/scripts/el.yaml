trap: scripts
lang: el
cases:
  - id: final-sigma-from-capitals
    why: "Capital sigma has two small forms, and lowercasing letter by letter gives the wrong one at the end of a word."
    source: "The Unicode Standard, section 3.13 (Default Case Algorithms)"
    document: "ΦΩΣ ΚΑΙ ΧΡΩΜΑ"
    match:
      - "φως"
      - "Φως"
      - "φωσ"
  - id: final-sigma-in-document
    why: "A word that ends in final sigma must be found by capitals and by the medial sigma that people type by mistake."
    document: "γιος ψαρά"
    match:
      - "ΓΙΟΣ"
      - "γιοσ"
  - id: tonos-typed-bare
    why: "The stress accent is often left out when typing."
    document: "ελληνική κουζίνα"
    match:
      - "ελληνικη"
      - "κουζινα"
      - "ελληνικη κουζινα"
  - id: capitals-drop-tonos
    why: "Words in capitals are written without the accent, so lowercasing alone never restores the ordinary spelling."
    document: "ΔΗΜΟΣ ΑΘΗΝΑΙΩΝ"
    match:
      - "δήμος"
      - "Αθηναίων"
      - "Δήμος Αθηναίων"
  - id: accented-initial-capital
    why: "A capital at the start of a word keeps its accent and has a code point of its own."
    document: "Όμορφη Ήπειρος"
    match:
      - "όμορφη"
      - "ηπειρος"
      - "ΗΠΕΙΡΟΣ"
  - id: dialytika
    why: "The diaeresis can carry an accent too, and capitals keep the first and lose the second."
    document: "πρωτεΐνη γάλακτος"
    match:
      - "πρωτεινη"
      - "ΠΡΩΤΕΪΝΗ"
      - "πρωτεϊνη"
  - id: tonos-distinguishes
    why: "Nomos is a law or a prefecture according to where the accent falls, so the typed one comes first."
    level: should
    level_in: {1: must}
    document: "νέος νόμος"
    match:
      - "νόμος"
    outranks:
      - "νέος νομός"
  - id: polytonic
    why: "Older texts carry breathings and three accents, and are searched in modern spelling."
    level: should
    level_in: {1: must}
    document: "ἀρχὴ τῆς ψυχῆς"
    match:
      - "αρχή"
      - "ψυχής"
      - "αρχη"
  - id: oxia-against-tonos
    why: "Polytonic keyboards produce vowels with oxia, which are canonically the same as those with tonos."
    level: should
    level_in: {1: must}
    document: "λ\u1F79γος και τ\u1F73χνη"
    match:
      - "λόγος"
      - "τέχνη"
  - id: prefix-search-ending-in-sigma
    why: "Lowercasing a half-typed word turns its last sigma into a final one, which the whole word does not have there."
    mode: prefix
    document: "θάλασσα και ήλιος"
    match:
      - "ΘΑΛΑΣ"
      - "θαλασ"
      - "θάλ"
    no_match:
      - "θαλαμ"
  - id: inflected-noun
    why: "Nouns change their ending, and often the place of their accent, with case and number."
    level_in: {1: should}
    document: "δικαιώματα ανθρώπων"
    match:
      - "άνθρωπος"
      - "δικαίωμα"
  - id: latin-typing
    why: "Greek is often typed in Latin letters."
    level: should
    document: "καλημέρα Ελλάδα"
    match:
      - "kalimera"
      - "ellada"
