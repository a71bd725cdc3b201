"""A search application on loopback, whose habits and faults a test chooses. It keeps every request."""

import html
import json
import re
import time
from contextlib import contextmanager
from urllib.parse import parse_qs, unquote, urlsplit

from tests.fault_server import Reply, serving

HTML = (("Content-Type", "text/html; charset=utf-8"),)


def lower_case_words(text):
    return set(re.findall(r"\w+", text.lower()))


class Notes:
    """`interfere(request)` may answer in the application's place. `delay(id)` is how long a change takes to show."""

    def __init__(self, documents=(), terms=lower_case_words, page_size=10, any_word=False):
        self.terms, self.page_size, self.any_word = terms, page_size, any_word
        self.documents = dict(documents)
        self.held = {name: terms(text) for name, text in self.documents.items()}
        self.shown_from = {}
        self.requests = []
        self.interfere = lambda request: None
        self.delay = lambda name: 0

    def find(self, query):
        wanted, now = self.terms(query), time.monotonic()
        shared = {
            name: len(wanted & held) for name, held in self.held.copy().items() if self.shown_from.get(name, 0) <= now
        }
        least = 1 if self.any_word else max(1, len(wanted))
        return sorted((name for name in shared if shared[name] >= least), key=lambda name: -shared[name])

    def add(self, name, text):
        self.shown_from[name] = time.monotonic() + self.delay(name)
        self.documents[name], self.held[name] = text, self.terms(text)

    def answer(self, request):
        url = urlsplit(request.path)
        request.parameters = {name: values[0] for name, values in parse_qs(url.query).items()}
        request.query, request.time = request.parameters.get("q", ""), time.monotonic()
        self.requests.append(request)
        if reply := self.interfere(request):
            return reply
        name = unquote(url.path.rpartition("/")[2])
        if request.command == "DELETE":
            self.held.pop(name, None)
            return Reply(404 if self.documents.pop(name, None) is None else 200, {})
        if request.command == "POST":
            name = str(1 + max(map(int, self.documents), default=0))
        if request.command != "GET":
            self.add(name, " ".join(json.loads(request.body).values()))
            return Reply(201, {"note": {"id": name}, "author": 1})
        start = (int(request.parameters.get("page", 1)) - 1) * self.page_size
        found = self.find(request.query)
        hits, has_more = found[start : start + self.page_size], len(found) > start + self.page_size
        following = f"?q={request.path.partition('q=')[2].partition('&')[0]}&page={start // self.page_size + 2}"
        if url.path == "/api":
            return Reply(
                200, {"ok": True, "hits": [{"id": hit} for hit in hits], "next": (has_more and following) or None}
            )
        links = "".join(f'<li><a href="/notes/{hit}?from=search">Note</a>' for hit in hits)
        return page(f"<h1>{html.escape(request.query)}</h1>" + (f"<ol>{links}</ol>" if hits else "<p>No notes.</p>"))

    @contextmanager
    def running(self):
        with serving(self.answer) as self.url:
            yield self

    def read_only(self, **keys):
        return {"backend": "http", "search": {"url": f"{self.url}/api?q={{query}}", "ids": "hits[].id"}} | keys

    def as_page(self):
        return {"url": f"{self.url}/search?q={{query}}", "ids": "css:ol a"}

    def keys(self, **keys):
        add = {"method": "PUT", "url": f"{self.url}/notes/{{id}}", "json": {"title": "{text}"}}
        return self.read_only(add=add, remove={"url": f"{self.url}/notes/{{id}}"}, wait=1) | keys


def page(main, status=200):
    return Reply(status, f'<html><nav><a href="/">Home</a></nav><main>{main}</main></html>'.encode(), HTML)
