trap: scripts
lang: mr
cases:
  - id: vowel-signs-are-not-accents
    since: 2
    why: "Child, goods and mile differ only in a vowel sign."
    document: "लहान मूल"
    match: ["मूल"]
    no_match: ["माल", "मैल"]

  - id: retroflex-la
    since: 2
    why: "The letter ळ is no variant of ल, so time is not a creeper."
    document: "वेळ संपली"
    match: ["वेळ"]
    no_match: ["वेल"]

  - id: eyelash-ra
    since: 2
    why: "The eyelash ra is stored as ऱ with a virama or as र with a virama and a joiner."
    level: should
    document: "शेतकर्\u200Dयांचा मोर्चा"
    match: ["शेतकऱ्यांचा"]

  - id: candra-a
    since: 2
    why: "The vowel of English loans is one letter or is typed as अ plus a sign."
    level: should
    document: "अ\u0945प डाउनलोड"
    match: ["ॲप"]

  - id: devanagari-digits
    since: 2
    why: "Marathi print uses Devanagari digits, and searchers type either set."
    document: "मे १९६०"
    match: ["1960", "१९६०"]
    no_match: ["1906"]

  - id: joiner-in-conjunct
    since: 2
    why: "A joiner after the virama only chooses how a cluster is drawn."
    document: "उच्\u200Dच न्यायालय"
    match: ["उच्च", "उच्च न्यायालय"]
