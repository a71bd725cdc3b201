trap: tokens
lang: km
cases:
  - id: khan-ends-sentence
    since: 2
    why: "The full stop khan lies in the Khmer block but is no part of the word before it."
    document: "ខ្ញុំ ផឹក កាហ្វេ។"
    match: ["កាហ្វេ", "ផឹក កាហ្វេ"]
