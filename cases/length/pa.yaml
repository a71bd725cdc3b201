trap: length
lang: pa
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "ਅੱਜ ਮੌਸਮ ਬਹੁਤ ਸੋਹਣਾ ਰਿਹਾ।"
    filler_length: 400
    document: "ਬਿਜਲੀ ਬਿੱਲ"
    match: ["ਬਿਜਲੀ", "ਬਿੱਲ"]
    no_match: ["ਪਾਣੀ"]

  - id: past-a-thousand-words
    since: 2
    why: "A limit on the words indexed must not lose the end of an article."
    filler: "ਅੱਜ ਮੌਸਮ ਬਹੁਤ ਸੋਹਣਾ ਰਿਹਾ।"
    filler_length: 12000
    document: "ਕਣਕ ਮੰਡੀ"
    match: ["ਕਣਕ", "ਮੰਡੀ"]

  - id: long-word
    since: 2
    why: "A long derived word is found whole."
    document: "ਸਰਕਾਰੀ ਪ੍ਰਯੋਗਸ਼ਾਲਾਵਾਂ"
    match: ["ਪ੍ਰਯੋਗਸ਼ਾਲਾਵਾਂ"]
    no_match: ["ਪ੍ਰਧਾਨ"]

  - id: short-words
    since: 2
    why: "A noun can be one syllable, and one digit carries meaning."
    document: "ਮਾਂ ਧੀ 2"
    match: ["ਮਾਂ", "ਧੀ 2"]
    no_match: ["ਧੀ 3"]

  - id: lone-digit
    since: 2
    why: "A number of one digit is a word, which a minimum token length removes."
    document: "ਪੰਨਾ 6"
    match: ["6"]

  - id: long-number
    since: 2
    why: "Two long numbers that differ only in the last digit are different numbers."
    document: "ਫੋਨ 2025550143"
    match: ["2025550143"]
    no_match: ["2025550148"]
