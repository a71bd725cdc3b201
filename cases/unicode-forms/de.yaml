trap: unicode-forms
lang: de
cases:
  - id: decomposed-umlaut
    why: macOS file names often store an umlaut as a vowel and U+0308.
    document: "Pru\u0308fung in Zu\u0308rich"
    match: [Prüfung, Zürich, zurich]

  - id: soft-hyphen-in-document
    why: A soft hyphen only marks where a line may break and is no part of the word.
    document: "Uni\u00ADver\u00ADsi\u00ADtät"
    match: [Universität, universitat, "Universi\u00ADtät"]

  - id: soft-hyphen-in-query
    why: Text copied from a hyphenated web page carries its soft hyphens into the query.
    document: Bibliothek
    match: ["Bi\u00ADblio\u00ADthek", "BIBLIO\u00ADTHEK"]

  - id: soft-hyphen-is-not-a-separator
    why: Splitting at a soft hyphen makes false words of syllables, such as Ton in Karton.
    document: "Kar\u00ADton"
    match: [Karton, "Kar\u00ADton"]
    no_match: [Ton]

  - id: ligature-breaker
    why: German typesetting puts a zero-width non-joiner where two letters must not form a ligature.
    level: should
    level_in: {1: must}
    document: "zweite Auf\u200Clage"
    match: [Auflage, zweite Auflage]

  - id: long-s
    why: Transcriptions of old print keep the long ſ, which case folding maps to s and lowercasing does not.
    level: should
    level_in: {1: must}
    document: Waſſer und Kunſt
    match: [Wasser, Kunst, Waſſer]

  - id: low-quotation-marks
    why: German quotation marks open at the baseline and are no part of the word.
    document: „Faust“ und »Woyzeck«
    match: [Faust, Woyzeck]
