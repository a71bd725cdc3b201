trap: typeahead
lang: en
cases:
  - id: past-the-stem
    since: 2
    why: Every keystroke keeps the hit, also when the typed text is longer than the stem.
    document: Reservations desk
    prefixes: Reservations

  - id: past-twenty-letters
    since: 2
    why: Typing on past the largest edge n-gram must not lose the hit.
    document: counterrevolutionaries arrested
    prefixes: counterrevolutionaries

  - id: shared-first-letters
    since: 2
    why: A prefix matches in any letter case, but not by its first letters alone.
    mode: prefix
    document: Manchester hotels
    match: [MANCH]
    no_match: [Manhat, Mansf]

  - id: prefix-after-hyphen
    since: 2
    why: A prefix query is split at a hyphen as the document was.
    mode: prefix
    document: sign-up form
    match: [sign-u, sign-up]

  - id: earlier-words-required
    since: 2
    why: The words before the half-typed one are still required.
    mode: prefix
    document: kitchen scissors
    match: [kitchen sci]
    no_match: [garden sci]

  - id: prefix-is-a-stop-word
    since: 2
    why: The first letters of a word can spell a stop word and must not be dropped.
    level: should
    mode: prefix
    document: theatre programme
    match: [the]
