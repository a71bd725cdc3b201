# Run `npm install` and then `conformance check` here.
# It exits 1: this setup loses documents.
targets:
  orama:
    backend: retriever
    build: search.mjs:build
    fields: [title, body]
    languages: [de, fr, tr]
