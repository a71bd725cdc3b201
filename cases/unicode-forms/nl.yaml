trap: unicode-forms
lang: nl
cases:
  - id: ij-ligature
    why: The single character ĳ is a compatibility form of the letters i and j.
    level: should
    level_in: {1: must}
    document: vrĳdag aan de Ĳssel
    match: [IJssel, vrijdag]
