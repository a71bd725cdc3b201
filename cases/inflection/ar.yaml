trap: inflection
lang: ar
cases:
  - id: feminine-plural-in-document
    since: 2
    why: "The sound feminine plural replaces ة with ات."
    document: "شركات سيارات"
    match: ["شركة", "سيارة", "شركة سيارة"]

  - id: feminine-plural-in-query
    since: 2
    why: "A plural in ات must find its singular."
    document: "طابعة وشاشة"
    match: ["طابعات", "شاشات"]

  - id: masculine-plural-cases
    since: 2
    why: "The sound masculine plural ends in ون or ين according to case."
    document: "موظفون جدد"
    match: ["موظف", "موظفين"]

  - id: masculine-plural-in-query
    since: 2
    why: "A plural in ون or ين must find its singular."
    document: "مدرس متطوع"
    match: ["مدرسون", "مدرسين", "متطوعون"]

  - id: dual
    since: 2
    why: "The dual ends in ان or ين according to case."
    document: "لاعبان ومقعدان"
    match: ["لاعب", "مقعد", "مقعدين"]

  - id: feminine-dual
    since: 2
    why: "Ta marbuta opens into ت before the dual ending."
    level: should
    document: "غرفتان واسعتان"
    match: ["غرفة", "غرفتين", "واسعة"]

  - id: adjective-gender
    since: 2
    why: "An adjective takes ة in the feminine."
    document: "حقيبة خفيفة صغيرة"
    match: ["خفيف", "صغير"]

  - id: feminine-in-query
    since: 2
    why: "A feminine job title must find the masculine one that adverts use for both."
    document: "مطلوب محاسب مترجم"
    match: ["محاسبة", "مترجمة", "مترجمات"]

  - id: nisba-adjective
    since: 2
    why: "An adjective in ي has a feminine in ية and plurals in يون and يات."
    document: "جالية لبنانية"
    match: ["لبناني", "لبنانيات"]

  - id: article-and-plural
    since: 2
    why: "The article and a plural ending come off the same word."
    document: "حقوق المستهلكين والمعلمات"
    match: ["مستهلك", "معلمة", "مستهلكون"]

  - id: hamza-and-plural
    since: 2
    why: "A word typed without its hamza must be normalised as well as stemmed."
    document: "الإجازات والإصابات"
    match: ["اجازة", "إجازة", "اصابه"]

  - id: vowelled-plural
    since: 2
    why: "Vowel marks must come off before a stemmer can see the ending."
    document: "مُمَرِّضَاتٌ وَمُزَارِعُونَ"
    match: ["ممرضة", "مزارع", "مزارعين"]

  - id: tatweel-in-ending
    since: 2
    why: "A tatweel inside the ending must come off before stemming."
    document: "خدمـات واشتراكـات"
    match: ["خدمة", "اشتراك"]

  - id: masculine-noun-with-at
    since: 2
    why: "Verbal nouns and loanwords take the plural ات though they have no ة."
    document: "امتحان وتطبيق"
    match: ["امتحانات", "تطبيقات"]

  - id: her-suffix
    since: 2
    why: "The possessive ها is written onto the noun."
    document: "عنوانها ورقمها"
    match: ["عنوان", "رقم"]

  - id: other-possessives
    since: 2
    why: "The possessives كم, نا and هم are written onto the noun."
    level: should
    document: "حسابكم وموقعنا ومنزلهم"
    match: ["حساب", "موقع", "منزل"]

  - id: construct-plural
    since: 2
    why: "The masculine plural loses its ن before a genitive."
    level: should
    document: "مدربو الفريق"
    match: ["مدرب", "مدربون"]

  - id: broken-plural-afal
    since: 2
    why: "The pattern أفعال makes a plural inside the word."
    level: should
    document: "أقلام وألوان وأرقام"
    match: ["قلم", "لون", "رقم"]

  - id: broken-plural-in-query
    since: 2
    why: "A broken plural in the query must find its singular."
    level: should
    document: "بيت ومفتاح ومسجد"
    match: ["بيوت", "مفاتيح", "مساجد"]

  - id: imperfect-persons
    since: 2
    why: "The imperfect marks person with a prefix and number with a suffix."
    level: should
    document: "يعمل ليلا"
    match: ["تعمل", "يعملون", "نعمل"]

  - id: perfect-persons
    since: 2
    why: "The perfect marks person with a suffix."
    level: should
    document: "وصلت الشحنة"
    match: ["وصل", "وصلوا", "وصلنا"]

  - id: defective-noun
    since: 2
    why: "A noun in ى turns it into ي before the plural ending."
    level: should
    document: "مستويات ومنتديات"
    match: ["مستوى", "منتدى"]

  - id: one-root-several-words
    since: 2
    why: "A root stemmer merges words that no reader would, such as university with Friday and society, or government with court."
    document: "جامعة حكومية"
    match: ["جامعة"]
    no_match: ["جمعة", "مجتمع", "محكمة"]

  - id: one-root-unrelated-senses
    since: 2
    why: "Barley is not a poet, nor a project a street, though they share a root."
    document: "شعير ومشروع"
    match: ["شعير"]
    no_match: ["شاعر", "شارع", "مشاعر"]

  - id: loanwords-that-begin-alike
    since: 2
    why: "A parliament is not a barrel, nor a television a cable car, nor a strategy Australia."
    document: "برميل، تلفريك، أستراليا"
    match: ["تلفريك"]
    no_match: ["برلمان", "تلفزيون", "استراتيجية"]

  - id: ending-belongs-to-the-word
    since: 2
    why: "A final ون or ان may belong to the word, so olives are not oil, Amman not an uncle and a horse not a share."
    level: should
    document: "زيتون، عمان، حصان"
    match: ["زيتون"]
    no_match: ["زيت", "عم", "حصة"]

  - id: noun-and-adjective-together
    since: 2
    why: "Every word of a query may differ from the document in number and definiteness."
    document: "الدورات التدريبية المجانية"
    match: ["دورة تدريبية", "دورات مجانية", "دورة مجانية"]

  - id: plural-on-ta-marbuta-typed-as-heh
    since: 2
    why: "A singular typed with ه for ة must still find its plural."
    document: "ثلاجات وغسالات"
    match: ["ثلاجه", "غساله", "ثلاجه غساله"]

  - id: collective-and-unit-noun
    since: 2
    why: "A collective noun names one of its kind by adding ة."
    level: should
    document: "تفاح، بيض، سمك"
    match: ["تفاحة", "بيضة", "سمكة"]

  - id: feminine-of-colours
    since: 2
    why: "Colour adjectives have a feminine of another pattern."
    level: should
    document: "عباءة سوداء وحمراء"
    match: ["أسود", "أحمر"]

  - id: inflected-phrase
    since: 2
    why: "Stemming must keep the words of a phrase adjacent and in order."
    mode: phrase
    document: "صيانة الدراجات النارية"
    match: ["صيانة دراجات", "دراجة نارية"]
    no_match: ["صيانة نارية"]
