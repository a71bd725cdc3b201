trap: inflection
lang: pa
cases:
  - id: masculine-forms
    since: 2
    why: "A masculine noun in ਾ changes it in the plural and the oblique plural."
    level: should
    document: "ਵੱਡਾ ਕਮਰਾ"
    match: ["ਕਮਰੇ", "ਕਮਰਿਆਂ"]

  - id: feminine-plural
    since: 2
    why: "Feminine nouns add ਾਂ or ਆਂ in the plural."
    level: should
    document: "ਕਿਤਾਬਾਂ ਕੁੜੀਆਂ"
    match: ["ਕਿਤਾਬ", "ਕੁੜੀ"]

  - id: ablative
    since: 2
    why: "The ablative ending is written onto the noun."
    level: should
    document: "ਪਿੰਡੋਂ ਘਰੋਂ"
    match: ["ਪਿੰਡ", "ਘਰ"]

  - id: verb-forms
    since: 2
    why: "Participles are searched by the infinitive."
    level: should
    document: "ਉਹ ਲਿਖਦਾ ਹੈ"
    match: ["ਲਿਖਣਾ", "ਲਿਖਦੀ", "ਲਿਖਿਆ"]

  - id: unrelated-words
    since: 2
    why: "Punjab, India and government begin with five, weight and pool, which truncation would merge them with."
    document: "ਪੰਜਾਬ ਭਾਰਤ ਸਰਕਾਰ"
    match: ["ਪੰਜਾਬ"]
    no_match: ["ਪੰਜ", "ਭਾਰ", "ਸਰ"]

  - id: adjective-agreement
    since: 2
    why: "An adjective in ਾ agrees with its noun in gender and number."
    level: should
    document: "ਸਸਤਾ ਮਕਾਨ"
    match: ["ਸਸਤੇ", "ਸਸਤੀ", "ਸਸਤੀਆਂ"]

  - id: oblique-plural
    since: 2
    why: "A masculine noun that ends in a consonant adds ਾਂ before a postposition."
    level: should
    document: "ਕਿਸਾਨਾਂ ਦੇ ਖੇਤਾਂ ਵਿੱਚ"
    match: ["ਕਿਸਾਨ", "ਖੇਤ"]
