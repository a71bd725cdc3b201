trap: typeahead
lang: hi
cases:
  - id: each-prefix-of-plural
    since: 2
    why: "Every syllable typed must keep the hit, past the stem and into the plural ending."
    document: "केंद्रीय विश्वविद्यालयों"
    prefixes: "विश्वविद्यालयों"
