trap: typeahead
lang: km
cases:
  - id: half-typed-word
    since: 2
    why: "A half-typed word must find the whole, and one that only starts alike must not."
    level: should
    mode: prefix
    document: "កម្ពុជា"
    match: ["កម្ពុ", "កម្ពុជា"]
    no_match: ["កម្មករ"]
