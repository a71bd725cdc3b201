"""A search service, through a scratch collection that is deleted afterwards."""

import os
from contextlib import contextmanager
from uuid import uuid4

import httpx

api = httpx.Client()


@contextmanager
def build(documents):
    collection = f"{os.environ['SEARCH_API']}/collections/conformance-{uuid4().hex}"
    api.put(collection, json=documents).raise_for_status()
    try:
        yield lambda query: api.get(collection, params={"q": query}).raise_for_status().json()
    finally:
        api.delete(collection).raise_for_status()
