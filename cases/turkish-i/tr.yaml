trap: turkish-i
lang: tr
cases:
  - id: capital-dotless
    why: In Turkish, capital I lowercases to ı, not to i.
    source: Unicode SpecialCasing.txt, the entries for tr and az
    document: ISPARTA gülü
    match: [ısparta, Isparta, ısparta gülü]

  - id: capital-dotted
    why: Capital İ lowercases to a plain i, where language-neutral rules leave an extra combining dot.
    source: Unicode SpecialCasing.txt, the entries for tr and az
    document: İstanbul Boğazı
    match: [istanbul, İSTANBUL, istanbul boğazı]

  - id: dotless-in-capital-query
    why: A query in capitals writes ı as I, so the query side needs Turkish casing too.
    document: ılık ıhlamur
    match: [ILIK, Ihlamur, ILIK IHLAMUR]

  - id: dotted-in-capital-query
    why: A query in capitals writes i as İ, which has to come back to i.
    document: incir reçeli
    match: [İNCİR, İncir, İNCİR REÇELİ]

  - id: dotless-inside-word
    why: Text in capitals hides ı in the middle and at the end of words, not only in the first letter.
    document: BALIKÇI BARINAĞI
    match: [balıkçı, barınağı, Balıkçı Barınağı]

  - id: dotted-inside-word
    why: A stray dot left by lowercasing İ must not cut a word in the middle.
    document: BİLİM MERKEZİ
    match: [bilim, merkezi, Bilim Merkezi]
    no_match: [bi]

  - id: both-capitals-in-one-word
    why: One word can hold both İ and I, and each has its own small letter.
    document: DİYARBAKIR KİTAPLIĞI
    match: [diyarbakır, Diyarbakır, kitaplığı]

  - id: sentence-initial-dotless
    why: An ordinary word starts with I whenever it opens a sentence.
    document: Irmak kenarında yürüdük.
    match: [ırmak, IRMAK, ırmak kenarında]

  - id: other-turkish-capitals
    why: Ç, Ğ, Ö, Ş and Ü lie outside ASCII, so a lowercaser that knows only A to Z skips them.
    document: ÇAĞDAŞ ÖYKÜ
    match: [çağdaş, öykü, Çağdaş Öykü]

  - id: capital-after-hyphen
    why: A capital after a hyphen follows the same casing rule as one after a space.
    document: Ankara-İzmir treni
    match: [izmir, ankara izmir, ANKARA-İZMİR]

  - id: capital-after-punctuation
    why: Quotation marks and brackets in front of I and İ do not change how they lowercase.
    document: “Işıklar” (İkinci baskı)
    match: [ışıklar, ikinci, ışıklar ikinci]

  - id: abbreviation-with-dotted-capital
    why: Abbreviations keep the dot of İ, and searchers type them in lower case.
    document: İSKİ ve İETT duyuruları
    match: [iski, iett, İski]

  - id: two-letter-word
    why: The two-letter word il (province) is a full word, however its İ is lowercased.
    document: İL SINIRI
    match: [il, il sınırı]
    no_match: [el sınırı]

  - id: decomposed-capital-in-document
    why: I followed by U+0307 is the decomposed form of İ and lowercases to i, not to ı with a dot.
    document: "I\u0307zmit Körfezi"
    match: [izmit, İzmit, İZMİT]

  - id: decomposed-capital-in-query
    why: A query pasted from a decomposed file name carries I and U+0307 in place of İ.
    document: iklim krizi
    match: ["I\u0307klim", "I\u0307KLI\u0307M KRI\u0307ZI\u0307"]

  - id: leftover-dot-in-document
    why: Text that went through neutral lowercasing holds i and U+0307, which readers see as a plain i.
    document: "i\u0307tfaiye aracı"
    match: [itfaiye, İtfaiye, İTFAİYE]

  - id: leftover-dot-in-query
    why: An application that lowercases the query neutrally sends i and U+0307 for every İ.
    document: İngilizce dersi
    match: ["i\u0307ngilizce", "i\u0307ngi\u0307li\u0307zce dersi\u0307"]

  - id: decomposed-capital-keeps-its-dot
    why: Stripping U+0307 before lowercasing turns İ into ı, and KİR (dirt) into kır (countryside).
    level: should
    level_in: {1: must}
    document: "KI\u0307R"
    match: [kir, KİR]
    outranks: [KIR]

  - id: dotless-word-first
    why: kır (countryside) and kir (dirt) are different words, so the one that was typed comes first.
    level: should
    level_in: {1: must}
    document: kır
    match: [kır, KIR]
    outranks: [kir]

  - id: dotted-word-first
    why: sinir (nerve) is not sınır (border), even where ASCII typing is allowed to find both.
    level: should
    level_in: {1: must}
    document: sinir hattı
    match: [sinir, SİNİR]
    outranks: [sınır hattı]

  - id: capitals-keep-the-distinction
    why: In capitals the dot alone separates TIP (medicine) from TİP (type), so casing must keep it.
    level: should
    level_in: {1: must}
    document: TIP
    match: [tıp, Tıp]
    outranks: [TİP]

  - id: initial-capital-keeps-the-distinction
    why: Ilık (lukewarm) and İlik (marrow) differ only in their dots, the capital included.
    level: should
    level_in: {1: must}
    document: Ilık
    match: [ılık, ILIK]
    outranks: [İlik]

  - id: s-cedilla-is-a-letter
    why: ş is a letter of its own, so aşı (vaccine) comes before asi (rebel).
    level: should
    level_in: {1: must}
    document: aşı
    match: [aşı, AŞI]
    outranks: [asi]

  - id: c-cedilla-is-a-letter
    why: çam (pine) and cam (glass) are different words.
    level: should
    level_in: {1: must}
    document: çam masa
    match: [çam, ÇAM MASA]
    outranks: [cam masa]

  - id: o-umlaut-is-a-letter
    why: öldü (died) and oldu (became) differ only in ö and ü.
    level: should
    level_in: {1: must}
    document: kral öldü
    match: [öldü, KRAL ÖLDÜ]
    outranks: [kral oldu]

  - id: soft-g-is-not-dropped
    why: Folding may turn ğ into g, but deleting it merges yağlı (oily) with yalı (waterside mansion).
    document: yağlı boya
    match: [yağlı, YAĞLI]
    no_match: [yalı]

  - id: dotless-is-not-a-separator
    why: A tokenizer that knows only ASCII letters cuts at ı and finds lan (hey) in yılan (snake).
    document: yılan derisi
    match: [yılan]
    no_match: [lan]

  - id: ascii-typing-dotless
    why: On a keyboard without ı people type i, and ı has no decomposition that would fold it.
    document: fırın kapısı
    match: [firin, kapisi, firin kapisi]

  - id: ascii-typing-all-letters
    why: Without a Turkish keyboard, ç, ğ, ı, ö, ş and ü are typed as c, g, i, o, s and u.
    document: öğrenci ışık gözlükçü
    match: [ogrenci, isik, gozlukcu]

  - id: ascii-typing-capitals
    why: In ASCII capitals, I stands for both İ and I.
    document: İzmir iskelesi
    match: [IZMIR, Izmir, IZMIR ISKELESI]

  - id: ascii-document
    why: A document typed in ASCII should be found by the correct spelling.
    document: Sariyer balik pazari
    match: [Sarıyer, balık, balık pazarı]

  - id: ascii-capitals-document
    why: Bank and address records in ASCII capitals write İ as I, which Turkish casing alone turns into ı.
    document: ESKISEHIR SUBESI
    match: [Eskişehir, eskisehir, şubesi]

  - id: ascii-typing-with-suffixes
    why: A stemmer that relies on vowel harmony misses suffixes once they are typed in ASCII.
    level: should
    document: kırmızı ayakkabı
    match: [ayakkabilar, kirmizi ayakkabilari]

  - id: foreign-abbreviation
    why: Turkish casing makes IBM into ıbm, yet everybody types ibm.
    document: IBM sunucusu
    match: [ibm, IBM, Ibm]

  - id: foreign-name-initial
    why: Foreign names keep their dotless capital I in Turkish text and are still typed with i.
    document: Instagram hesabı
    match: [instagram, İnstagram, INSTAGRAM]

  - id: foreign-word-in-capital-query
    why: A foreign word is put in capitals with I or with İ, depending on the keyboard.
    document: Linux için wifi ayarı
    match: [LINUX, LİNUX, WIFI]

  - id: roman-numeral
    why: Roman numerals are written with I, are typed with i, and tell rulers apart.
    document: III. Selim
    match: [iii. selim, III Selim]
    no_match: [IV. Selim]

  - id: circumflex-optional
    why: The circumflex on â, î and û is often left out.
    document: resmî kâğıt
    match: [resmi, kağıt, RESMİ KAĞIT]

  - id: circumflex-capital-i
    why: The capital of î is Î, with no dot, and it stands for i, not ı.
    document: MİLLÎ TAKIM
    match: [millî, milli, milli takım]

  - id: circumflex-word-first
    why: Where it is written, the circumflex separates kâr (profit) from kar (snow).
    level: should
    level_in: {1: must}
    document: kâr oranı
    match: [kâr, KÂR ORANI]
    outranks: [kar oranı]

  - id: apostrophe-suffix
    why: An apostrophe joins a case suffix to a name, and the bare name must still find it.
    document: Ankara'da konser
    match: [Ankara, ankara konser, Ankara'da]

  - id: curly-apostrophe-suffix
    why: Word processors write the apostrophe before a suffix as ’, and keyboards as '.
    document: Iğdır’ın kayısısı
    match: [ığdır, Iğdır'ın, IĞDIR]

  - id: apostrophe-suffix-in-query
    why: The suffix after an apostrophe is grammar, not a word that the document has to contain.
    document: İzmir otelleri
    match: [İzmir'de, İzmir’in otelleri]

  - id: apostrophe-suffix-is-shared
    why: Two names that carry the same suffix have nothing else in common.
    document: Bursa'dan kargo
    match: [Bursa]
    no_match: [Konya'dan, Konya'dan kargo]

  - id: apostrophe-after-number
    why: Numbers take suffixes after an apostrophe, as names do.
    document: 1923'te kuruldu
    match: ["1923", 1923'te]
    no_match: [1925'te, "1932"]

  - id: apostrophe-left-out
    why: Hurried searchers leave out the apostrophe and join the suffix to the name.
    level: should
    document: Türkiye'nin gölleri
    match: [türkiyenin, turkiyenin golleri]

  - id: casing-before-stemming
    why: A stemmer knows the suffix -ları only if LARI was lowercased with ı.
    document: KAPILARI
    match: [kapıları, kapılar]

  - id: plural-in-capitals
    why: The plural suffix comes off after Turkish casing, so the singular finds a heading in capitals.
    document: İLAÇLAR
    match: [ilaç, İlaç, ilaçlar]

  - id: prefix-dotted-capital
    why: Search-as-you-type must lowercase İ in the same way as the index.
    mode: prefix
    document: İskenderun limanı
    match: [isk, İSK, İsken]

  - id: prefix-dotless-capital
    why: The first letters of a word in capitals are typed with ı.
    mode: prefix
    document: ISPANAKLI BÖREK
    match: [ısp, Ispa, ıspanaklı bör]
    no_match: [ıslak]

  - id: prefix-ascii-typing
    why: An unfinished word needs the same folding as a finished one.
    mode: prefix
    document: Çığlık
    match: [cig, cigl, ÇIĞ]

  - id: phrase-across-casing
    why: A phrase keeps its word order when I and İ are lowercased.
    mode: phrase
    document: KIZ KULESİ İSKELESİ
    match: [kız kulesi, kulesi iskelesi]
    no_match: [kulesi kız, kız iskelesi]
