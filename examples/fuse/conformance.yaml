# Run `npm install` and then `conformance check` here.
# It exits 1: this setup loses documents.
targets:
  fuse:
    backend: retriever
    build: search.mjs:build
    languages: [de, fr, tr]
