trap: inflection
lang: hy
cases:
  - id: plural-and-case
    since: 2
    why: "The plural and the cases are endings of the same noun."
    document: "նոր դպրոցներ"
    match: ["դպրոցների", "դպրոցներում"]

  - id: dictionary-form-in-capitals
    since: 2
    why: "The dictionary form finds a noun with case endings, in capitals too."
    document: "ՔԱՂԱՔՆԵՐԻ ցանկ"
    match: ["քաղաք", "քաղաքում"]

  - id: vowel-reduction
    since: 2
    why: "An ի or ու in the last syllable drops before an ending."
    level: should
    document: "գրքեր"
    match: ["գիրք"]

  - id: shared-first-letters
    since: 2
    why: "Bread is not an ash tree, nor a stone a map, nor a bank a banana."
    level: should
    document: "հացենի, քարտեզ, բանան"
    no_match: ["քար", "բանկ", "հաց"]
