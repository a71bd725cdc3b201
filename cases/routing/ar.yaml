trap: routing
lang: ar
cases:
  - id: arabic-on-french-device
    why: In North Africa many people search in Arabic from a French interface.
    locale: fr
    document: فندق مراكش
    match: [مراكش, فندق مراكش]

  - id: brand-for-english-user
    why: Arabic pages write many brands in Latin letters.
    locale: en
    document: سعر Canon R5
    match: [Canon R5]

  - id: word-shared-with-persian
    why: Arabic and Persian spell the word for pen alike, so the query belongs to neither.
    locale: fa
    level: should
    level_in: {1: must}
    document: قلم رصاص
    match: [قلم]
