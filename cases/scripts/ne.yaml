trap: scripts
lang: ne
cases:
  - id: devanagari-digits
    since: 2
    why: "Nepali dates use Devanagari digits, and searchers type either set."
    document: "बजेट २०८१"
    match: ["2081"]
    no_match: ["2018"]

  - id: plural-spellings
    since: 2
    why: "The plural suffix is commonly spelled with a short u too."
    level: should
    document: "शिक्षकहरु भेला"
    match: ["शिक्षकहरू"]
