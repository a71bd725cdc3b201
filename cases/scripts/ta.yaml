trap: scripts
lang: ta
cases:
  - id: vowel-signs-are-not-accents
    why: "Milk and tooth differ only in a vowel sign, and grass in another."
    document: "பால் விலை"
    match:
      - "பால்"
      - "விலை"
    no_match:
      - "பல்"
      - "புல்"
  - id: two-part-vowel
    why: "The vowel o surrounds its consonant and can be stored as one code point or as its two halves."
    document: "க\u0BC7\u0BBEயில் க\u0BC6\u0BBEடி"
    match:
      - "கோயில்"
      - "கொடி"
  - id: case-suffix
    why: "Case suffixes are written onto the noun and can change its stem."
    level: should
    document: "சென்னையில் மரங்கள்"
    match:
      - "சென்னை"
      - "மரம்"
