trap: hebrew
lang: he
cases:
  - id: plain-word
    why: "Hebrew letters are word characters, so a tokenizer that knows only Latin letters loses the whole text."
    document: "מתכון עוגת גבינה"
    match:
      - "מתכון"
      - "גבינה"
      - "גבינה מתכון"
    no_match:
      - "שוקולד"
  - id: points-in-document
    why: "Vowel points are optional and almost nobody types them, so bare letters must find pointed text."
    document: "יֶלֶד קָטָן רָץ"
    match:
      - "ילד"
      - "קטן"
      - "ילד רץ"
  - id: points-in-query
    why: "A word pasted from a dictionary carries points that ordinary documents lack."
    document: "גשם חזק ירד"
    match:
      - "גֶּשֶׁם"
      - "חָזָק"
      - "גֶּשֶׁם יָרַד"
  - id: partial-pointing
    why: "Editors often point only the letter that could be misread, so two pointings of one word seldom agree."
    document: "דֶּרֶךְ אֲרֻכָּה"
    match:
      - "דֶרך"
      - "דֶּרֶך"
      - "דרךְ"
  - id: points-do-not-split
    why: "A point belongs to its letter; cutting at points leaves loose letters, and evening then matches hunger."
    document: "עֶרֶב טוֹב"
    match:
      - "ערב"
      - "עֶרֶב"
    no_match:
      - "רָעָב"
      - "עָבַר"
  - id: dagesh
    why: "The dagesh marks a hard or doubled consonant and does not make another letter."
    document: "תּפּוּח אדום"
    match:
      - "תפוח"
      - "תפּוח"
      - "תפוח אדום"
  - id: shin-and-sin-dots
    why: "The dots that tell shin from sin are left out of ordinary writing."
    document: "שׂמלה שׁחורה"
    match:
      - "שמלה"
      - "שחורה"
      - "שִׂמְלָה"
  - id: hataf-vowels
    why: "The reduced vowels under guttural letters have code points of their own and are as optional as the rest."
    document: "חֲלוֹם אֱמֶת"
    match:
      - "חלום"
      - "אמת"
  - id: qamats-qatan
    why: "Some prayer books encode the short qamats as U+05C7, apart from the main run of vowel points."
    level: should
    level_in: {1: must}
    document: "חׇכְמָה רַבָּה"
    match:
      - "חכמה"
      - "חָכְמָה"
  - id: mark-order
    why: "Dagesh and vowel can be typed in either order, and the two orders are canonically equivalent."
    source: "Unicode Standard Annex 15, section 1.3"
    document: "ב\u05BC\u05B7י\u05B4ת חָדָשׁ"
    match:
      - "בַּיִת"
      - "בית"
  - id: cantillation-in-document
    why: "Bible editions add chanting accents to the points, and readers search them with bare letters."
    level: should
    level_in: {1: must}
    document: "בְּרֵאשִׁ֖ית בָּרָ֣א אֱלֹהִ֑ים"
    match:
      - "בראשית"
      - "ברא"
      - "בָּרָא"
  - id: cantillation-in-query
    why: "A verse pasted with its accents must find an edition printed without them."
    level: should
    level_in: {1: must}
    document: "בראשית ברא אלהים"
    match:
      - "בְּרֵאשִׁ֖ית"
      - "בָּרָ֣א אֱלֹהִ֑ים"
  - id: meteg-and-sof-pasuq
    why: "The meteg is a mark inside the word, while the sof pasuq after it is punctuation that ends the verse."
    level: should
    level_in: {1: must}
    document: "וְאֵ֥ת הָאָֽרֶץ׃"
    match:
      - "הארץ"
      - "הָאָרֶץ"
      - "ארץ"
  - id: grapheme-joiner
    why: "Bible texts put an invisible joiner between two vowels on one letter to keep their order."
    level: should
    level_in: {1: must}
    document: "יְרוּשָׁלַ\u034F\u05B4ם"
    match:
      - "ירושלם"
      - "יְרוּשָׁלִַם"
  - id: pointed-homographs
    why: "When the searcher does type points, sefer (book) should come before sapar (barber)."
    level: should
    document: "סֵפֶר טוֹב"
    match:
      - "סֵפֶר"
    outranks:
      - "סַפָּר טוֹב"
  - id: presentation-forms-in-document
    why: "Text taken from PDF files holds single code points for a letter with its dot or dagesh."
    level: should
    level_in: {1: must}
    document: "\uFB2Aל\uFB4Bם \uFB31ית"
    match:
      - "שלום"
      - "בית"
      - "שָׁלוֹם"
  - id: presentation-forms-in-query
    why: "A pasted precomposed letter must find the ordinary letter."
    level: should
    level_in: {1: must}
    document: "שיר תודה"
    match:
      - "\uFB2Aיר"
      - "\uFB4A\uFB4Bדה"
  - id: wide-letters-and-ligature
    why: "Stretched letters and the alef-lamed ligature are typography, and only compatibility normalisation undoes them."
    level: should
    level_in: {1: must}
    document: "ישר\uFB4F עול\uFB26"
    match:
      - "ישראל"
      - "עולם"
  - id: direction-marks
    why: "Editors insert invisible direction marks beside Hebrew words, and these are no part of the word."
    document: "\u200Fחשבונית\u200F \u202Bמקורית\u202C"
    match:
      - "חשבונית"
      - "מקורית"
      - "\u200Eחשבונית"
  - id: maqaf-splits
    why: "The maqaf is a hyphen although it is encoded among the points, so deleting that whole range fuses two words."
    document: "עורך־דין מנוסה"
    match:
      - "עורך"
      - "דין"
      - "עורך דין"
  - id: maqaf-against-hyphen
    why: "Keyboards offer the ASCII hyphen where print uses the maqaf."
    document: "תל-אביב"
    match:
      - "תל־אביב"
      - "תל אביב"
      - "אביב"
  - id: maqaf-in-pointed-text
    why: "Removing points must leave the maqaf's word break standing."
    document: "עֵץ־פְּרִי"
    match:
      - "עץ"
      - "פרי"
      - "עץ-פרי"
  - id: prefix-before-digits
    why: "A prefix is joined to a number by a maqaf or a hyphen, and the number stays searchable."
    document: "נוסדה ב־1948 ונסגרה ב-1967"
    match:
      - "1948"
      - "1967"
    no_match:
      - "1984"
  - id: prefix-before-latin
    why: "A Hebrew prefix is hyphenated to a Latin name, which must be found alone."
    document: "חיפוש ב־Google וב-YouTube"
    match:
      - "google"
      - "youtube"
  - id: gershayim-in-document
    why: "Print marks an acronym with gershayim, and people type an ASCII quotation mark for it."
    document: "דובר צה״ל"
    match:
      - "צה\"ל"
      - "צה״ל"
      - "דובר צה\"ל"
  - id: gershayim-in-query
    why: "Phone keyboards produce true gershayim, while most stored text has the ASCII quotation mark."
    document: "מנכ\"ל חדש"
    match:
      - "מנכ״ל"
      - "מנכ\"ל"
  - id: gershayim-as-curly-quote
    why: "Word processors turn the quotation mark inside an acronym into a curly one."
    document: "שיעור תנ”ך"
    match:
      - "תנ\"ך"
      - "תנ״ך"
  - id: gershayim-omitted
    why: "Well-known acronyms are read as words and often typed with no mark at all."
    level: should
    level_in: {1: must}
    document: "רמטכ״ל צה\"ל"
    match:
      - "רמטכל"
      - "צהל"
  - id: gershayim-as-two-apostrophes
    why: "Some writers imitate gershayim with two apostrophes."
    level: should
    document: "טיסה לחו''ל"
    match:
      - "לחו\"ל"
      - "לחו״ל"
  - id: acronym-stays-whole
    why: "The mark is inside the acronym; cutting there lets the halves of lawyer and school pass for social worker."
    document: "עו״ד בבי״ס"
    match:
      - "עו״ד"
      - "עו\"ד"
    no_match:
      - "עו״ס"
  - id: acronym-against-word
    why: "With gershayim the letters mean shekels, and without them chess."
    level: should
    level_in: {1: must}
    document: "מאה ש״ח"
    match:
      - "ש״ח"
    outranks:
      - "משחק שח"
  - id: geresh-in-document
    why: "The geresh writes foreign sounds, and people type an ASCII apostrophe for it."
    document: "ג׳ירפה אוכלת צ׳יפס"
    match:
      - "ג'ירפה"
      - "צ'יפס"
      - "ג׳ירפה"
  - id: geresh-in-query
    why: "A stored ASCII apostrophe must meet the true geresh and the curly apostrophe that keyboards substitute."
    document: "פסטיבל ג'אז"
    match:
      - "ג׳אז"
      - "ג’אז"
  - id: geresh-at-word-end
    why: "A geresh can end a word, where tokenizers tend to trim the ASCII form and keep the Hebrew one."
    document: "סנדוויץ׳ טונה"
    match:
      - "סנדוויץ'"
      - "סנדוויץ׳"
  - id: geresh-changes-the-sound
    why: "Jill with a geresh and Gil without one are different names."
    level: should
    level_in: {1: must}
    document: "ג׳יל כהן"
    match:
      - "ג׳יל"
    outranks:
      - "גיל כהן"
  - id: geresh-omitted
    why: "Hurried typists leave the geresh out of loanwords."
    level: should
    document: "טיול ג׳ונגל"
    match:
      - "גונגל"
  - id: quotation-marks-around-word
    why: "A quotation mark at the edge of a word is punctuation, unlike the same character inside an acronym."
    document: "עיתון \"דבר\" נסגר"
    match:
      - "דבר"
      - "עיתון דבר"
  - id: article
    why: "The article is the letter he written onto its noun and again onto the adjective."
    document: "המחשב החדש"
    match:
      - "מחשב"
      - "חדש"
      - "מחשב חדש"
  - id: conjunction
    why: "The word for and is the letter vav written onto the next word."
    document: "מלח ופלפל"
    match:
      - "פלפל"
      - "מלח פלפל"
      - "ופלפל"
  - id: preposition-bet
    why: "The preposition in is the letter bet written onto its noun."
    document: "דירה בירושלים"
    match:
      - "ירושלים"
      - "דירה ירושלים"
      - "בירושלים"
  - id: prepositions-from-and-to
    why: "From and to are the letters mem and lamed written onto the noun."
    document: "רכבת מחיפה לנתניה"
    match:
      - "חיפה"
      - "נתניה"
      - "חיפה נתניה"
  - id: preposition-kaf
    why: "The preposition as is the letter kaf written onto its noun."
    document: "עובדת כמהנדסת"
    match:
      - "מהנדסת"
      - "כמהנדסת"
  - id: relative-shin
    why: "The relative particle is the letter shin written onto the verb."
    document: "המכתב שנשלח אתמול"
    match:
      - "נשלח"
      - "מכתב נשלח"
  - id: two-clitics
    why: "Prefixes stack, so removing one letter is not enough for and-in or from-the."
    document: "ובתחנה יורדים מהאוטובוס"
    match:
      - "תחנה"
      - "אוטובוס"
      - "תחנה אוטובוס"
  - id: long-clitic-chain
    why: "And, when and the make a chain of four letters before the noun."
    document: "וכשהרכבת הגיעה"
    match:
      - "רכבת"
      - "רכבת הגיעה"
  - id: partly-stripped-chain
    why: "A query that keeps the inner prefix must find the word that has one more in front."
    document: "המורה והתלמידים"
    match:
      - "התלמידים"
      - "תלמידים"
  - id: clitic-before-same-letter
    why: "Stripping must stop at the word, even when the word begins with a letter that could be a prefix."
    document: "בבית המלון"
    match:
      - "בית"
      - "מלון"
      - "בית מלון"
  - id: clitic-on-pointed-word
    why: "Points come off before prefixes can be recognised."
    document: "וְהַיֶּלֶד בַּגַּן"
    match:
      - "ילד"
      - "והילד"
      - "בגן"
  - id: clitic-on-acronym
    why: "Acronyms take prefixes like any noun."
    document: "שירות בצה״ל"
    match:
      - "צה״ל"
      - "צה\"ל"
  - id: clitic-on-two-letter-word
    why: "Common nouns of two letters take prefixes too, so a minimum stem of three letters loses them."
    level: should
    level_in: {1: must}
    document: "הדג שוחה בים"
    match:
      - "דג"
      - "ים"
      - "דג ים"
  - id: clitic-in-query-only
    why: "A searcher who types the article or a preposition still wants the bare noun."
    level: should
    document: "ממשלה חדשה"
    match:
      - "הממשלה"
      - "לממשלה"
      - "הממשלה החדשה"
  - id: different-clitics
    why: "Two prefixed forms of one noun meet only if both sides are reduced to it."
    level: should
    document: "טיסה ללונדון"
    match:
      - "בלונדון"
      - "מלונדון"
  - id: swallowed-article
    why: "After bet, kaf or lamed the article is heard but its letter is not written."
    level: should
    document: "ביקור במוזיאון"
    match:
      - "המוזיאון"
  - id: vav-doubled-after-prefix
    why: "A consonantal vav at the start of a word is doubled once a prefix comes before it."
    level: should
    document: "החלטת הוועדה"
    match:
      - "ועדה"
  - id: root-kaf-ranks-lower
    why: "Kelev (dog) only looks like a prefix plus lev (heart), so the real heart comes first."
    level: should
    level_in: {1: must}
    document: "לב גדול"
    match:
      - "לב"
      - "לב גדול"
    outranks:
      - "כלב גדול"
  - id: root-mem-ranks-lower
    why: "Masakh (screen) only looks like a prefix plus sakh (sum), so the exact word comes first."
    level: should
    level_in: {1: must}
    document: "סך הכול"
    match:
      - "סך"
    outranks:
      - "מסך גדול"
  - id: root-shin-ranks-lower
    why: "Shakhor (black) only looks like the relative particle plus khor (hole), so the real hole comes first."
    level: should
    level_in: {1: must}
    document: "חור בקיר"
    match:
      - "חור"
    outranks:
      - "חתול שחור"
  - id: query-keeps-root-letter
    why: "The first letter of barak (lightning) is part of the root, and cutting it from the query leaves rak (only)."
    level: should
    level_in: {1: must}
    document: "ברק אחד"
    match:
      - "ברק"
      - "ברק אחד"
    outranks:
      - "רק אחד"
  - id: root-letters-keep-words-apart
    why: "Stripping blindly on both sides leaves the same two letters of dog, phase and heart."
    level: should
    level_in: {1: must}
    document: "כלב נובח"
    match:
      - "כלב"
    outranks:
      - "שלב ראשון"
      - "לב שבור"
  - id: noun-is-not-prefixed
    why: "Only a lexicon knows that simla (dress) holds no mila (word) and kkhula (blue) no khola (ill)."
    level: should
    document: "שמלה כחולה"
    match:
      - "שמלה"
    no_match:
      - "מלה"
      - "חולה"
  - id: name-is-not-prefixed
    why: "The shin of Sharon belongs to the name, so she is not Ron."
    level: should
    document: "שרון לוי"
    match:
      - "שרון"
      - "לוי"
    no_match:
      - "רון"
  - id: prefix-order
    why: "Prefixes come in a fixed order with the article last, so the mem after it belongs to the noun and misrad (office) holds no sarad (survived)."
    level: should
    document: "המשרד סגור"
    match:
      - "משרד"
    no_match:
      - "שרד"
  - id: only-prefix-letters-come-off
    why: "Het is never a prefix, so dropping any first letter would find a heart in milk."
    document: "חלב טרי"
    match:
      - "חלב"
    no_match:
      - "לב"
  - id: pointed-against-full-vav
    why: "Unpointed spelling adds a vav for the vowels u and o, so removing the points does not give the word people type."
    level: should
    document: "שֻׁלְחָן צָהֹב"
    match:
      - "שולחן"
      - "צהוב"
      - "שולחן צהוב"
  - id: pointed-against-full-yod
    why: "Unpointed spelling adds a yod for the vowel i, which pointed text shows with a dot alone."
    level: should
    document: "סִפּוּר בָּעִתּוֹן"
    match:
      - "סיפור"
      - "עיתון"
  - id: full-against-pointed-query
    why: "A dictionary headword is in the short pointed spelling, and documents are in the full one."
    level: should
    document: "ארוחת בוקר"
    match:
      - "בֹּקֶר"
  - id: doubled-consonant-letters
    why: "Full spelling doubles a consonantal vav or yod, and both spellings are in use."
    level: should
    document: "תקווה לבניין חדש"
    match:
      - "תקוה"
      - "בנין"
  - id: vowel-letters-distinguish
    why: "Deleting every vav and yod would merge song, ox and minister."
    level: should
    level_in: {1: must}
    document: "שיר חדש"
    match:
      - "שיר"
    outranks:
      - "שור חדש"
      - "שר חדש"
  - id: plural-and-construct
    why: "Plural and construct endings change the end of a noun, and a final letter with it."
    level: should
    document: "עוגת תפוחים"
    match:
      - "עוגה"
      - "תפוח"
      - "עוגות"
  - id: prefix-search-pointed
    why: "Search as you type must ignore points in the stored word."
    mode: prefix
    document: "מִשְׁפָּחָה גְּדוֹלָה"
    match:
      - "משפ"
      - "גדו"
    no_match:
      - "משק"
  - id: prefix-search-pointed-query
    why: "A prefix term needs its points removed just as a whole word does."
    mode: prefix
    document: "תלמידים חדשים"
    match:
      - "תַּלְמִ"
      - "תלמידים חֲדָ"
  - id: prefix-search-after-clitic
    why: "The searcher starts typing at the noun, not at the prefix written before it."
    mode: prefix
    document: "לימודים באוניברסיטה"
    match:
      - "אוניב"
      - "באוניב"
    no_match:
      - "סיטה"
  - id: prefix-search-final-letter
    why: "Five letters change shape at the end of a word, so a whole word is not literally the start of its derivatives."
    level: should
    mode: prefix
    document: "עיתונאי ותיק"
    match:
      - "עיתון"
      - "עיתונ"
  - id: phrase-across-points
    why: "Removing points must keep the words adjacent and in order."
    mode: phrase
    document: "אֶרֶץ זָבַת חָלָב"
    match:
      - "ארץ זבת"
      - "זבת חלב"
    no_match:
      - "חלב זבת"
      - "ארץ חלב"
  - id: phrase-across-maqaf
    why: "Words joined by a maqaf are neighbours in a phrase."
    mode: phrase
    document: "בית־ספר יסודי"
    match:
      - "בית ספר"
      - "ספר יסודי"
    no_match:
      - "ספר בית"
  - id: phrase-after-clitic
    why: "A stripped word stands at the position of its prefixed form, so a name after a preposition is still a phrase."
    mode: phrase
    document: "גרים בתל אביב"
    match:
      - "תל אביב"
      - "בתל אביב"
    no_match:
      - "אביב תל"
