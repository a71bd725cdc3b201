trap: stop-words
lang: vi
cases:
  - id: english-stop-words
    since: 2
    why: The words in (print) and to (big) are stop words only in English.
    document: máy in to
    match: [in, to]

  - id: folds-to-an-english-stop-word
    since: 2
    why: Folded, thẻ (card), bút (pen) and ăn (eat) look like English stop words.
    document: thẻ, bút và đồ ăn
    match: [thẻ, bút, ăn]

  - id: tone-makes-a-content-word
    since: 2
    why: Only the marks separate cua (crab) and lá (leaf) from the function words của and là.
    document: cua và lá chanh
    match: [cua, lá]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required, whatever its marks or case.
    level: should
    document: giá vé tàu
    match: [giá của vé tàu, CÁC VÉ TÀU]

  - id: phrase-across-conjunction
    since: 2
    why: A phrase runs across a conjunction and keeps its order.
    mode: phrase
    document: chiến tranh và hòa bình
    match: [tranh và hòa bình]
    no_match: [bình và chiến tranh]
