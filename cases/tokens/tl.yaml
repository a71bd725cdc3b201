trap: tokens
lang: tl
cases:
  - id: hyphen
    since: 2
    why: A hyphen follows a prefix before a vowel and joins a repeated word.
    document: mag-aral araw-araw!
    match: [mag-aral, araw]

  - id: contracted-particle
    since: 2
    why: The particle ay is shortened to 'y on the word before it.
    level: should
    document: ako'y Pilipino
    match: [ako]
