# Start `python service.py`, set SEARCH_API to the address that it prints, then run `conformance check` here.
# It exits 1: this setup loses documents.
targets:
  http_api:
    backend: retriever
    build: api_search:build
    languages: [de, fr, tr]
