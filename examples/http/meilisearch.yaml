# An index of Meilisearch, through its own API. Set MEILI_INDEX to an address such as
# http://localhost:7700/indexes/notes, and MEILI_KEY to a key that may search, add and delete.
targets:
  meilisearch:
    backend: http
    headers: {Authorization: "Bearer ${MEILI_KEY}"}
    search: {url: "${MEILI_INDEX}/search", json: {q: "{query}", offset: "{offset}"}, ids: "hits[].id"}
    add: {url: "${MEILI_INDEX}/documents", json: [{id: "{id}", title: "{text}"}]}
    remove: {url: "${MEILI_INDEX}/documents/delete-batch", json: ["{id}"]}
    languages: [de, fr, tr]
