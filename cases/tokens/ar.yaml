trap: tokens
lang: ar
cases:
  - id: slash-and-hyphen
    since: 2
    why: "A slash and a hyphen separate Arabic words."
    document: "بيع/شراء، الرياض-جدة"
    match: ["شراء", "جدة", "الرياض جدة"]

  - id: quotes-and-brackets
    since: 2
    why: "Guillemets, brackets and the Arabic semicolon are no part of a word."
    document: "رواية «الخبز» (طبعة ثانية)؛ غلاف"
    match: ["الخبز", "طبعة", "ثانية"]

  - id: year-with-era-letter
    since: 2
    why: "The era letters م and هـ are written against the year."
    level: should
    document: "صدر 1445هـ الموافق 2023م"
    match: ["1445", "2023"]

  - id: arabic-number-separators
    since: 2
    why: "Arabic has its own thousands and decimal separators."
    level: should
    document: "السعر ١٢٬٥٠٠ والوزن ٣٫٥"
    match: ["12500", "3.5"]

  - id: product-code
    since: 2
    why: "A Latin product code in Arabic text is found whole, in either case."
    document: "مكيف طراز AR-240 جديد"
    match: ["AR-240", "ar-240"]
    no_match: ["AR-420"]

  - id: html-markup
    since: 2
    why: "Tags and entities around Arabic words are not text."
    level: should
    document: "<b>توصيل</b>&nbsp;مجاني"
    match: ["توصيل مجاني"]
    no_match: ["nbsp"]

  - id: hashtag-underscore
    since: 2
    why: "Arabic hashtags join their words with underscores."
    level: should
    document: "#اليوم_الوطني"
    match: ["اليوم الوطني", "الوطني"]

  - id: number-against-word
    since: 2
    why: "A number is often typed against the word that it counts."
    level: should
    document: "ذاكرة 128جيجا بسعر 900ريال"
    match: ["128 جيجا", "900 ريال", "ريال"]

  - id: dotted-title
    since: 2
    why: "An abbreviated title is joined to the name by a full stop."
    level: should
    document: "عيادة د.خالد وأ.ليلى"
    match: ["خالد", "ليلى"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "طراز RX750"
    match: ["RX750"]
    no_match: ["RX580"]
