trap: typeahead
lang: am
cases:
  - id: each-prefix-of-plural
    since: 2
    why: "Every letter typed must keep the hit, into the plural ending."
    document: "ተማሪዎች መጡ"
    prefixes: "ተማሪዎች"
