trap: tokens
lang: bn
cases:
  - id: hyphen-and-danda
    since: 2
    why: "A hyphen and the danda separate words without a space."
    document: "আমদানি-রপ্তানি বন্ধ।বন্দর খোলা"
    match: ["রপ্তানি", "বন্ধ", "বন্দর"]

  - id: ending-after-hyphen
    since: 2
    why: "A case ending is joined to a Latin name by a hyphen."
    document: "Google-এর অফিস"
    match: ["google", "Google অফিস"]

  - id: lakh-separators
    since: 2
    why: "A number grouped in lakhs is typed without its commas."
    level: should
    document: "২,৫০,০০০ টাকা"
    match: ["২৫০০০০", "250000"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "মডেল RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>ফোন</span>&nbsp;মডেল"
    match: ["ফোন"]
    no_match: ["span", "nbsp"]
