trap: tokens
lang: te
cases:
  - id: initial-before-name
    since: 2
    why: "An initial is joined to a Telugu name by a full stop without a space."
    level: should
    document: "కె.విశ్వనాథ్ చిత్రం"
    match: ["విశ్వనాథ్", "కె విశ్వనాథ్"]

  - id: hyphen-and-slash
    since: 2
    why: "A hyphen and a slash separate words that are searched alone."
    document: "ఆదాయం-ఖర్చు అద్దె/అమ్మకం"
    match: ["ఖర్చు", "అద్దె", "ఆదాయం ఖర్చు"]

  - id: rupee-abbreviation
    since: 2
    why: "The abbreviation for rupees touches a number that is typed without its comma."
    level: should
    document: "జీతం రూ.25,000"
    match: ["25000", "25,000"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "మోడల్ RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>ఫోన్</span>&nbsp;మోడల్"
    match: ["ఫోన్"]
    no_match: ["span", "nbsp"]
