# What `conformance demo` runs: two embedded engines with their defaults, and the project's own analyzers.
targets:
  sqlite:
    backend: sqlite
    tokenize: unicode61 remove_diacritics 2
    languages: all
  tantivy:
    backend: tantivy
    tokenizer: default
    languages: all
  reference:
    backend: reference
    languages: all
