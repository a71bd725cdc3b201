trap: length
lang: az
cases:
  - id: late-in-a-paragraph
    since: 2
    why: A word at the end of a paragraph must be indexed like one at its start.
    filler: Uzun müddət müxtəlif mövzular haqqında danışdıq.
    filler_length: 400
    document: Qatar Lənkəran istiqamətində gedir.
    match: [Lənkəran]

  - id: long-and-short-words
    since: 2
    why: Words of two letters and of 22 must both survive length limits.
    document: su təchizatının təkmilləşdirilməsindən
    match: [su, təkmilləşdirilməsindən]
