trap: inflection
lang: ko
cases:
  - id: regular-verb
    since: 2
    why: "A regular verb is searched by its dictionary form in 다."
    level: should
    document: "밥을 먹고 신문을 읽었습니다"
    match: ["먹다", "읽다"]
    no_match: ["막다"]

  - id: conjugated-query
    since: 2
    why: "A conjugated query should find the dictionary form."
    level: should
    document: "열쇠를 찾다"
    match: ["찾았다", "찾는", "찾습니다"]

  - id: hada-verb
    since: 2
    why: "The noun of a verb in 하다 or 되다 is searched alone."
    document: "예약했지만 취소되었습니다"
    match: ["예약", "취소"]
    no_match: ["예산"]

  - id: b-irregular-adjective
    since: 2
    why: "A stem in ㅂ turns it into 우 before a vowel."
    level: should
    document: "매운 음식과 가벼운 가방"
    match: ["맵다", "가볍다"]

  - id: particle-after-consonant
    since: 2
    why: "After a consonant the particles are 은, 과 and 으로, and the noun is searched without them."
    document: "가격은 현금과 상품권으로"
    match: ["가격", "현금", "상품권"]

  - id: noun-ends-like-particle
    since: 2
    why: "The final 이 of these nouns is no subject particle, and cutting it leaves the words for five and me."
    level: should
    document: "오이 나이"
    match: ["오이", "나이"]
    no_match: ["오", "나"]

  - id: noun-ends-like-conjunction
    since: 2
    why: "Apple ends in the syllable for and, and cutting such syllables would merge it with other nouns."
    document: "사과 상자"
    match: ["사과"]
    no_match: ["사이", "사도"]
