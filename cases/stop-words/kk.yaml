trap: stop-words
lang: kk
cases:
  - id: russian-stop-words
    since: 2
    why: The words он (ten) and от (fire) are stop words only in Russian.
    document: он адам от жақты
    match: [он, от]

  - id: function-word-not-required
    since: 2
    why: A stop word must not become required.
    level: should
    document: нан сүт
    match: [нан және сүт]

  - id: phrase-across-conjunction
    since: 2
    why: A phrase runs across a conjunction and keeps its order.
    mode: phrase
    document: білім және ғылым министрлігі
    match: [білім және ғылым]
    no_match: [ғылым және білім]
