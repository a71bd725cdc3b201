trap: typeahead
lang: ml
cases:
  - id: each-prefix-with-suffix
    since: 2
    why: "Every syllable typed must keep the hit, past the stem and into the case suffix."
    document: "ആശുപത്രിയിൽ തിരക്ക്"
    prefixes: "ആശുപത്രിയിൽ"
