trap: typeahead
lang: tr
cases:
  - id: past-the-stem
    since: 2
    why: A half-typed ending makes the query longer than the stem that the index holds.
    document: siparişleriniz hazır
    prefixes: siparişleriniz

  - id: past-twenty-letters
    since: 2
    why: Typing on past the longest n-gram must not lose the word.
    document: öğrenci değerlendirmelerinden
    prefixes: değerlendirmelerinden

  - id: last-word-unfinished
    since: 2
    why: Only the last word of the query is unfinished, and all its letters count.
    mode: prefix
    document: bulaşık deterjanı
    match: [bulaşık det, bulaşık deterja]
    no_match: [bulaşık dem]
