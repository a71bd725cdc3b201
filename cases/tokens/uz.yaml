trap: tokens
lang: uz
cases:
  - id: hyphen-after-number
    since: 2
    why: A hyphen follows an ordinal in digits and joins paired words.
    document: 2021-yil, ota-ona
    match: ["2021", ota ona]
