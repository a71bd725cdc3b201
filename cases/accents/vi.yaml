trap: accents
lang: vi
cases:
  - id: typed-bare
    why: Vietnamese is routinely searched with no tone or vowel marks at all.
    document: bánh mì Hà Nội
    match: [banh mi, ha noi, BANH MI]

  - id: stacked-marks
    why: One vowel can carry a quality mark and a tone mark, and both have to go.
    document: tiếng Việt
    match: [tieng, viet, tieng viet]

  - id: horned-vowels
    why: ơ and ư are typed as o and u.
    document: nước tương
    match: [nuoc, tuong, nuoc tuong]

  - id: d-with-stroke
    why: đ has no decomposition, so stripping combining marks leaves it behind.
    document: đường Đà Nẵng
    match: [duong, da nang, ĐƯỜNG]

  - id: tone-placement
    why: The tone of oa and uy is written on either vowel, in the old style and the new.
    document: hòa bình thủy điện
    match: [hoà bình, thuỷ điện]

  - id: tone-makes-the-word
    why: Tone alone separates bán (sell), bàn (table) and bạn (friend).
    level: should
    level_in: {1: must}
    document: bán
    match: [bán]
    outranks: [bàn, bạn, ban]

  - id: d-with-stroke-is-a-letter
    why: đa (banyan) and da (skin) begin with different letters.
    level: should
    level_in: {1: must}
    document: đa
    match: [đa, ĐA]
    outranks: [da]

  - id: vowel-marks-without-tone
    why: Some searchers type the vowel letters correctly and leave out only the tones.
    level: should
    level_in: {1: must}
    document: trường học
    match: [trương hoc, trương]

  - id: phrase-typed-bare
    why: A Vietnamese word is often two syllables, whose order matters after folding too.
    mode: phrase
    document: học sinh giỏi
    match: [hoc sinh, học sinh]
    no_match: [sinh hoc]
