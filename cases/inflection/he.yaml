trap: inflection
lang: he
cases:
  - id: masculine-plural-in-document
    since: 2
    why: "The masculine plural adds ים."
    level: should
    document: "ספרים חדשים"
    match: ["ספר", "חדש"]

  - id: masculine-plural-in-query
    since: 2
    why: "A plural in ים must find its singular."
    level: should
    document: "מחשב נייד"
    match: ["מחשבים", "ניידים", "מחשבים ניידים"]

  - id: feminine-plural-in-document
    since: 2
    why: "The feminine plural replaces ה with ות."
    level: should
    document: "דירות גדולות"
    match: ["דירה", "גדולה", "דירה גדולה"]

  - id: feminine-plural-in-query
    since: 2
    why: "A plural in ות must find its singular."
    level: should
    document: "חולצה לבנה"
    match: ["חולצות", "לבנות"]

  - id: final-letter-before-ending
    since: 2
    why: "A final letter takes its ordinary form before an ending."
    level: should
    document: "עצים, דרכים, מלפפונים"
    match: ["עץ", "דרך", "מלפפון"]

  - id: final-letter-in-document
    since: 2
    why: "A plural in the query must find the singular that ends in a final letter."
    level: should
    document: "סניף, מסמך, תשלום"
    match: ["סניפים", "מסמכים", "תשלומים"]

  - id: plural-of-it
    since: 2
    why: "Nouns in ית and ות have plurals in יות."
    level: should
    document: "מכוניות, חנויות, תוכניות"
    match: ["מכונית", "חנות", "תוכנית"]

  - id: plural-of-segolate-feminine
    since: 2
    why: "Nouns in ת replace it with ות."
    level: should
    document: "מחברת וכתובת"
    match: ["מחברות", "כתובות"]

  - id: masculine-with-ot
    since: 2
    why: "Many masculine nouns take the plural ות."
    level: should
    document: "חלונות, רחובות, שולחנות"
    match: ["חלון", "רחוב", "שולחן"]

  - id: feminine-with-im
    since: 2
    why: "Some feminine nouns take the plural ים."
    level: should
    document: "ביצים, מילים"
    match: ["ביצה", "מילה"]

  - id: dual
    since: 2
    why: "Pairs and spans of time take the dual ending יים."
    level: should
    document: "נעליים לשבועיים"
    match: ["נעל", "שבוע"]

  - id: feminine-construct
    since: 2
    why: "The construct state turns ה into ת."
    level: should
    document: "מכונת כביסה, בדיקת דם"
    match: ["מכונה", "בדיקה", "מכונות כביסה"]

  - id: plural-construct
    since: 2
    why: "The construct state turns ים into י."
    level: should
    document: "כרטיסי טיסה, מוצרי חשמל"
    match: ["כרטיס", "כרטיסים", "מוצר"]

  - id: adjective-agreement
    since: 2
    why: "An adjective agrees in gender and number."
    level: should
    document: "רכב חשמלי"
    match: ["חשמלית", "חשמליים", "חשמליות"]

  - id: job-title-gender
    since: 2
    why: "A job title has a masculine and a feminine form."
    level: should
    document: "מנהלת ומזכירה"
    match: ["מנהל", "מזכיר"]

  - id: possessive-suffix
    since: 2
    why: "A possessive pronoun is written onto the noun."
    level: should
    document: "חשבונך, לקוחותינו"
    match: ["חשבון", "לקוחות"]

  - id: present-tense
    since: 2
    why: "The present tense marks gender and number."
    level: should
    document: "כותב מאמר"
    match: ["כותבת", "כותבים", "כותבות"]

  - id: past-and-infinitive
    since: 2
    why: "Person, tense and the infinitive do not make another verb."
    level: should
    document: "שילמתי אתמול"
    match: ["שילם", "שילמנו", "לשלם"]

  - id: prefix-and-plural
    since: 2
    why: "A prefix and a plural ending come off the same word."
    level: should
    document: "הנחה לסטודנטים ולחיילות"
    match: ["סטודנט", "חיילת"]

  - id: pointed-plural
    since: 2
    why: "Points must come off before the ending can be seen."
    level: should
    document: "פְּרָחִים יָפִים"
    match: ["פרח", "יפה"]

  - id: irregular-plural
    since: 2
    why: "Some plurals change the stem."
    level: should
    document: "נשים, בתים, ערים"
    match: ["אישה", "בית", "עיר"]

  - id: one-root-several-words
    since: 2
    why: "A computer is not an invoice, nor bread a war, though they share a root."
    document: "חשבונית, מלחמה"
    match: ["חשבונית"]
    no_match: ["מחשב", "לחם", "חשוב"]

  - id: shared-first-letters
    since: 2
    why: "A telephone is not a television, nor a card a cabbage, nor a student a studio."
    document: "טלוויזיה, כרוב, סטודיו"
    match: ["סטודיו"]
    no_match: ["טלפון", "כרטיס", "סטודנט"]

  - id: short-word-inside-a-longer
    since: 2
    why: "A short word can begin an unrelated one, so a basket is not a salad, sand not a shirt and a garden not a thief."
    document: "גנב, חולצה, סלט"
    match: ["סלט"]
    no_match: ["גן", "חול", "סל"]

  - id: noun-and-adjective-together
    since: 2
    why: "Every word of a query may differ from the document in number and definiteness."
    level: should
    document: "המסעדות הכשרות"
    match: ["מסעדה כשרה", "מסעדות כשרות", "המסעדה הכשרה"]

  - id: nationality-adjective
    since: 2
    why: "An adjective in י has a feminine in ית and a plural in ים."
    level: should
    document: "סרט צרפתי"
    match: ["צרפתית", "צרפתיות", "סרטים צרפתיים"]

  - id: loanword-plural
    since: 2
    why: "Loanwords take Hebrew plural endings."
    level: should
    document: "אפליקציות, קורסים, בנקים"
    match: ["אפליקציה", "קורס", "בנק"]

  - id: future-tense
    since: 2
    why: "The future marks person with a prefix."
    level: should
    document: "המשלוח יגיע מחר"
    match: ["תגיע", "יגיעו", "להגיע"]

  - id: passive-participle
    since: 2
    why: "A passive participle agrees like an adjective."
    level: should
    document: "הכבישים סגורים"
    match: ["סגור", "סגורה", "כביש סגור"]

  - id: acronym-plural
    since: 2
    why: "An acronym takes the plural ending after its last letter."
    level: should
    document: "דו״חות של מנכ״לים"
    match: ["דו״ח", "מנכ״ל"]

  - id: inflected-phrase
    since: 2
    why: "The plural of a construct phrase changes its first word and keeps the order."
    level: should
    mode: phrase
    document: "חדרי שינה מרווחים"
    match: ["חדר שינה", "חדרי שינה"]
    no_match: ["שינה חדר"]
