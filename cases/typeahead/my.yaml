trap: typeahead
lang: my
cases:
  - id: half-typed-word
    since: 2
    why: "A half-typed word must find the whole, and one that only starts alike must not."
    level: should
    mode: prefix
    document: "မြန်မာ"
    match: ["မြ", "မြန်", "မြန်မာ"]
    no_match: ["မြစ်"]
