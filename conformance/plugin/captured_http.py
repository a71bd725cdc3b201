"""An HTTP request as people copy it: a bare body, a URL, a console's text, raw HTTP or a curl command."""

import re
import shlex
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import quote_plus

from conformance.config.json_text import METHODS
from conformance.model.errors import ConformanceError, Location

_CURL = re.compile(r"\s*(?:#.*\n\s*)*(?:[$>] )?curl(?:\.exe)?\s")
_REQUEST_LINE = re.compile(
    rf"\s*(?:(?:#|//).*\n\s*)*(?:(?:{METHODS})[ \t]+(?P<path>[^\s{{]+)|(?P<url>(?:https?://|/(?![/*]))\S+))"
    # A browser's address bar shows the spaces of a parameter as they are.
    r"(?P<spaced>(?:[ \t]+(?!HTTP/|\{)\S+)*)"
    r"(?:[ \t]+HTTP/[\d.]+)?(?P<headers>(?:[ \t]*\n(?!https?://)[\w:-]+:.*)*)",
    re.IGNORECASE,
)
# Browsers write a body that holds a quote or a letter beyond ASCII as $'...', which `shlex` does not know.
_SHELL_QUOTED = re.compile(r"""\$'(?P<escaped>(?:[^'\\]|\\.)*)'|'[^']*'|"(?:[^"\\]|\\.)*"|\\(?P<next>.)""", re.DOTALL)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", re.DOTALL)
_DATA_OPTIONS = {"-d", "--data", "--data-raw", "--data-binary", "--data-ascii", "--json", "--data-urlencode"}
_SECRET_OPTIONS = {"-H", "--header", "-u", "--user", "-b", "--cookie", "--oauth2-bearer"}
_OTHER_VALUED_OPTIONS = {
    *("-X", "--request", "-A", "--user-agent", "-e", "--referer", "-o", "--output", "-x", "--proxy", "-m"),
    *("--max-time", "--cacert", "-E", "--cert", "--key", "--aws-sigv4", "-w", "--write-out"),
}


class HttpRequest(NamedTuple):
    """`headers` are there only so that their secrets can be kept out. `body` starts on the line `body_line`."""

    address: str
    headers: list[str]
    body: str
    body_line: int = 1


def http_request(text: str, location: Location) -> HttpRequest:
    text = text.replace("\r\n", "\n")
    if start := _CURL.match(text):
        return _of_curl(text[start.end() :], location)
    if line := _REQUEST_LINE.match(text):
        headers = line["headers"].strip().splitlines()
        address, body = (line["path"] or line["url"]) + line["spaced"], text[line.end() :]
        body_line = line[0].count("\n") + 1
        if line["url"] and "?" in address and (rest := re.match(r"\s*(?:[^\s&{#/]|/\w)", body)):
            where = location._replace(line=body_line + rest[0].count("\n"))
            raise ConformanceError("more text follows the URL; keep one URL, on one line", where)
        # A URL that was copied from a page's source or an XML file.
        return HttpRequest(address.replace("&amp;", "&"), headers, body, body_line)
    return HttpRequest("", [], text)


def _of_curl(arguments: str, location: Location) -> HttpRequest:
    addresses, headers, data = [], [], []
    for option, value in _options(_words(arguments, location)):
        if option in _SECRET_OPTIONS:
            headers.append(value)
        elif option == "--data-urlencode":
            name, equals, plain = value.partition("=")
            data.append(name + equals + quote_plus(plain))
        elif option in _DATA_OPTIONS:
            if value.startswith("@") and option != "--data-raw":
                raise ConformanceError("curl reads the body from elsewhere; give the file of the body itself", location)
            data.append(value)
        elif option in {"", "--url"}:
            addresses.append(value)
    return HttpRequest(next(iter(addresses), ""), headers, "&".join(data))


def _options(words: list[str]) -> Iterator[tuple[str, str]]:
    """Yields each option that has a value, and each bare argument under an empty name."""
    valued = {*_DATA_OPTIONS, *_SECRET_OPTIONS, *_OTHER_VALUED_OPTIONS, "--url"}
    waiting = iter(words)
    for word in waiting:
        if word in {"|", ">", ";", "&&"}:
            return
        if word in valued:
            yield word, next(waiting, "")
        elif word[:2] in valued:  # As in -XPOST and -d'{'.
            yield word[:2], word[2:]
        elif not word.startswith("-"):
            yield "", word


def _words(arguments: str, location: Location) -> list[str]:
    if re.search(r'\^"|\^\n', arguments):  # Windows' cmd escapes with a caret.
        arguments = re.sub(r"\^(.)", lambda escape: escape[1].replace("\n", " "), arguments, flags=re.DOTALL)

    def as_posix(quoted: re.Match[str]) -> str:
        if quoted["escaped"] is not None:
            return shlex.quote(_unescaped(quoted["escaped"]))
        return " " if quoted["next"] == "\n" else quoted[0]

    try:
        return shlex.split(_SHELL_QUOTED.sub(as_posix, arguments))
    except ValueError:
        raise ConformanceError("a quote in the curl command is never closed", location) from None


def _unescaped(text: str) -> str:
    def character(escape: re.Match[str]) -> str:
        code = escape[1]
        return chr(int(code[1:], 16)) if code[1:] else {"n": "\n", "r": "\r", "t": "\t"}.get(code, code)

    return _ESCAPE.sub(character, text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
