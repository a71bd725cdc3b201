trap: length
lang: mk
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "Утрово врнеше ситен дожд, потоа изгреа сонце."
    filler_length: 400
    document: "Гаранција од производителот"
    match: ["гаранција"]

  - id: long-and-short
    since: 2
    why: "A word of twenty letters, a two-letter one and a digit are all searchable."
    document: "оториноларингологија во ЕУ, соба 4"
    match: ["оториноларингологија", "еу", "соба 4"]
