"""A small web application with notes, a JSON API and a search page. It prints its address.

Like many, it indexes in the background, gives ten hits a page, and wants a token for writing.
"""

import html
import json
import os
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue
from urllib.parse import parse_qs, urlsplit

PAGE_SIZE = 10
STOP_WORDS = {"der", "die", "das", "und", "le", "la", "les", "et"}
index = {}
changes = Queue()


def terms(text):
    return set(re.findall(r"\w+", text.casefold())) - STOP_WORDS


def search(query, page):
    wanted = terms(query)
    found = [name for name, held in index.copy().items() if wanted and wanted <= held]
    return found[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]


def index_in_the_background():
    while True:
        name, note = changes.get()
        if note:
            index[name] = terms(note["title"])
        else:
            index.pop(name, None)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        url = urlsplit(self.path)
        parameters = {name: values[0] for name, values in parse_qs(url.query).items()}
        query = parameters.get("q", "")
        found = search(query, int(parameters.get("page", 1)))
        if url.path == "/api/search":
            self.reply(200, json.dumps({"results": [{"id": name} for name in found]}))
        else:
            links = "".join(f'<li><a href="/notes/{html.escape(name)}">A note</a></li>' for name in found)
            hits = f'<ol class="hits">{links}</ol>' if found else "<p>Nothing was found.</p>"
            self.reply(200, f'<a href="/">Home</a><h1>{html.escape(query)}</h1>{hits}', "text/html; charset=utf-8")

    def do_PUT(self):
        self.change(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))

    def do_DELETE(self):
        self.change(None)

    def change(self, note):
        if self.headers["Authorization"] != f"Bearer {os.environ['APP_TOKEN']}":
            self.reply(401, '{"error": "wrong token"}')
        else:
            changes.put((self.path.rpartition("/")[2], note))
            self.reply(202, "{}")

    def reply(self, status, text, content_type="application/json"):
        body = text.encode()
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    threading.Thread(target=index_in_the_background, daemon=True).start()
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        print(f"http://127.0.0.1:{server.server_port}", flush=True)
        server.serve_forever()
