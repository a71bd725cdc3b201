trap: inflection
lang: ml
cases:
  - id: plural
    since: 2
    why: "The plural adds കൾ, which turns a final ം into ങ്ങൾ."
    level: should
    document: "കുട്ടികൾ പുസ്തകങ്ങൾ"
    match: ["കുട്ടി", "പുസ്തകം"]

  - id: case-suffixes
    since: 2
    why: "Case suffixes are written onto an oblique stem."
    level: should
    document: "കേരളം വീട്"
    match: ["കേരളത്തിൽ", "കേരളത്തിന്റെ", "വീട്ടിൽ"]

  - id: unrelated-words
    since: 2
    why: "Sea begins like shop, debt and tiger, which truncation would merge it with."
    document: "കടൽ തീരം"
    match: ["കടൽ"]
    no_match: ["കട", "കടം", "കടുവ"]
