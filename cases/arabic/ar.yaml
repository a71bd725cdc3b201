trap: arabic
lang: ar
cases:
  - id: plain-word
    why: "Arabic letters are word characters, so a tokenizer that knows only Latin letters loses the whole text."
    document: "مطعم شعبي رخيص"
    match:
      - "مطعم"
      - "رخيص"
      - "رخيص مطعم"
    no_match:
      - "فندق"
  - id: vowels-in-document
    why: "Short vowels are optional marks that few people type, so bare letters must find vowelled text."
    source: "The Unicode Standard, section 9.2 (Arabic)"
    document: "شَرِبَ طِفْلٌ حَلِيبَهُ"
    match:
      - "شرب"
      - "طفل"
      - "شرب طفل"
  - id: vowels-in-query
    why: "A word pasted from a dictionary carries vowels that ordinary documents lack."
    document: "قمر جميل"
    match:
      - "قَمَر"
      - "جَمِيل"
      - "قَمَرٌ جَمِيلٌ"
  - id: case-endings
    why: "The last vowel shows grammatical case, so the same noun is vowelled differently from one sentence to the next."
    document: "قَلَمٌ جَدِيدٌ"
    match:
      - "قَلَمٍ"
      - "قَلَمُ"
      - "قَلَم"
  - id: shadda
    why: "The doubling mark is often the only one that a writer adds, and a searcher leaves it out."
    document: "معلّم متخصّص"
    match:
      - "معلم"
      - "متخصص"
      - "مُعَلِّم"
  - id: shadda-vowel-order
    why: "Shadda and a vowel can be typed in either order, and the two orders are canonically equivalent."
    source: "Unicode Standard Annex 15, section 1.3"
    document: "سُك\u0651\u064Eر ناعم"
    match:
      - "سُكَّر"
      - "سكر"
  - id: vowels-do-not-split
    why: "A vowel mark belongs to its letter; cutting at marks leaves loose letters, and sea then matches war and profit."
    document: "بَحْرٌ هَادِئٌ"
    match:
      - "بحر"
    no_match:
      - "حَرْبٌ"
      - "رِبْحٌ"
  - id: tanween-position
    why: "Writers put the accusative tanween either on its alef or on the letter before, or leave it out."
    document: "شكرًا جزيلًا"
    match:
      - "شكراً"
      - "شكرا"
      - "جزيلاً"
  - id: tanween-alef
    why: "The indefinite accusative adds a silent alef, which is still there when the marks are gone."
    level: should
    document: "اشتريت قلمًا جديدًا"
    match:
      - "قلم"
      - "جديد"
  - id: dagger-alef
    why: "The small alef above a letter is a vowel mark encoded apart from the others, and ordinary spelling omits it."
    document: "عبد الرحمٰن"
    match:
      - "الرحمن"
      - "عبد الرحمن"
  - id: alef-wasla
    why: "Classical texts write the elidable alef as a letter of its own, which keyboards do not have."
    level: should
    level_in: {1: must}
    document: "ٱلْحَمْدُ"
    match:
      - "الحمد"
      - "حمد"
  - id: quranic-signs
    why: "Quran editions use their own sukun and pause signs, outside the usual range of vowel marks."
    level: should
    level_in: {1: must}
    document: "لَا رَيۡبَۛ فِيهِۛ"
    match:
      - "ريب"
      - "رَيْبَ"
  - id: vowelled-homographs
    why: "When the searcher does type vowels, ilm (knowledge) should come before alam (flag)."
    level: should
    document: "عِلْم قديم"
    match:
      - "عِلْم"
    outranks:
      - "عَلَم قديم"
  - id: tatweel-in-document
    why: "The tatweel stretches a word for layout and is no letter of it."
    document: "خـــبر عاجـــل"
    match:
      - "خبر"
      - "عاجل"
      - "خبر عاجل"
  - id: tatweel-in-query
    why: "A stretched headline pasted as a query must find the plain word, however long the stretch."
    document: "تخفيضات كبيرة"
    match:
      - "تخفيـضات"
      - "تخفيــــضات"
      - "كبـــيرة"
  - id: tatweel-does-not-split
    why: "Treating the tatweel as a dash would cut musafir (traveller) and leave massa (touched)."
    document: "مسـافر وحيد"
    match:
      - "مسافر"
    no_match:
      - "مس"
  - id: tatweel-before-latin
    why: "A tatweel carries the article or a preposition up to a Latin word, which must be found alone."
    level: should
    document: "تحميل الـPDF بـChrome"
    match:
      - "pdf"
      - "chrome"
  - id: hamza-above-alef
    why: "Most people type a bare alef where careful spelling has a hamza above it."
    document: "أحمد أستاذ"
    match:
      - "احمد"
      - "استاذ"
      - "احمد استاذ"
  - id: hamza-below-alef
    why: "The hamza below an alef is commonly dropped, or put above by mistake."
    document: "إعلان إداري"
    match:
      - "اعلان"
      - "أعلان"
      - "اداري"
  - id: hamza-in-query-only
    why: "A correctly spelled query must find a document whose writer left the hamza out."
    document: "اسعار ايجار"
    match:
      - "أسعار"
      - "إيجار"
      - "أسعار إيجار"
  - id: alef-madda
    why: "Alef with madda is typed as a bare alef, at the start of a word or inside it."
    document: "آثار ومآذن"
    match:
      - "اثار"
      - "وماذن"
      - "آثار"
  - id: decomposed-hamza
    why: "A letter followed by a combining hamza or madda is canonically the same as the precomposed letter."
    source: "Unicode Standard Annex 15, section 1.1"
    document: "سو\u0654ال عن القرا\u0653ن"
    match:
      - "سؤال"
      - "القرآن"
  - id: hamza-seat
    why: "Regional norms seat the same hamza on waw or on yeh."
    level: should
    document: "مسؤول شؤون"
    match:
      - "مسئول"
      - "شئون"
  - id: hamza-on-waw-and-yeh-dropped
    until: 1
    why: "Informal typing leaves the bare seat where the hamza stood on waw or yeh."
    level: should
    document: "مؤتمر رئيسي"
    match:
      - "موتمر"
      - "رييسي"
  - id: final-hamza-dropped
    why: "The hamza after a final long alef is not pronounced in dialect and often goes unwritten."
    level: should
    document: "صحراء خضراء"
    match:
      - "صحرا"
      - "خضرا"
  - id: hamza-distinguishes
    why: "Sa'ala with a hamza (asked) and sala without one (flowed) are different verbs, so the typed one comes first."
    level: should
    level_in: {1: must}
    document: "سأل الرجل"
    match:
      - "سأل"
    outranks:
      - "سال الماء"
  - id: hamza-position-distinguishes
    why: "I'lam (media) and a'lam (flags) differ only in where the hamza sits."
    level: should
    level_in: {1: must}
    document: "إعلام الدولة"
    match:
      - "إعلام"
      - "إعلام الدولة"
    outranks:
      - "أعلام الدولة"
  - id: ta-marbuta-typed-as-heh
    why: "The feminine ending is very often typed without its dots, as heh."
    document: "مدرسة خاصة"
    match:
      - "مدرسه"
      - "خاصه"
      - "مدرسه خاصه"
  - id: ta-marbuta-in-query-only
    why: "A correct ta marbuta must find a document that was written with heh."
    document: "شقه مفروشه"
    match:
      - "شقة"
      - "مفروشة"
      - "شقة مفروشة"
  - id: ta-marbuta-distinguishes
    why: "Kura (ball) and kurh (hatred) differ only in the two dots, so the typed one comes first."
    level: should
    level_in: {1: must}
    document: "كرة جديدة"
    match:
      - "كرة"
    outranks:
      - "كره شديد"
  - id: ta-marbuta-before-suffix
    why: "Ta marbuta turns into an ordinary teh when a pronoun follows it."
    level: should
    document: "سيارته معطلة"
    match:
      - "سيارة"
  - id: alef-maqsura-typed-as-yeh
    why: "Final alef maqsura looks like yeh without dots, and the two are typed for each other."
    document: "مستشفى مصطفى"
    match:
      - "مستشفي"
      - "مصطفي"
      - "مستشفي مصطفي"
  - id: yeh-written-dotless
    why: "Egyptian practice writes final yeh without dots, which stores it as alef maqsura."
    document: "نادى رياضى"
    match:
      - "نادي"
      - "رياضي"
      - "نادي رياضي"
  - id: alef-maqsura-distinguishes
    why: "Quwa (forces) and qawi (strong) differ only in the last letter, so the typed one comes first."
    level: should
    level_in: {1: must}
    document: "قوى سياسية"
    match:
      - "قوى"
    outranks:
      - "رجل قوي"
  - id: persian-keyboard-letters
    why: "A Persian keyboard gives other code points for kaf and yeh, which look the same inside a word."
    document: "مكتب بريد"
    match:
      - "م\u06A9تب"
      - "بر\u06CCد"
  - id: dots-make-letters
    why: "Dots are part of a consonant, unlike vowel marks, so camel is not lamb."
    document: "جمل صغير"
    match:
      - "جمل"
    no_match:
      - "حمل"
  - id: long-vowels-are-letters
    why: "Long vowels are written as letters and tell words apart, so elephant is not beans."
    document: "فيل كبير"
    match:
      - "فيل"
    no_match:
      - "فول"
  - id: presentation-forms-in-document
    why: "Text taken from PDF files holds a separate code point for each joined shape of a letter."
    document: "\uFEDB\uFE98\uFE8E\uFE8F \uFE9F\uFEAA\uFEF3\uFEAA"
    match:
      - "كتاب"
      - "جديد"
      - "كتاب جديد"
  - id: presentation-forms-in-query
    why: "Shaped letters pasted from a PDF must find ordinary text."
    level: should
    level_in: {1: must}
    document: "مصر بلد عربي"
    match:
      - "\uFEE3\uFEBC\uFEAE"
      - "\uFE91\uFEE0\uFEAA"
  - id: lam-alef-ligature
    why: "One ligature code point stands for the two letters lam and alef, with or without a hamza."
    document: "س\uFEFCم ا\uFEF7رض"
    match:
      - "سلام"
      - "الأرض"
      - "أرض"
  - id: word-ligature
    why: "Some whole words have a single code point, which must meet the word spelled out."
    level: should
    level_in: {1: must}
    document: "عبد \uFDF2"
    match:
      - "الله"
      - "عبد الله"
  - id: direction-marks
    why: "Editors insert invisible direction marks beside Arabic words, and these are no part of the word."
    document: "\u200Fفاتورة\u200F \u061Cضريبية"
    match:
      - "فاتورة"
      - "ضريبية"
      - "\u202Bفاتورة\u202C"
  - id: arabic-punctuation
    why: "The Arabic comma and question mark lie in the Arabic block but end a word like any punctuation."
    document: "شاي،قهوة،عصير؟"
    match:
      - "شاي"
      - "قهوة"
      - "عصير"
  - id: arabic-digits-in-document
    why: "Arabic-Indic and ASCII digits write the same numbers."
    document: "ميزانية ٢٠٢٤"
    match:
      - "2024"
      - "٢٠٢٤"
    no_match:
      - "2042"
      - "٢٠٢٣"
  - id: arabic-digits-in-query
    why: "An Arabic keyboard types Arabic-Indic digits, while many documents use ASCII ones."
    document: "قانون رقم 175"
    match:
      - "١٧٥"
      - "قانون ١٧٥"
    no_match:
      - "٥٧١"
  - id: article
    why: "The article is written onto the noun and again onto its adjective."
    document: "الجامعة الجديدة"
    match:
      - "جامعة"
      - "جديدة"
      - "جامعة جديدة"
  - id: article-before-hamza
    why: "Removing the article exposes an alef whose hamza is typed or left out as at any word start."
    document: "الإسلام والأديان"
    match:
      - "إسلام"
      - "اسلام"
      - "اديان"
  - id: conjunction-waw
    why: "The word for and is the letter waw written onto the next word."
    document: "خبز وزيتون"
    match:
      - "زيتون"
      - "خبز زيتون"
      - "وزيتون"
  - id: conjunction-fa
    why: "The word for so is the letter feh written onto the verb."
    level: should
    level_in: {1: must}
    document: "اجتهد فنجح"
    match:
      - "نجح"
      - "فنجح"
  - id: preposition-without-article
    why: "The prepositions bi and li are written onto a noun even when it has no article."
    document: "رسالة لمحمد بقلم سمير"
    match:
      - "محمد"
      - "قلم"
  - id: preposition-and-article
    why: "Bi and ka stack in front of the article, and both layers must come off."
    document: "سافر بالقطار كالعادة"
    match:
      - "قطار"
      - "عادة"
  - id: li-swallows-alef
    why: "After li the article loses its alef, so the word starts with two lams."
    document: "خصم للطلاب"
    match:
      - "طلاب"
      - "للطلاب"
      - "خصم طلاب"
  - id: li-before-lam
    why: "When the noun itself starts with lam, li plus the article is still written with only two lams."
    level: should
    document: "معهد للغة العربية"
    match:
      - "لغة"
      - "اللغة"
  - id: three-clitics
    why: "A conjunction, a preposition and the article can all stand before one noun."
    document: "وبالسيارة وللمسافرين"
    match:
      - "سيارة"
      - "مسافرين"
      - "سيارة مسافرين"
  - id: partly-stripped-chain
    why: "A query that keeps the article must find the word that has a conjunction in front of it too."
    document: "الشمس والقمر"
    match:
      - "القمر"
      - "قمر"
      - "الشمس القمر"
  - id: clitic-before-same-letter
    why: "Stripping must stop at the word, even when the word begins with a letter that could be a clitic."
    document: "الوزير والكتاب"
    match:
      - "وزير"
      - "كتاب"
  - id: clitic-on-vowelled-word
    why: "Vowel marks come off before clitics can be recognised."
    document: "وَالشَّمْسُ طَالِعَةٌ"
    match:
      - "شمس"
      - "الشمس"
      - "والشمس"
  - id: future-prefix
    why: "The future particle is the letter seen written onto the verb."
    level: should
    document: "سيسافر غدا"
    match:
      - "يسافر"
  - id: clitic-in-query-only
    why: "A searcher who types the article or a preposition still wants the bare noun."
    level_in: {1: should}
    document: "مطار دولي"
    match:
      - "المطار"
      - "بالمطار"
      - "المطار الدولي"
  - id: different-clitics
    why: "Two prefixed forms of one noun meet only if both sides are reduced to it."
    level: should
    document: "تذاكر للمتحف"
    match:
      - "المتحف"
      - "بالمتحف"
  - id: pronoun-suffix
    why: "Possessive pronouns are written onto the end of the noun."
    level: should
    document: "كتابها وقلمهم"
    match:
      - "كتاب"
      - "قلم"
  - id: sound-plural
    why: "Regular plurals add an ending that varies with gender and case."
    level_in: {1: should}
    document: "مهندسون وطبيبات"
    match:
      - "مهندس"
      - "مهندسين"
      - "طبيبة"
  - id: broken-plural
    why: "Many plurals change the inside of the word, where no affix rule reaches."
    level: should
    document: "مدارس وفنادق"
    match:
      - "مدرسة"
      - "فندق"
  - id: root-kaf-ranks-lower
    why: "The name Karim only looks like ka plus the name Rim, so Rim herself comes first."
    level: should
    level_in: {1: must}
    document: "ريم حسن"
    match:
      - "ريم"
      - "ريم حسن"
    outranks:
      - "كريم حسن"
  - id: root-beh-ranks-lower
    why: "Bahr (sea) only looks like bi plus harr (heat), so the real heat comes first."
    level: should
    level_in: {1: must}
    document: "حر شديد"
    match:
      - "حر"
    outranks:
      - "بحر واسع"
  - id: query-keeps-root-letter
    why: "The feh of fariq (team) is part of the root, and cutting it from the query leaves riq (saliva)."
    level: should
    level_in: {1: must}
    document: "فريق المدرسة"
    match:
      - "فريق"
    outranks:
      - "ريق الطفل"
  - id: hamza-lam-is-no-article
    why: "Al'ab (games) starts with a hamza and a root lam, which look like the article once the hamza is folded."
    level: should
    document: "ألعاب أطفال"
    match:
      - "ألعاب"
      - "العاب"
    no_match:
      - "عاب"
  - id: noun-is-not-prefixed
    why: "Only a lexicon knows that wazir (minister) holds no zir (water jar) and kitab (book) no taba (repented)."
    level: should
    document: "كتاب وزير"
    match:
      - "وزير"
    no_match:
      - "زير"
      - "تاب"
  - id: only-clitic-letters-come-off
    why: "Qaf is never a clitic, so dropping any first letter would find tara (flew) in qitar (train)."
    document: "قطار سريع"
    match:
      - "قطار"
    no_match:
      - "طار"
  - id: shared-root-ranks-lower
    why: "Office, library and writer share a root but are different words, so the typed one comes first."
    level: should
    level_in: {1: must}
    document: "مكتب كبير"
    match:
      - "مكتب"
    outranks:
      - "مكتبة كبيرة"
      - "كاتب كبير"
  - id: compound-name-spacing
    why: "Names that begin with Abd are written both with and without a space."
    level: should
    document: "عبدالعزيز سالم"
    match:
      - "عبد العزيز"
  - id: prefix-search-vowelled
    why: "Search as you type must ignore vowel marks in the stored word."
    mode: prefix
    document: "مُسْتَشْفَى حَدِيث"
    match:
      - "مستش"
      - "حدي"
    no_match:
      - "مستق"
  - id: prefix-search-hamza
    why: "A prefix term needs the same letter folding as a whole word."
    mode: prefix
    document: "إبراهيم أمين"
    match:
      - "إبرا"
      - "ابرا"
      - "ابراهيم امي"
  - id: prefix-search-after-article
    why: "The searcher starts typing at the noun, not at the article written before it."
    mode: prefix
    document: "الاقتصاد العالمي"
    match:
      - "اقتص"
      - "الاقتص"
    no_match:
      - "تصاد"
  - id: phrase-across-vowels
    why: "Removing vowel marks must keep the words adjacent and in order."
    mode: phrase
    document: "طَلَبُ عِلْمٍ نَافِعٍ"
    match:
      - "طلب علم"
      - "علم نافع"
    no_match:
      - "علم طلب"
      - "طلب نافع"
  - id: phrase-with-folded-letters
    why: "Letter folding applies to each word of a phrase."
    mode: phrase
    document: "جامعة أسيوط الأهلية"
    match:
      - "جامعه اسيوط"
      - "اسيوط الاهليه"
    no_match:
      - "أسيوط جامعة"
  - id: phrase-after-clitic
    why: "A stripped word stands at the position of its prefixed form, so a term after a conjunction is still a phrase."
    mode: phrase
    document: "السباحة وكرة القدم"
    match:
      - "كرة القدم"
      - "وكرة القدم"
    no_match:
      - "القدم كرة"
