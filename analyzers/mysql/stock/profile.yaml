# MySQL's default collation and parser in natural mode, with its Turkish collation and its ngram parser where they suit.
# MariaDB has neither this default collation nor the ngram parser.
collation: utf8mb4_0900_ai_ci
languages:
  all: {}
  az: {collation: utf8mb4_turkish_ci}
  tr: {collation: utf8mb4_turkish_ci}
  ja: {parser: ngram, mode: boolean}
  ko: {parser: ngram, mode: boolean}
  zh: {parser: ngram, mode: boolean}
