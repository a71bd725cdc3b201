# pip install rank-bm25, then run `conformance check` here.
# It exits 1: this setup loses documents.
targets:
  rank_bm25:
    backend: retriever
    build: bm25_search:build
    languages: [de, fr, tr]
    index_analyzer: bm25_search:tokenize
    query_analyzer: bm25_search:tokenize
