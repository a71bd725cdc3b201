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

  - id: three-l-letters
    since: 2
    why: "The letters ல, ள and ழ are distinct, so rain is not a mountain."
    document: "கன மழை"
    match: ["மழை"]
    no_match: ["மலை"]

  - id: two-spellings-of-sri
    since: 2
    why: "The ligature sri is encoded with either of two first consonants."
    level: should
    document: "ஸ்ரீ ராமர்"
    match: ["ஶ்ரீ"]

  - id: sandhi-consonant
    since: 2
    why: "A word takes on the first consonant of the next one."
    level: should
    document: "தமிழ்ப் பாடம்"
    match: ["தமிழ்", "தமிழ் பாடம்"]
