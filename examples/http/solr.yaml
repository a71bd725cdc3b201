# A collection of Solr, through its own API. Set SOLR_COLLECTION to an address such as
# http://localhost:8983/solr/notes.
targets:
  solr:
    backend: http
    search:
      url: "${SOLR_COLLECTION}/select?defType=edismax&qf=title_txt_de&q.op=AND&q={query}&start={offset}"
      ids: "response.docs[].id"
    add: {url: "${SOLR_COLLECTION}/update?softCommit=true", json: [{id: "{id}", title_txt_de: "{text}"}]}
    remove: {url: "${SOLR_COLLECTION}/update?softCommit=true", json: {delete: ["{id}"]}}
    languages: [de]
