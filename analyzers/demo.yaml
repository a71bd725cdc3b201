# What `conformance demo` runs: two embedded engines with their defaults, and the project's own analyzers.
# `--lang` and `--select` replace the languages.
targets:
  # It takes longest, so it starts first.
  reference:
    backend: reference
    languages: [tr, de, fr, zh, ja, ko, ar, he]
  sqlite:
    backend: sqlite
    tokenize: unicode61 remove_diacritics 2
    languages: [tr, de, fr, zh, ja, ko, ar, he]
  tantivy:
    backend: tantivy
    tokenizer: default
    languages: [tr, de, fr, zh, ja, ko, ar, he]
