trap: inflection
lang: ca
cases:
  - id: regular-plural
    since: 2
    why: The plural adds -s, and a final a becomes e before it.
    document: gats i finestres
    match: [gat, finestra]

  - id: accented-ending-in-capitals
    since: 2
    why: A noun in -ció drops its accent and regains an n in the plural.
    document: INFORMACIÓ
    match: [informacions]

  - id: verb-endings
    since: 2
    why: The infinitive stands for the tenses of a regular verb, accented endings included.
    document: cantarà i parlaven
    match: [cantar, parlar]

  - id: shared-first-letters
    since: 2
    why: Cheese and ant, orange and card, chair and chain share only their first letters.
    document: formatge taronja cadira
    no_match: [formiga, targeta, cadena]
