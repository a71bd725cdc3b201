trap: tokens
lang: gl
cases:
  - id: hyphen-and-slash
    since: 2
    why: Hyphens and slashes join words that are also searched for alone.
    document: Vigo-Ourense, ida/volta
    match: [ourense, volta]
