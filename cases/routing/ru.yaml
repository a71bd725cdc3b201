trap: routing
lang: ru
cases:
  - id: word-shared-with-ukrainian
    why: Russian and Ukrainian spell the word for passport alike, so the query belongs to neither.
    locale: uk
    document: Паспорт онлайн
    match: [паспорт]
