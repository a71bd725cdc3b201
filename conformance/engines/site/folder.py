"""A built site in a folder, served on loopback as a static host would serve it."""

import os
import random
import threading
from collections import Counter
from collections.abc import Callable
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from conformance import ConformanceError, parse_html
from conformance.engines.site.prose import select
from conformance.engines.site.source import File, Source

MOST_PAGES = 2_000
_ALWAYS_READ = 50


class Folder(Source):
    def __init__(self, folder: Path, name: str) -> None:
        super().__init__()
        if not folder.is_dir():
            raise ConformanceError(f"{name} is not a folder; give the built site's folder, or an address with https://")
        self.name = name
        self._folder = folder.absolute()
        self._paths = html_files(self._folder)
        if not self._paths:
            raise ConformanceError(f"{name} has no HTML page; build the site, and give the folder that it is built in")
        self._base = _base_path(self._folder, self._paths[:_ALWAYS_READ])
        self._server = _Server(self.file_at)
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()
        self.root = f"http://127.0.0.1:{self._server.server_port}{quote(self._base)}"

    def pages(self, is_excluded: Callable[[str], bool]) -> list[File]:
        urls = [self._url_of(path) for path in self._paths]
        top, others = urls[:_ALWAYS_READ], [url for url in urls[_ALWAYS_READ:] if not is_excluded(url)]
        if len(top) + len(others) > MOST_PAGES:
            self.is_whole = False
            self.notes.append(f"A sample of {MOST_PAGES:,} of the {len(top) + len(others):,} pages was read.")
            others = random.Random(0).sample(others, MOST_PAGES - len(top))
        return [file for url in top + others if (file := self.read(url))]

    def read(self, url: str) -> File | None:
        path = self.file_at(url)
        if path and path.is_dir():
            path /= "index.html"
        try:
            return File(url, path.read_bytes()) if path else None
        except OSError:
            return None

    def file_at(self, url: str) -> Path | None:
        """Gives the file, or the folder with an index.html, that a host would answer with."""
        path = unquote(urlsplit(url).path, errors="surrogateescape")
        parts = path.removeprefix(self._base).split("/")
        if not path.startswith(self._base) or ".." in parts or any(sign in path for sign in "\\\0"):
            return None
        file = self._folder.joinpath(*parts)
        page = Path(f"{file}.html")
        if os.path.isfile(file):  # noqa: PTH113 - Path raises for a name that is too long.
            return file
        if not path.endswith("/") and os.path.isfile(page):  # noqa: PTH113
            return page
        return file if os.path.isfile(file / "index.html") else None  # noqa: PTH113

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def _url_of(self, path: Path) -> str:
        relative = path.relative_to(self._folder).as_posix()
        if path.name == "index.html":
            relative = relative.removesuffix(path.name)
        return self.root + quote(relative, errors="surrogateescape")


def html_files(folder: Path) -> list[Path]:
    """Lists the pages, those nearest to the top first."""
    found = []
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "node_modules"]
        found += [Path(parent, name) for name in names if name.endswith((".html", ".htm"))]
    return sorted(found, key=lambda path: (len(path.parts) - (path.name == "index.html"), path))


def _base_path(folder: Path, pages: list[Path]) -> str:
    """Finds the path that the site was built for, such as /repo/, from how its pages name their own scripts."""
    votes: Counter[str] = Counter()
    for page in filter(os.path.isfile, pages):
        for element in select(parse_html(page.read_bytes()), "script[src^='/'], link[href^='/']"):
            address = element.get("src") or element.get("href", "")
            if address.startswith("//"):
                continue
            parts = unquote(urlsplit(address).path).split("/")[1:]
            for cut in range(len(parts)):
                if os.path.isfile(folder.joinpath(*parts[cut:])):  # noqa: PTH113
                    votes["/".join(["", *parts[:cut], ""])] += 1
                    break
    return max(votes, key=votes.__getitem__, default="/")


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, file_at: Callable[[str], Path | None]) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.file_at = file_at

    def handle_error(self, request: Any, client_address: Any) -> None:
        """The browser drops connections whenever it leaves a page."""


class _Handler(SimpleHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def translate_path(self, path: str) -> str:
        return str(self.server.file_at(path) or "")

    def guess_type(self, path: "str | os.PathLike[str]") -> str:
        """The system's own table may be wrong about scripts, and hosts declare UTF-8."""
        kinds = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
        kind = kinds.get(Path(path).suffix) or super().guess_type(path)
        if kind.startswith("text/") and _is_utf8(Path(path)):
            return f"{kind}; charset=utf-8"
        return kind

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=3600")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        pass


def _is_utf8(path: Path) -> bool:
    try:
        path.read_bytes().decode()
    except (OSError, UnicodeDecodeError):
        return False
    return True
