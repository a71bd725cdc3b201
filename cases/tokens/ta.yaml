trap: tokens
lang: ta
cases:
  - id: initials-before-name
    since: 2
    why: "Initials are joined to a Tamil name by full stops without spaces."
    level: should
    document: "மு.கருணாநிதி உரை"
    match: ["கருணாநிதி", "மு கருணாநிதி"]

  - id: hyphen-and-slash
    since: 2
    why: "A hyphen and a slash separate words that are searched alone."
    document: "கோவை-சேலம் பேருந்து/ரயில்"
    match: ["சேலம்", "ரயில்", "கோவை சேலம்"]

  - id: rupee-abbreviation
    since: 2
    why: "The abbreviation for rupees touches a number that is typed without its comma."
    level: should
    document: "விலை ரூ.1,200"
    match: ["1200", "1,200"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "மாடல் RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>தொலைபேசி</span>&nbsp;மாடல்"
    match: ["தொலைபேசி"]
    no_match: ["span", "nbsp"]
