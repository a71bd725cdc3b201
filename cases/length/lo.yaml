trap: length
lang: lo
cases:
  - id: late-word
    since: 2
    why: "A word after the first few hundred characters is as searchable as the first."
    filler: "ມື້ນີ້ອາກາດດີ."
    filler_length: 400
    document: "ທະນາຄານ ລາວ"
    match: ["ທະນາຄານ", "ລາວ"]

  - id: long-and-short-words
    since: 2
    why: "A long Pali loan and a noun of two letters are both words."
    document: "ມະຫາວິທະຍາໄລ ຢາ"
    match: ["ມະຫາວິທະຍາໄລ", "ຢາ"]
