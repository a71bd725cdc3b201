trap: unicode-forms
lang: it
cases:
  - id: elided-preposition
    why: Italian joins a preposition and its article to the noun with an apostrophe.
    document: storia dell'arte nell’Ottocento
    match: [arte, Ottocento, dell’arte]
