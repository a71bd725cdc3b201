trap: tokens
lang: ka
cases:
  - id: quotes-and-hyphen
    since: 2
    why: "Low quotation marks and a hyphen separate words and digits."
    document: "„დინამო“, ქუთაისი-ბათუმი, 2019-ში"
    match: ["დინამო", "ბათუმი", "2019"]
