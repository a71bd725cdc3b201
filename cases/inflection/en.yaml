trap: inflection
lang: en
cases:
  - id: plural-s
    since: 2
    why: A regular plural adds -s, and either number finds the other.
    document: wooden chairs and a lamp
    match: [chair, lamps]

  - id: plural-es
    since: 2
    why: After a hissing sound the plural ending is -es.
    document: boxes for a watch
    match: [box, watches]

  - id: plural-ies
    since: 2
    why: A final y after a consonant becomes -ies in the plural.
    document: spare batteries for the factory
    match: [battery, factories]

  - id: verb-endings
    since: 2
    why: The endings -ed, -ing and -s make forms of one verb.
    document: she painted the fence
    match: [paint, painting, paints]

  - id: verb-spelling-changes
    since: 2
    why: Before -ing and -ed a silent e is dropped and a consonant after a short vowel is doubled.
    document: baking and shipping
    match: [bake, shipped]

  - id: inflected-capitals
    since: 2
    why: A stemmer knows only lowercase endings, so lowercasing has to come first.
    document: USED TRUCKS, RENTED DAILY
    match: [truck, RENTING]

  - id: plural-of-accented-loan
    since: 2
    why: A loanword takes the plural -s whether or not its accent is typed.
    level: should
    document: pavement cafés
    match: [café, cafe]

  - id: irregular-plural
    since: 2
    why: An irregular plural changes the stem, so only a dictionary links it to the singular.
    level: should
    document: knives are not for children
    match: [knife, child]

  - id: irregular-past
    since: 2
    why: An irregular past tense shares no stem with its infinitive.
    level: should
    document: bought yesterday
    match: [buy]

  - id: derived-noun
    since: 2
    why: People search with the verb for a noun that is derived from it.
    level: should
    document: secure connection
    match: [connect]

  - id: unrelated-words-share-a-stem
    since: 2
    why: A heavy stemmer cuts words of different meaning down to one stem.
    level: should
    document: organization of a general experiment
    no_match: [organ, generous, experience]

  - id: false-endings
    since: 2
    why: The letters -er are not an ending in every word.
    document: a mother in the corner
    no_match: [moth, corn]

  - id: shared-beginning
    since: 2
    why: Words that only begin alike must not be merged by truncation.
    document: carpet for the interview room
    no_match: [carpenter, internet]
