# Run `npm install` and then `conformance check` here.
# It exits 1: this setup loses documents.
targets:
  flexsearch:
    backend: retriever
    build: search.cjs:build
    languages: [de, fr, tr]
