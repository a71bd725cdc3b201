trap: routing
lang: ru
cases:
  - id: word-shared-with-ukrainian
    why: Russian and Ukrainian spell the word for passport alike, so the query belongs to neither.
    locale: uk
    level: should
    level_in: {1: must}
    document: Паспорт онлайн
    match: [паспорт]
