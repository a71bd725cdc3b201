# pip install whoosh3, then run `conformance check` here. It exits 1: this setup loses documents.
cases: [builtin@1]
targets:
  whoosh:
    backend: python
    index_analyzer: whoosh_sides:index_terms
    query_analyzer: whoosh_sides:query_terms
    languages: [tr]
