trap: compounds
lang: nl
cases:
  - id: two-parts
    why: Dutch closes its noun compounds, as German does.
    document: houten keukentafel
    match: [keuken, tafel, keukentafel]

  - id: three-parts
    why: Each of three nouns in a row can be searched for.
    document: appeltaartrecept
    match: [appel, taart, recept]

  - id: linking-s
    why: The linking s in stadsbestuur belongs to neither part.
    document: stadsbestuur
    match: [stad, bestuur, stad bestuur]

  - id: linking-en
    why: Many first parts join with -en-.
    document: boekenkast
    match: [boek, kast, boeken]

  - id: linking-changes-spelling
    why: Before -en- a long vowel is written single, so schaap appears as schapen.
    level: should
    document: schapenvlees
    match: [schaap, vlees]

  - id: hyphen-at-vowel-clash
    why: A hyphen is required where two vowels at the seam could be read as one sound.
    document: auto-ongeluk
    match: [auto, ongeluk, auto ongeluk]

  - id: closed-query-open-document
    why: Compounds are often wrongly spaced on the English pattern, and the correct query should still find them.
    level: should
    document: klanten service
    match: [klantenservice]

  - id: shared-head
    why: Tomato soup is not chicken soup, though they share a head.
    document: tomatensoep
    match: [soep]
    no_match: [kippensoep, uiensoep]

  - id: substring-is-not-a-part
    why: The word vakantie (holiday) contains kant (side), but what is left over is no word.
    document: vakantie
    match: [vakantie]
    no_match: [kant]

  - id: place-name-stays-whole
    why: Eindhoven and Rotterdam are cities, not an end and a dam.
    level: should
    document: van Rotterdam naar Eindhoven
    match: [Rotterdam]
    no_match: [dam, eind]
