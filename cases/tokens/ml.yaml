trap: tokens
lang: ml
cases:
  - id: hyphen-and-slash
    since: 2
    why: "A hyphen and a slash separate words that are searched alone."
    document: "വരവ്-ചെലവ് അരി/ഗോതമ്പ്"
    match: ["ചെലവ്", "അരി"]
