# pip install bm25s PyStemmer, then run `conformance check` here. It exits 1: this setup loses documents.
# bm25s scores a document that holds any query term; a hit here needs them all.
cases: [builtin@1]
targets:
  bm25s:
    backend: python
    index_analyzer: bm25s_sides:index_terms
    query_analyzer: bm25s_sides:query_terms
    languages: [de]
