trap: routing
lang: he
cases:
  - id: hebrew-on-english-device
    why: Many Israelis keep their device in English and search in Hebrew.
    locale: en
    document: דירה חיפה
    match: [חיפה, דירה חיפה]

  - id: latin-product-name
    why: Hebrew pages write product names in Latin letters, which no detector calls Hebrew.
    document: מחיר MacBook Pro
    match: [MacBook Pro]
