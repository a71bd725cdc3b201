trap: accents
lang: id
cases:
  - id: capitals
    since: 2
    why: Headings and queries are often in capitals.
    document: JADWAL Kereta
    match: [jadwal, KERETA]

  - id: accent-in-loanword
    since: 2
    why: Menus and dictionaries put an accent on e that ordinary spelling leaves out.
    document: café dan saté
    match: [cafe, sate]
