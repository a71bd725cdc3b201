trap: length
lang: sl
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "Danes zjutraj je rahlo deževalo, potem je posijalo sonce."
    filler_length: 400
    document: "Garancija proizvajalca"
    match: ["garancija"]

  - id: long-and-short
    since: 2
    why: "A very long word, a two-letter one and a digit are all searchable."
    document: "otorinolaringologija, soba 4, uš"
    match: ["otorinolaringologija", "uš", "soba 4"]
