# pip install haystack-ai, then run `conformance check` here.
# It exits 1: this setup loses documents.
targets:
  haystack:
    backend: retriever
    build: haystack_search:build
    languages: [de, fr, tr]
