trap: unicode-forms
lang: ja
cases:
  - id: decomposed-voicing-mark
    why: A combining voicing mark makes ガラス (glass), which is not カラス (crow).
    document: "カ\u3099ラス"
    match: [ガラス]
    no_match: [カラス]

  - id: full-width-query
    why: A Japanese input method types Latin letters and digits at full width.
    document: DVD 2024
    match: [ＤＶＤ, ｄｖｄ, ２０２４]
    no_match: [２０２５]

  - id: ideographic-space
    why: The ideographic space U+3000 separates words as an ordinary space does.
    document: "Tokyo\u3000Station"
    match: [Tokyo, Station, Tokyo Station]
