trap: cjk
lang: ko
cases:
  - id: subject-and-object-particles
    why: "Particles are written onto the noun, and people search for the bare noun."
    document: "학생이 사과를 먹었다"
    match:
      - "학생"
      - "사과"
      - "학생 사과"
    no_match:
      - "학교"
  - id: place-particles
    why: "Particles of place and direction have one or two syllables and attach to names too."
    document: "부산에서 제주도로 간다"
    match:
      - "부산"
      - "제주도"
  - id: stacked-particles
    why: "Several particles can follow one noun."
    document: "친구들에게서도 연락이 왔다"
    match:
      - "친구"
      - "친구들"
      - "연락"
  - id: one-syllable-noun
    why: "A noun of one syllable shares its only bigram with the particle after it."
    document: "책을 읽고 물을 마셨다"
    match:
      - "책"
      - "물"
    no_match:
      - "불"
  - id: copula
    why: "The verb to be is written onto the noun like a particle."
    document: "여기는 도서관입니다"
    match:
      - "도서관"
      - "여기"
  - id: particle-in-query-only
    why: "A searcher who types a particle still wants the bare noun."
    level: should
    document: "병원 진료 시간"
    match:
      - "병원에서"
      - "진료를"
  - id: different-particles
    why: "Two forms of one noun with different particles meet only if both sides are reduced to it."
    level: should
    document: "고양이가 잔다"
    match:
      - "고양이를"
      - "고양이는"
  - id: last-syllable-is-no-particle
    why: "The last syllable of podo (grape) is also a particle, and cutting it would leave the word for a cannon."
    level: should
    level_in: {1: must}
    document: "포도 주스"
    match:
      - "포도"
    outranks:
      - "포를 쏘다"
  - id: compound-noun
    why: "Nouns are strung together without spaces, and each is searched alone."
    document: "국민건강보험공단"
    match:
      - "건강"
      - "보험"
      - "건강보험"
  - id: spaced-query-for-solid-text
    why: "Spacing inside a compound is optional, so a spaced query must find the solid spelling."
    level: should
    level_in: {1: must}
    document: "인공지능 연구소"
    match:
      - "인공 지능"
      - "지능 연구"
  - id: solid-query-for-spaced-text
    why: "A compound typed solid should find the text that spaces it."
    level: should
    document: "개인 정보 보호"
    match:
      - "개인정보"
      - "정보보호"
  - id: reversed-pair
    why: "Society and company are the same two syllables in opposite order."
    document: "회사에 출근했다"
    match:
      - "회사"
    no_match:
      - "사회"
  - id: negating-prefix
    why: "The first syllable of the query means not, and discarding it finds the opposite."
    document: "정규직 채용 공고"
    match:
      - "정규직"
    no_match:
      - "비정규직"
  - id: negated-word-ranks-lower
    why: "A text about the possible should come before one about the impossible, which contains the word."
    level: should
    document: "주차 가능 아파트"
    match:
      - "가능"
    outranks:
      - "주차 불가능 지역"
  - id: syllables-stay-whole
    why: "A final consonant makes another syllable, so matching on loose letters finds the sea in the floor."
    document: "바닥 청소"
    match:
      - "바닥"
    no_match:
      - "바다"
  - id: decomposed-jamo-in-document
    why: "File names from macOS spell each syllable as separate letters, which is canonically the same text."
    source: "The Unicode Standard, section 3.12 (Conjoining Jamo Behavior)"
    document: "\u1112\u1161\u11AB\u1100\u1173\u11AF \u1106\u116E\u11AB\u1109\u1165"
    match:
      - "한글"
      - "문서"
  - id: decomposed-jamo-in-query
    why: "A query pasted from a decomposed file name must find composed syllables."
    document: "여행 사진"
    match:
      - "\u1109\u1161\u110C\u1175\u11AB"
      - "\u110B\u1167\u1112\u1162\u11BC"
  - id: particle-on-latin-and-digits
    why: "Particles and counters are written straight onto Latin words and numbers."
    document: "BTS가 2013년에 데뷔했다"
    match:
      - "BTS"
      - "bts"
      - "2013"
      - "데뷔"
  - id: brackets-before-particle
    why: "A bracket can stand between a noun and its particle and must not change how the noun is cut."
    document: "한국은행(중앙은행)은 금리를 올렸다"
    match:
      - "한국은행"
      - "중앙은행"
      - "(중앙은행)"
  - id: compatibility-hanja
    why: "Korean encodings hold a second copy of each hanja with two readings, canonically equal to the ordinary one."
    level: should
    level_in: {1: must}
    document: "\uF9E1舜臣 장군"
    match:
      - "李舜臣"
      - "장군"
  - id: hanja-by-reading
    why: "A word written in hanja is searched by its reading in hangul."
    level: should
    document: "大韓民國 헌법"
    match:
      - "대한민국"
  - id: conjugated-verb
    why: "An irregular verb changes its stem, so its dictionary form is no substring of the text."
    level: should
    document: "음악을 들었다"
    match:
      - "듣다"
  - id: prefix-search-syllables
    why: "Search as you type sends the first syllables of a word."
    mode: prefix
    document: "자전거를 빌렸다"
    match:
      - "자전"
      - "자"
    no_match:
      - "자동"
  - id: prefix-search-unfinished-syllable
    why: "While typing, the last syllable still lacks its final consonant."
    level: should
    mode: prefix
    document: "김밥 만들기"
    match:
      - "김바"
      - "김ㅂ"
  - id: phrase-of-spaced-words
    why: "A phrase keeps the order of its words however each is cut up."
    mode: phrase
    document: "서울 시청 광장"
    match:
      - "서울 시청"
      - "시청 광장"
    no_match:
      - "시청 서울"
      - "서울 광장"
