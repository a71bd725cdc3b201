"""One document indexed and searched at a time, without the backends' code. The benchmark times these too."""

import re
import time
from contextlib import contextmanager

import httpx

from scripts.engines.meilisearch import MASTER_KEY
from tests.backends.solr.setups import live, schema, text_field


class MeilisearchClient(httpx.Client):
    def __init__(self, url):
        super().__init__(base_url=url, headers={"Authorization": f"Bearer {MASTER_KEY}"}, trust_env=False, timeout=60)

    def write(self, method, path, body=None):
        task = self.request(method, path, json=body).raise_for_status().json()["taskUid"]
        while (status := self.get(f"/tasks/{task}").json()["status"]) in {"enqueued", "processing"}:
            time.sleep(0.01)
        assert status == "succeeded"

    def indexes(self, prefix):
        names = (index["uid"] for index in self.get("/indexes?limit=1000").json()["results"])
        return sorted(name for name in names if name.startswith(prefix))


@contextmanager
def on_meilisearch(client, name):
    def search(document, query, lang):
        client.delete(f"/indexes/{name}/documents")
        client.write("POST", f"/indexes/{name}/documents", [{"id": 1, "t": document}])
        return bool(client.post(f"/indexes/{name}/search", json={"q": query, "matchingStrategy": "all"}).json()["hits"])

    client.write("PATCH", f"/indexes/{name}/settings", {"searchableAttributes": ["t"]})
    try:
        yield search
    finally:
        client.write("DELETE", f"/indexes/{name}")


@contextmanager
def on_solr(client, server, name):
    def search(document, query, lang):
        client.post(f"/{name}/update?softCommit=true", json=[{"id": "1", "title": document}]).raise_for_status()
        params = {"q": re.sub(r'[-+&|!(){}\[\]^"~*?:\\/]', r"\\\g<0>", query), "df": "title", "q.op": "AND"}
        return client.post(f"/{name}/select", data=params).json()["response"]["numFound"] == 1

    with live(client, server, name, {"schema.xml": schema(text_field())}):
        yield search
