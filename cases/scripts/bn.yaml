trap: scripts
lang: bn
cases:
  - id: vowel-signs-are-not-accents
    why: "Rice and ghost differ only in a vowel sign, which is neither an accent nor a separator."
    document: "গরম ভাত"
    match:
      - "ভাত"
      - "গরম"
    no_match:
      - "ভূত"
      - "ভিত"
  - id: two-part-vowel
    why: "The vowel o surrounds its consonant and can be stored as one code point or as its two halves."
    document: "ছ\u09C7\u09BEট ন\u09C7\u09D7কা"
    match:
      - "ছোট"
      - "নৌকা"
  - id: khanda-ta
    why: "Before khanda ta had its own code point it was written as ta, virama and a joiner."
    level: should
    document: "বিদ্যুত্\u200D বিল"
    match:
      - "বিদ্যুৎ"
  - id: bengali-digits
    why: "Bengali digits are the usual ones in print, and searchers type either set."
    document: "১৯৭১ সাল"
    match:
      - "1971"
      - "১৯৭১"
    no_match:
      - "1917"
  - id: case-endings
    why: "Case endings are written onto the noun."
    level: should
    document: "কলকাতায় বাংলাদেশের দল"
    match:
      - "কলকাতা"
      - "বাংলাদেশ"

  - id: precomposed-nukta
    since: 2
    why: "The letters ড় and য় have single code points too, which every normal form takes apart."
    document: "গা\u09DCি সম\u09DF"
    match: ["গাড়ি", "সময়"]

  - id: long-and-short-i
    since: 2
    why: "Older spelling has a long i where the current standard has a short one."
    level: should
    document: "সরকারী শ্রেণী"
    match: ["সরকারি", "শ্রেণি"]

  - id: joiner-in-ra-ya
    since: 2
    why: "A joiner or a non-joiner only chooses how ra with ya-phala is drawn."
    level: should
    document: "র\u200D্যাব অভিযান"
    match: ["র\u200C্যাব"]
