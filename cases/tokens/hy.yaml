trap: tokens
lang: hy
cases:
  - id: armenian-punctuation
    since: 2
    why: "The Armenian full stop, the but mark and a hyphen before an ending are no part of a word."
    document: "Հասցե՝ ԱՄՆ-ում, Բոստոն։"
    match: ["հասցե", "ԱՄՆ", "Բոստոն"]
