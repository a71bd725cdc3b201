trap: tokens
lang: mr
cases:
  - id: hyphen-and-slash
    since: 2
    why: "A hyphen and a slash separate words that are searched alone."
    document: "खरेदी-विक्री जमीन/दुकान"
    match: ["विक्री", "दुकान", "खरेदी विक्री"]

  - id: land-record-number
    since: 2
    why: "The land record 7/12 is named by two numbers and a slash."
    document: "7/12 उतारा"
    match: ["7/12", "7/12 उतारा"]
    no_match: ["8/12"]

  - id: lakh-separators
    since: 2
    why: "A number grouped in lakhs is typed without its commas."
    level: should
    document: "अनुदान 2,50,000 रुपये"
    match: ["250000"]

  - id: letters-and-digits
    since: 2
    why: "A code of letters and digits is searchable, and its digits count."
    document: "मॉडेल RX750"
    match: ["RX750"]
    no_match: ["RX580"]

  - id: html-markup
    since: 2
    why: "Tags and entities are markup, so their names are not words of the text."
    level: should
    document: "<span>फोन</span>&nbsp;मॉडेल"
    match: ["फोन"]
    no_match: ["span", "nbsp"]
