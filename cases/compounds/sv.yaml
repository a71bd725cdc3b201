trap: compounds
lang: sv
cases:
  - id: two-parts
    why: Swedish writes a noun compound as one word.
    document: ny cykelhjälm
    match: [cykel, hjälm, cykelhjälm]

  - id: linking-s
    why: A first part that is itself a compound usually takes a linking s.
    document: fotbollsplan
    match: [plan, fotboll, fotbollsplan]

  - id: dropped-final-a
    why: Nouns in -a lose that vowel as a first part, so skola appears as skol-.
    level: should
    document: skolbuss
    match: [skola, buss]

  - id: old-linking-vowel
    why: A few nouns change their final a to o or u, as gata does in gatukök.
    level: should
    document: gatukök
    match: [gata, kök]

  - id: three-consonants-become-two
    why: Swedish never writes three equal consonants, so natt and tåg share a t.
    level: should
    document: nattåg
    match: [natt, tåg]

  - id: definite-head
    why: The definite ending sits on the last part, and the bare noun must still find it.
    document: sommardagen
    match: [sommar, dag, sommardag]

  - id: open-spelling-changes-meaning
    why: A sjuksköterska is a nurse, while a sjuk sköterska is a nurse who is ill.
    level: should
    level_in: {1: must}
    document: erfaren sjuksköterska sökes
    match: [sjuksköterska]
    outranks: [sjuk sköterska sökes]

  - id: shared-first-part
    why: Two compounds that begin with barn (child) name different things.
    document: barnvagn
    match: [vagn]
    no_match: [barnbok, barnmat]
