trap: stop-words
lang: fi
cases:
  - id: extra-function-word
    since: 2
    why: A stop word that the document lacks must not become required, even with ä and a capital.
    level: should
    document: kahvi pulla
    match: [kahvi ja pulla, Tämä kahvi]

  - id: foreign-stop-words
    since: 2
    why: The words IT and ale (sale) are stop words in English and in Polish or Czech.
    document: IT-laitteiden ale
    match: [IT, ale]

  - id: title-of-stop-words
    since: 2
    why: A title made only of stop words leaves no term once they are removed.
    level: should
    document: Sinä ja minä
    match: [sinä ja minä]

  - id: phrase-across-stop-word
    since: 2
    why: A removed stop word has to leave the same gap in the document and in the phrase.
    mode: phrase
    document: Sota ja rauha
    match: [sota ja rauha]
    no_match: [rauha ja sota]
