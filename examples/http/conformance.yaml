# Set APP_TOKEN to any text, start `python app.py`, and set APP to the address that it prints.
# Then run `conformance check` here. It exits 1: this search loses documents.
targets:
  api:
    backend: http
    headers: {Authorization: "Bearer ${APP_TOKEN}"}
    search: {url: "${APP}/api/search?q={query}&page={page}", ids: "results[].id"}
    add: {method: PUT, url: "${APP}/api/notes/{id}", json: {title: "{text}"}}
    remove: {method: DELETE, url: "${APP}/api/notes/{id}"}
    languages: [de, fr, tr]
  page:
    backend: http
    headers: {Authorization: "Bearer ${APP_TOKEN}"}
    search: {url: "${APP}/search?q={query}", ids: "css:ol.hits a"}
    add: {method: PUT, url: "${APP}/api/notes/{id}", json: {title: "{text}"}}
    remove: {method: DELETE, url: "${APP}/api/notes/{id}"}
    languages: [de, fr, tr]
