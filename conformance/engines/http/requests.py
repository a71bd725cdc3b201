"""A request as the configuration writes it, and as it is sent once its placeholders are filled."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self
from urllib.parse import quote, urlencode

from msgspec import Struct

from conformance import ConformanceError, Location, as_json, read_keys
from conformance.engines.http.replies import Picker

_PLACEHOLDER = re.compile(r"\{([\w.-]+)\}")
_ORIGIN = re.compile(r"https?://[^/?#]+", re.IGNORECASE)
_LANGUAGE = frozenset({"lang", "locale"})
Values = Mapping[str, str | int | None]


class Filled(NamedTuple):
    """`path` has the parameters too, which may hold a key, so messages show only `shown`."""

    method: str
    origin: str
    path: str
    headers: tuple[tuple[str, str], ...]
    content: bytes | None

    @property
    def shown(self) -> str:
        return f"{self.method} {self.path.partition('?')[0][:200]}"


class _Keys(Struct, frozen=True, kw_only=True):
    url: str
    method: str | None = None
    headers: dict[str, str] = {}
    json: Any = None
    form: dict[str, str] | None = None


class _SearchKeys(_Keys, frozen=True, kw_only=True):
    ids: str
    next: str | None = None
    first_page: int = 1
    pages: int = 10
    no_hits_status: int | None = None


class _AddKeys(_Keys, frozen=True, kw_only=True):
    id: str | None = None


class Request:
    name: ClassVar[str]
    keys_type: ClassVar[type[_Keys]] = _Keys
    # Where `method` is not given: without a body, and with one.
    usual_methods: ClassVar[tuple[str, str]] = ("POST", "POST")

    def __init__(self, keys: Any, location: Location) -> None:
        self.location = location
        self._keys = keys
        self._url: str = keys.url.strip()
        self._json = as_json(keys.json)
        has_body = self._json is not None or keys.form is not None
        self.method: str = (keys.method or self.usual_methods[has_body]).strip().upper()
        self.headers: dict[str, str] = keys.headers
        if not (origin := _ORIGIN.match(self._url)):
            raise self.error("needs a `url` that starts with http:// or https://")
        if set(_PLACEHOLDER.findall(origin[0])) - _LANGUAGE:
            raise self.error("may have only {lang} or {locale} in its host, so that no text can choose the server")
        if self._json is not None and keys.form is not None:
            raise self.error("takes `json` or `form`, not both")
        if self._json is not None and not isinstance(self._json, dict | list):
            raise self.error("takes the body itself as `json`, written as `key: value` entries or a list")
        if not self.method.isalpha():
            raise self.error("has a `method` that is none, such as GET, POST, PUT or DELETE")

    @classmethod
    def from_yaml(cls, value: object, location: Location) -> Self:
        return cls(read_keys(cls.keys_type, value, f"`{cls.name}`", location), location)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Request) and self._keys == other._keys

    def __hash__(self) -> int:
        return hash(self._url)

    def error(self, fault: str) -> ConformanceError:
        return ConformanceError(f"`{self.name}` {fault}", self.location)

    def mentions(self, placeholder: str) -> bool:
        return placeholder in _placeholders([self._url, self._json, self._keys.form])

    def takes_several(self, placeholders: Sequence[str]) -> bool:
        """Tells whether all that is said of a document stands in a list of one item, which can then be repeated."""
        outside = _placeholders([self._url, self._keys.form, _repeated(self._json, [])])
        return self.mentions("id") and outside.isdisjoint(placeholders)

    def filled(self, shared_headers: Mapping[str, str], values: Values, several: Sequence[Values] = ()) -> Filled:
        """With `several`, the list that holds `{id}` gets an item for each."""
        url = _fill_text(self._url, {name: _in_a_url(value) for name, value in values.items()})
        origin = next(_ORIGIN.finditer(url))[0]
        language = {name: values[name] for name in _LANGUAGE}
        headers = {
            name.lower(): _fill_text(text.strip(), language)
            for name, text in {**shared_headers, **self.headers}.items()
        }
        content = None
        if self._json is not None:
            content = json.dumps(_fill(self._json, values, several)).encode()
            headers.setdefault("content-type", "application/json")
        elif self._keys.form is not None:
            form = {name: _fill_text(text, values) for name, text in self._keys.form.items()}
            content = urlencode(form, errors="surrogatepass").encode()
            headers.setdefault("content-type", "application/x-www-form-urlencoded")
        return Filled(self.method, origin, url.removeprefix(origin), tuple(headers.items()), content)


class SearchRequest(Request):
    name = "search"
    keys_type = _SearchKeys
    usual_methods = ("GET", "POST")

    def __init__(self, keys: _SearchKeys, location: Location) -> None:
        super().__init__(keys, location)
        self.first_page, self.no_hits_status = keys.first_page, keys.no_hits_status
        self.ids = Picker(keys.ids, "ids", location)
        self.next = Picker(keys.next, "next", location) if keys.next else None
        self.is_paged = bool(self.next) or self.mentions("page") or self.mentions("offset")
        self.pages = max(1, keys.pages) if self.is_paged else 1
        if self.method not in {"GET", "POST", "QUERY"}:
            raise self.error(f"only reads, so its `method` cannot be {self.method}")
        if not self.mentions("query"):
            raise self.error("must hold {query} in its `url`, `json` or `form`")
        if self.mentions("cursor") and not self.next:
            raise self.error("has {cursor}, so it needs `next` to read that from the reply")


class AddRequest(Request):
    name = "add"
    keys_type = _AddKeys

    def __init__(self, keys: _AddKeys, location: Location) -> None:
        super().__init__(keys, location)
        self.assigned_id = Picker(keys.id, "id", location) if keys.id else None
        if not (self.assigned_id or self.mentions("id")):
            raise self.error("must hold {id}, or have `id` to read from its reply the id that the application gave")


class RemoveRequest(Request):
    name = "remove"
    usual_methods = ("DELETE", "POST")

    def __init__(self, keys: _Keys, location: Location) -> None:
        super().__init__(keys, location)
        if not self.mentions("id"):
            raise self.error("must hold {id}, so that it removes only what was added")


def _placeholders(node: Any) -> set[str]:
    return set(_PLACEHOLDER.findall(json.dumps(node, ensure_ascii=False)))


def _is_repeatable(node: Any) -> bool:
    return isinstance(node, list) and len(node) == 1 and "id" in _placeholders(node)


def _repeated(node: Any, items: list[Any]) -> Any:
    """Gives the body with these items in place of the list that holds `{id}`."""
    if _is_repeatable(node):
        return items
    if isinstance(node, dict):
        return {key: _repeated(child, items) for key, child in node.items()}
    return [_repeated(child, items) for child in node] if isinstance(node, list) else node


def _fill(node: Any, values: Values, several: Sequence[Values] = ()) -> Any:
    """A placeholder that is a whole string takes its value's own type, so a page number is a number."""
    if isinstance(node, str):
        whole = _PLACEHOLDER.fullmatch(node)
        return values[whole[1]] if whole and whole[1] in values else _fill_text(node, values)
    if isinstance(node, dict):
        return {_fill_text(key, values): _fill(child, values, several) for key, child in node.items()}
    if several and _is_repeatable(node):
        return [_fill(node[0], item) for item in several]
    return [_fill(child, values, several) for child in node] if isinstance(node, list) else node


def _fill_text(text: str, values: Values) -> str:
    """Fills each placeholder once, so that a text that holds one stays as it is."""
    return _PLACEHOLDER.sub(lambda found: _as_text(values[found[1]]) if found[1] in values else found[0], text)


def _as_text(value: str | int | None) -> str:
    return "" if value is None else str(value)


def _in_a_url(value: str | int | None) -> str:
    """Dots alone would lead to another path."""
    encoded = quote(_as_text(value), safe="", errors="surrogatepass")
    return encoded.replace(".", "%2E") if not encoded.strip(".") else encoded
