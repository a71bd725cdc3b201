trap: tokens
lang: kk
cases:
  - id: hyphenated-words
    since: 2
    why: A hyphen joins paired words and follows an ordinal in digits.
    document: ата-ана, 11-сынып
    match: [ата ана, сынып, "11"]
