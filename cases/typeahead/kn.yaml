trap: typeahead
lang: kn
cases:
  - id: each-prefix-with-suffix
    since: 2
    why: "Every syllable typed must keep the hit, past the stem and into the plural ending."
    document: "ಹೊಸ ಯೋಜನೆಗಳು"
    prefixes: "ಯೋಜನೆಗಳು"
