trap: scripts
lang: sr
cases:
  - id: letters-beyond-russian
    why: "Serbian has capitals of its own outside the range А to Я."
    document: "ЂОРЂЕ Љубић ЊЕГОШ"
    match:
      - "ђорђе"
      - "љубић"
      - "његош"
  - id: latin-query
    why: "Serbian is written in two alphabets that map letter for letter, and readers use both."
    level: should
    document: "Београд и Ниш"
    match:
      - "Beograd"
      - "Niš"
  - id: cyrillic-query
    why: "One Cyrillic letter can answer to two Latin ones."
    level: should
    document: "ljubav i knjiga"
    match:
      - "љубав"
      - "књига"
  - id: tshe-and-che
    why: "Ћ and ч are different letters, so a nightgown comes before a woman who sleeps."
    level: should
    level_in: {1: must}
    document: "нова спаваћица"
    match:
      - "спаваћица"
    outranks:
      - "нова спавачица"

  - id: latin-typed-bare
    since: 2
    why: "Cyrillic text is searched in Latin letters without their marks, with dj for ђ."
    level: should
    document: "Чачак и Ђердап"
    match: ["cacak", "djerdap"]
