"""Hand-made sites, whose searches are slow, debounced, broken or behind a form."""

import json
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

TEXTS = {"a.html": "Äpfel und Birnen", "b.html": "Birnen und Quitten"}
SELECTORS = {"box": "#q", "results": "#hits a"}
FIND = f"""const texts = {json.dumps(TEXTS)};
const find = (text) => Object.keys(texts).filter((path) => text && texts[path].includes(text));"""
SHOW = """const q = document.querySelector("#q");
const show = (paths) => hits.innerHTML = paths.map((path) => `<a href="${path}?highlight=x#top">hit</a>`).join("");"""


def page(body, lang="de", head=""):
    return f'<!doctype html><html lang="{lang}"><head><meta charset="utf-8">{head}</head><body>{body}</body></html>'


def site_with(script="", box='<input id="q">', head=""):
    links = "".join(f'<a href="{path}">page</a>' for path in TEXTS)
    home = page(f'<nav>{links}</nav>{box}<nav id="hits"></nav><script>{FIND}{SHOW}{script}</script>', head=head)
    return {"index.html": home} | {path: page(f"<main>{text}</main>") for path, text in TEXTS.items()}


def written(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def paths_with(text):
    return [path for path in TEXTS if text and text in TEXTS[path]]


def slowly(content, seconds=0.15):
    """A file that comes late. `content` may be a function of the typed text."""

    def answer(text):
        time.sleep(seconds)
        return content(text) if callable(content) else content

    return answer


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((time.monotonic(), self.path))
        url = urlsplit(self.path)
        name = url.path[1:] + ("index.html" if url.path.endswith("/") else "")
        answer = self.server.files.get(name, 404)
        if callable(answer):
            answer = answer(parse_qs(url.query).get("q", [""])[0])
        status, body = (200, answer) if isinstance(answer, str) else (answer, "")
        self.send_response(302 if isinstance(status, tuple) else status)
        if isinstance(status, tuple):
            self.send_header("Location", status[0])
        self.send_header("Content-Type", "text/javascript" if name.endswith(".js") else "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@contextmanager
def serving(files):
    """A file is a text, a status, a redirect as `(address,)`, or a function from the parameter `q` to one of these."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.files, server.asked, server.url = files, [], f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
