# The best of FTS5's own tokenizers for each language.
tokenize: unicode61 remove_diacritics 2
languages:
  en: {tokenize: porter unicode61 remove_diacritics 2}
  # By default a vowel sign ends a word.
  bn: {tokenize: "unicode61 remove_diacritics 2 categories 'L* N* Co M*'"}
  hi: {tokenize: "unicode61 remove_diacritics 2 categories 'L* N* Co M*'"}
  ta: {tokenize: "unicode61 remove_diacritics 2 categories 'L* N* Co M*'"}
  # Nothing else finds a word inside a run. It finds none of under three letters.
  ja: {tokenize: trigram}
  th: {tokenize: trigram}
  zh: {tokenize: trigram}
