# pip install langchain-community rank-bm25, then run `conformance check` here.
# It exits 1: this setup loses documents.
targets:
  langchain:
    backend: retriever
    build: langchain_search:build
    languages: [de, fr, tr]
