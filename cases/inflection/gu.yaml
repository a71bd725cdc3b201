trap: inflection
lang: gu
cases:
  - id: plural
    since: 2
    why: "The plural adds ો or ઓ to the noun."
    level: should
    document: "પુસ્તકો શાળાઓ"
    match: ["પુસ્તક", "શાળા"]

  - id: case-suffixes
    since: 2
    why: "Case suffixes are written onto the noun."
    level: should
    document: "અમદાવાદમાં સુરતથી"
    match: ["અમદાવાદ", "સુરત"]

  - id: genitive-in-query
    since: 2
    why: "The genitive suffix agrees with what is owned, and each form should find the bare noun."
    level: should
    document: "ગુજરાત નકશો"
    match: ["ગુજરાતનો", "ગુજરાતની", "ગુજરાતનું"]

  - id: masculine-forms
    since: 2
    why: "A masculine noun in ો changes it in the plural and before a suffix."
    level: should
    document: "નાનો છોકરો"
    match: ["છોકરાઓ", "છોકરાને"]

  - id: verb-forms
    since: 2
    why: "The forms of a verb are searched by its infinitive."
    level: should
    document: "તેણે પત્ર લખ્યો"
    match: ["લખવું", "લખે"]

  - id: unrelated-words
    since: 2
    why: "India, paper and rain begin with weight, crow and bridegroom, which truncation would merge them with."
    document: "ભારત કાગળ વરસાદ"
    match: ["વરસાદ"]
    no_match: ["ભાર", "કાગ", "વર"]

  - id: adjective-agreement
    since: 2
    why: "A variable adjective agrees with its noun in gender and number."
    level: should
    document: "સસ્તું મકાન"
    match: ["સસ્તા", "સસ્તી", "સસ્તો"]

  - id: plural-with-case
    since: 2
    why: "A case suffix follows the plural ending."
    level: should
    document: "ખેડૂતોને ગામોમાં"
    match: ["ખેડૂત", "ખેડૂતો", "ગામ"]
