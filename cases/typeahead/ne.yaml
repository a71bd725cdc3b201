trap: typeahead
lang: ne
cases:
  - id: each-prefix-with-suffix
    since: 2
    why: "Every syllable typed must keep the hit, past the stem and into the case suffix."
    document: "नागरिकताको प्रमाण"
    prefixes: "नागरिकताको"
