trap: scripts
lang: ru
cases:
  - id: cyrillic-case
    why: "Lowercasing that knows only ASCII leaves Cyrillic capitals as they are."
    document: "Новости МОСКВЫ"
    match:
      - "новости"
      - "москвы"
      - "НОВОСТИ Москвы"
  - id: yo-in-document
    why: "The dots of ё are optional, and most people type е."
    document: "зелёный самолёт"
    match:
      - "зеленый"
      - "самолет"
      - "зеленый самолет"
  - id: yo-in-query
    why: "A searcher who types ё must find the many documents that print е."
    document: "черный котенок"
    match:
      - "чёрный"
      - "котёнок"
  - id: capital-yo
    why: "Capital Ё lies outside the range А to Я and needs the same folding as the small letter."
    document: "Ёлка во дворе"
    match:
      - "ёлка"
      - "елка"
      - "ЕЛКА"
  - id: yo-distinguishes
    why: "Нёбо (palate) and небо (sky) are different words, so a typed ё puts its own first."
    level: should
    level_in: {1: must}
    document: "мягкое нёбо"
    match:
      - "нёбо"
    outranks:
      - "синее небо"
  - id: short-i-is-a-letter
    why: "Й decomposes into и and a breve but is a letter of its own, so a bunny is not a stammerer."
    document: "серый зайка"
    match:
      - "зайка"
    no_match:
      - "заика"
  - id: decomposed-letters
    why: "Й and ё stored as a letter plus a mark are canonically the same as the single code points."
    source: "Unicode Standard Annex 15, section 1.1"
    document: "чаи\u0306ник и ме\u0308д"
    match:
      - "чайник"
      - "мёд"
      - "мед"
  - id: stress-marks
    why: "Encyclopedias and textbooks mark stress with a combining acute that nobody types."
    document: "Влади\u0301мир Набо\u0301ков"
    match:
      - "Владимир"
      - "набоков"
  - id: soft-sign
    why: "The soft sign tells coal from a corner, though stemmers drop it, so the typed word comes first."
    level: should
    level_in: {1: must}
    document: "чёрный уголь"
    match:
      - "уголь"
    outranks:
      - "чёрный угол"
  - id: inflected-noun
    why: "Nouns and adjectives change their endings with case and number."
    level_in: {1: should}
    document: "продажа старых книг"
    match:
      - "книга"
      - "старые книги"
  - id: prefix-search-yo
    why: "A prefix term needs the same lowercasing and folding of ё as a whole word."
    mode: prefix
    document: "Жёлтый шарф"
    match:
      - "жёл"
      - "жел"
      - "ЖЁЛ"
    no_match:
      - "жил"
  - id: phrase-with-yo
    why: "Folding ё must keep the words of a phrase adjacent and in order."
    mode: phrase
    document: "Пётр Ильич Чайковский"
    match:
      - "петр ильич"
      - "Ильич Чайковский"
    no_match:
      - "Ильич Пётр"
      - "Пётр Чайковский"
