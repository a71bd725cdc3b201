trap: inflection
lang: ru
cases:
  - id: feminine-cases
    since: 2
    why: "A feminine noun in -а changes its ending with every case."
    document: "ремонт квартиры"
    match: ["квартира", "квартиру", "квартирой"]

  - id: masculine-from-oblique
    since: 2
    why: "A query in an oblique case or the plural must find the dictionary form."
    document: "новый телефон"
    match: ["телефона", "телефонов", "телефонами"]

  - id: adjective-agreement
    since: 2
    why: "An adjective agrees with its noun in gender, number and case."
    document: "кожаная сумка"
    match: ["кожаный", "кожаные сумки", "кожаного"]

  - id: short-i-ending-in-capitals
    since: 2
    why: "Endings in й are known to a stemmer only in small letters and with their breve."
    document: "ИСТОРИЯ ЕВРОПЕЙСКИХ РЕВОЛЮЦИЙ"
    match: ["революция", "европейский", "ИСТОРИЕЙ"]

  - id: verb-forms
    since: 2
    why: "Person, tense and the reflexive suffix do not make another verb."
    document: "магазин открывается"
    match: ["открываться", "открывался"]

  - id: fleeting-vowel
    since: 2
    why: "The last vowel of many stems drops before an ending."
    level: should
    document: "подарок отцу"
    match: ["подарки", "отец"]

  - id: shared-first-letters
    since: 2
    why: "A table is not a capital, nor a park a parquet floor, nor a map a potato, though they begin alike."
    document: "столица, паркет, картофель"
    match: ["столица"]
    no_match: ["стол", "парк", "карта"]
