trap: typeahead
lang: te
cases:
  - id: each-prefix-with-suffixes
    since: 2
    why: "Every syllable typed must keep the hit, past the stem and into the suffixes."
    document: "నియోజకవర్గాలలో ప్రచారం"
    prefixes: "నియోజకవర్గాలలో"

  - id: shared-first-letters
    since: 2
    why: "A word that only starts like another is not its prefix."
    mode: prefix
    document: "విమానాశ్రయం దారి"
    match: ["విమా", "విమానా"]
    no_match: ["విమర్శ"]
