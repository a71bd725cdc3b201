trap: typeahead
lang: ta
cases:
  - id: each-prefix-with-suffixes
    since: 2
    why: "Every letter typed must keep the hit, past the stem and into the suffixes."
    document: "அரசு மருத்துவமனைகளில்"
    prefixes: "மருத்துவமனைகளில்"

  - id: shared-first-letters
    since: 2
    why: "A word that only starts like another is not its prefix."
    mode: prefix
    document: "திருமணம் பதிவு"
    match: ["திரு", "திரும"]
    no_match: ["திருவிழா"]
