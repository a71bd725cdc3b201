trap: typeahead
lang: he
cases:
  - id: past-the-stem
    since: 2
    why: "Each keystroke must keep the hit, also inside the plural ending."
    document: "משכנתאות זולות"
    prefixes: "משכנתאות"

  - id: past-fifteen-letters
    since: 2
    why: "Each keystroke must keep the hit, past the usual n-gram limit of 15 letters."
    document: "מכשיר אלקטרוקרדיוגרפיה"
    prefixes: "אלקטרוקרדיוגרפיה"

  - id: second-word
    since: 2
    why: "Finished words are required whole, and the last one is a prefix."
    mode: prefix
    document: "רישיון נהיגה"
    match: ["רישיון נה", "רישיון נהיג"]
    no_match: ["רישיון נשק"]

  - id: same-first-letters
    since: 2
    why: "A prefix must not find a word that only shares its first letters."
    mode: prefix
    document: "מסעדה איטלקית"
    match: ["מסע", "איטל"]
    no_match: ["מסגר", "איטי"]

  - id: construct-ending
    since: 2
    why: "Each keystroke must keep the hit, through a prefix letter and a plural ending."
    document: "מדריך למתחילים"
    prefixes: "למתחילים"
