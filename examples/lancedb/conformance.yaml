# pip install lancedb, then run `conformance check` here.
# It exits 1: this setup loses documents.
targets:
  lancedb:
    backend: retriever
    build: lancedb_search:build
    languages: [de, fr, tr]
