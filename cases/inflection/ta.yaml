trap: inflection
lang: ta
cases:
  - id: plural
    since: 2
    why: "The plural adds கள் to the noun."
    document: "மாணவர்கள் பாடல்கள்"
    match: ["மாணவர்", "பாடல்"]

  - id: plural-in-query
    since: 2
    why: "A plural query should find the singular."
    document: "புதிய பள்ளி"
    match: ["பள்ளிகள்"]
    no_match: ["பல்லி"]

  - id: plural-of-m-stem
    since: 2
    why: "A noun in ம் turns it into ங் before the plural."
    document: "தமிழ் புத்தகங்கள்"
    match: ["புத்தகம்"]

  - id: case-after-glide
    since: 2
    why: "A noun that ends in a vowel takes a glide before its case suffix."
    document: "மதுரை நகரம்"
    match: ["மதுரையில்", "மதுரையின்"]

  - id: dative
    since: 2
    why: "The dative doubles its consonant after a vowel."
    level: should
    document: "குழந்தைக்கு உணவு"
    match: ["குழந்தை", "குழந்தைகளுக்கு"]

  - id: oblique-stem
    since: 2
    why: "Nouns in டு and ம் change their stem before a case suffix."
    level: should
    document: "வீட்டில் மாவட்டத்தின்"
    match: ["வீடு", "மாவட்டம்"]

  - id: verb-forms
    since: 2
    why: "The tenses and persons of a verb share a stem."
    level: should
    document: "அவன் படித்தான்"
    match: ["படிக்கிறான்", "படித்தாள்"]

  - id: unrelated-words
    since: 2
    why: "Sea and money begin like shop, loan and dew, which truncation would merge them with."
    document: "கடல் பணம்"
    match: ["கடல்"]
    no_match: ["கடை", "கடன்", "பனி"]
