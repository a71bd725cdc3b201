trap: inflection
lang: my
cases:
  - id: plural-and-case-markers
    since: 2
    why: "Plural and case markers are written onto a noun that is searched bare."
    level: should
    document: "ကလေးများကို မန္တလေးမှာ တွေ့သည်"
    match: ["ကလေး", "မန္တလေး"]
