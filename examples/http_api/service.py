"""A small search service to try the example on. It prints its address, and gives ten ids with no scores."""

import json
import re
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs, urlsplit

STOP_WORDS = {"der", "die", "das", "und", "le", "la", "les", "et"}
collections = {}


def terms(text):
    return set(re.findall(r"\w+", text.lower())) - STOP_WORDS


class Handler(BaseHTTPRequestHandler):
    def do_PUT(self):
        texts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        collections[self.path] = [terms(text) for text in texts]
        self.reply(len(texts))

    def do_GET(self):
        url = urlsplit(self.path)
        wanted = terms(parse_qs(url.query).get("q", [""])[0])
        shared = {at: len(wanted & held) for at, held in enumerate(collections[url.path]) if wanted & held}
        self.reply(sorted(shared, key=shared.get, reverse=True)[:10])

    def do_DELETE(self):
        self.reply(len(collections.pop(self.path)))

    def reply(self, body):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        print(f"http://127.0.0.1:{server.server_port}", flush=True)
        server.serve_forever()
