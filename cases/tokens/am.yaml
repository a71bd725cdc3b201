trap: tokens
lang: am
cases:
  - id: ethiopic-punctuation
    since: 2
    why: "The Ethiopic word space, comma and full stop separate words without a blank."
    document: "ጤፍ፡ስንዴ፣ገብስ።"
    match: ["ጤፍ", "ስንዴ", "ገብስ"]
