trap: turkish-i
lang: az
cases:
  - id: capital-dotless
    why: Azerbaijani shares the Turkish rule that I lowercases to ı.
    source: Unicode SpecialCasing.txt, the entries for tr and az
    document: BAKI LİMANI
    match: [bakı, Bakı, limanı]

  - id: capital-dotted
    why: Azerbaijani İ lowercases to a plain i, with no combining dot.
    document: İçərişəhər
    match: [içərişəhər, İÇƏRİŞƏHƏR]

  - id: capital-query
    why: A query in capitals writes ı as I and i as İ, often in one word.
    document: işıq qızıl
    match: [İŞIQ, QIZIL, İşıq]

  - id: capital-schwa
    why: Ə lowercases to ə, which lies in another Unicode block.
    document: ƏDƏBİYYAT DƏRSİ
    match: [ədəbiyyat, Ədəbiyyat, dərsi]

  - id: decomposed-capital
    why: I followed by U+0307 is İ in Azerbaijani too.
    document: "I\u0307mişli rayonu"
    match: [imişli, İmişli, İMİŞLİ]

  - id: dotless-word-first
    why: sınır (is breaking) and sinir (nerve) are different words, in capitals too.
    level: should
    level_in: {1: must}
    document: SINIR
    match: [sınır, Sınır]
    outranks: [SİNİR]

  - id: ascii-typing
    why: Without the national keyboard, ı, ğ and ç are typed as i, g and c.
    document: Qarabağ xalçası
    match: [qarabag, xalcasi, qarabag xalcasi]

  - id: schwa-is-a-letter
    why: əl (hand) is neither el (people) nor al (scarlet), whichever of them ə is folded to.
    level: should
    level_in: {1: must}
    document: əl
    match: [əl, ƏL]
    outranks: [el, al]

  - id: schwa-typed-as-e
    why: Informal typing puts e for ə, although the usual folding tables do not.
    level: should
    document: gözəl şəhər
    match: [gozel, seher, gozel seher]

  - id: schwa-typed-as-a
    why: Passports and English-language pages put a for ə.
    level: should
    document: Gəncə
    match: [Ganca, GANCA]

  - id: prefix-dotless-capital
    why: An unfinished word follows the same casing rule as a whole one.
    mode: prefix
    document: SUMQAYIT
    match: [sumqayı, Sumq]
    no_match: [qayı]
