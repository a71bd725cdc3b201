trap: unicode-forms
lang: ko
cases:
  - id: decomposed-hangul
    why: Decomposed Hangul is a row of jamo that looks the same as the composed syllables.
    source: The Unicode Standard, section 3.12
    document: "\u1112\u1161\u11AB\u1100\u1173\u11AF 사전"
    match: [한글, 한글 사전]
