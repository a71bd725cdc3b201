trap: length
lang: hy
cases:
  - id: late-word
    since: 2
    why: "A word that follows a few hundred characters of text is indexed like the first."
    filler: "Այսօր առավոտյան անձրև էր գալիս, հետո պարզվեց։"
    filler_length: 400
    document: "Արտադրողի երաշխիք"
    match: ["երաշխիք"]

  - id: long-and-short
    since: 2
    why: "A long everyday word and a two-letter one are both searchable."
    document: "էշ, գյուղատնտեսություն"
    match: ["գյուղատնտեսություն", "էշ"]
