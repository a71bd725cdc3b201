# Run `npm install` and then `conformance check` here.
# It exits 1: this setup loses documents.
targets:
  notes:
    backend: retriever
    build: search.ts:build
    fields: [title, body]
    languages: [de, fr, tr]
