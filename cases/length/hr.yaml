trap: length
lang: hr
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "Jutros je padala sitna kiša, zatim je izašlo sunce."
    filler_length: 400
    document: "Jamstvo proizvođača"
    match: ["jamstvo"]

  - id: long-and-short
    since: 2
    why: "A very long word and a two-letter one are both searchable."
    document: "prijestolonasljednik na otoku Iž"
    match: ["prijestolonasljednik", "Iž"]
