trap: scripts
lang: my
cases:
  - id: word-inside-run
    since: 2
    why: "Burmese spaces phrases and not words, so a word must be found inside a run."
    document: "ကျွန်တော်စာအုပ်ဖတ်တယ်"
    match: ["စာအုပ်", "ဖတ်"]
    no_match: ["ထမင်း"]

  - id: tone-marks-distinguish
    since: 2
    why: "The tone sign is all that tells a letter from eating."
    document: "စာ ရေး"
    match: ["စာ"]
    no_match: ["စား"]

  - id: burmese-digits
    since: 2
    why: "Burmese and ASCII digits write the same numbers."
    document: "၁၉၄၈ ခုနှစ်"
    match: ["1948", "၁၉၄၈"]
    no_match: ["1984"]

  - id: zero-for-wa
    since: 2
    why: "The digit zero looks like the letter wa and gets typed for it."
    level: should
    document: "\u1040က်သား ဟင်း"
    match: ["ဝက်သား"]

  - id: medials-distinguish
    since: 2
    why: "A medial consonant sign is part of the word, so a horse is not a king."
    document: "မြင်း ဖြူ"
    match: ["မြင်း"]
    no_match: ["မင်း"]
