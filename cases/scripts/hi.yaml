trap: scripts
lang: hi
cases:
  - id: vowel-signs-do-not-split
    why: "Vowel signs are combining marks inside the word; cutting at them leaves consonants that other words share."
    source: "The Unicode Standard, section 12.1 (Devanagari)"
    document: "किताब पुरानी"
    match:
      - "किताब"
      - "पुरानी"
    no_match:
      - "कुतुब"
      - "कातिब"
  - id: vowel-signs-are-not-accents
    why: "Stripping marks would merge heart, lentils and party, which differ only in their vowel signs."
    document: "दिल टूटा"
    match:
      - "दिल"
    no_match:
      - "दाल"
      - "दल"
  - id: vowel-length
    why: "Din (day) and dīn (poor) differ in vowel length, which some normalisers fold, so the typed one comes first."
    level: should
    level_in: {1: must}
    document: "दिन बीता"
    match:
      - "दिन"
    outranks:
      - "दीन किसान"
  - id: virama-does-not-split
    why: "The virama joins consonants into a cluster, and cutting there would find sat (essence) in satya (truth)."
    document: "सत्य वचन"
    match:
      - "सत्य"
      - "सत्य वचन"
    no_match:
      - "सत"
  - id: nukta-omitted
    why: "The dot for borrowed sounds is optional, and most people type without it."
    document: "ताज़ा फ़सल"
    match:
      - "ताजा"
      - "फसल"
  - id: precomposed-nukta
    why: "The flap ड़ has a single code point too, which every normal form takes apart."
    document: "ल\u095Cका स\u095Cक पर"
    match:
      - "लड़का"
      - "सड़क"
  - id: nasal-spellings
    why: "A nasal before a consonant is written either as a dot above or as a half letter."
    level_in: {1: should}
    document: "हिन्दी सम्बन्ध"
    match:
      - "हिंदी"
      - "संबंध"
  - id: chandrabindu
    why: "The moon-shaped nasal sign is commonly replaced by the plain dot."
    level: should
    document: "पाँच गाँव"
    match:
      - "पांच"
      - "गांव"
  - id: joiner-in-conjunct
    why: "A joiner after the virama only chooses how a cluster is drawn."
    document: "शिक्\u200Dषा नीति"
    match:
      - "शिक्षा"
      - "शिक्\u200Cषा"
  - id: danda
    why: "The danda ends a sentence and touches the last word."
    document: "बच्चे खेले। सूरज डूबा॥"
    match:
      - "खेले"
      - "डूबा"
  - id: devanagari-digits
    why: "Devanagari and ASCII digits write the same numbers."
    document: "वर्ष १९४७"
    match:
      - "1947"
      - "१९४७"
    no_match:
      - "1974"
  - id: oblique-plural
    why: "A noun changes its ending in the plural and before a postposition."
    level_in: {1: should}
    document: "किताबों की दुकानें"
    match:
      - "किताब"
      - "दुकान"
  - id: prefix-search-before-vowel-sign
    why: "A half-typed word can stop at a consonant whose vowel sign is still to come."
    mode: prefix
    document: "भारतीय रेलवे"
    match:
      - "भारत"
      - "रेल"
    no_match:
      - "भूत"
