trap: tokens
lang: km
cases:
  - id: khan-ends-sentence
    since: 2
    why: "The full stop khan lies in the Khmer block but is no part of the word before it."
    document: "ខ្ញុំ ផឹក កាហ្វេ។"
    match: ["កាហ្វេ", "ផឹក កាហ្វេ"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "ម៉ូដែល RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>ទូរស័ព្ទ</span>&nbsp;ម៉ូដែល"
    match: ["ទូរស័ព្ទ"]
    no_match: ["span", "nbsp"]
