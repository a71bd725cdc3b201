trap: length
lang: lv
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "Šorīt nedaudz lija, vēlāk uzspīdēja saule."
    filler_length: 400
    document: "Ražotāja garantija"
    match: ["garantija"]

  - id: long-and-short
    since: 2
    why: "A word of 27 letters and a two-letter one are both searchable."
    document: "pretpulksteņrādītājvirziens, TV"
    match: ["pretpulksteņrādītājvirziens", "tv"]
