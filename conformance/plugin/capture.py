"""A search request that was captured with the text that was typed, on its way to being a target's query."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl, unquote

from conformance.config.environment import Environment, is_secret_name
from conformance.config.json_text import parse_request
from conformance.model.errors import ConformanceError, Location, some_of
from conformance.plugin.captured_http import HttpRequest, http_request
from conformance.plugin.draft import Draft, DraftTarget, variable

_PLACEHOLDER = "{query}"
_LOWERCASE = "builtins:str.lower"
_SHORTEST_SECRET = 8
# A shorter word of the typed text would be found inside unrelated values.
_SHORTEST_WORD_INSIDE = 4
_SIGNED_TOKEN = re.compile(r"eyJ[\w-]+\.[\w-]+\.[\w-]*")


class Capture:
    """`text` is the whole file. An engine reads its own log lines from that, and any other form from the rest."""

    def __init__(self, text: str, typed: str, location: Location) -> None:
        self.text = text
        self.typed = typed
        self.location = location

    @cached_property
    def _request(self) -> HttpRequest:
        return http_request(self.text, self.location)

    @property
    def path(self) -> str:
        """That of the request's address, with no host, so with no password."""
        return unquote(re.sub(r"^(\w+://[^/]*|[^/]*[:$][^/]*)", "", self._request.address.partition("?")[0]))

    @property
    def parameters(self) -> list[tuple[str, str]]:
        """Those of the address, and of a body that is a form."""
        form = "" if self.has_json else self._request.body.strip()
        written = [self._request.address.partition("?")[2].partition("#")[0], form]
        return [pair for part in written for pair in parse_qsl(part, keep_blank_values=True)]

    @property
    def body(self) -> str:
        return self._request.body

    @property
    def has_json(self) -> bool:
        return self.body.lstrip().startswith(("{", "//", "/*", "#"))

    def json(self, text: str | None = None) -> Any:
        """Reads the body, or a part of the capture."""
        written = "\n" * (self._request.body_line - 1) + self.body if text is None else text
        return parse_request(written, self.location, "the request").body

    def adopt(self, request: Any, key: str, target: DraftTarget, draft: Draft, *, instead: str) -> bool:
        """Sets the target's `key` to the request, with `{query}` for the typed text and a variable for each secret.

        Where no such template would send what the application sends, it sets nothing and warns. `instead` then says
        how that search can be tested.
        """
        request = self._without_secrets(request, draft)
        self._require_typed_text(request)
        for sent in dict.fromkeys([self.typed, self.typed.lower()]):
            template = _with_placeholder(request, sent)
            if not any(self.is_typed_in(value.replace(_PLACEHOLDER, " ")) for value in _strings(template)):
                break
        else:
            draft.warnings.append(
                f"{target.name}: the request was not taken. The application cuts the typed text into words, or changes "
                f"it, which no fixed `{key}` can do. To test that, {instead}. If a word is there only by chance, as a "
                "filter's value, capture another search."
            )
            return False
        keys = target.keys
        keys.values[key] = template
        keys.to_confirm.pop(key, None)
        keys.comments[key] = f"From {self.location.path.name}. It is a copy: keep it in step with the application."
        if sent != self.typed:
            keys.values["prepare_query"] = _LOWERCASE
            keys.comments["prepare_query"] = "The request held the typed text in lower case."
            draft.warnings.append(f"{target.name}: the text was sent in lower case, so `prepare_query` does the same.")
        if unseen := list(self._unseen_changes()):
            target.guessed[key] = (
                f"`{self.typed}` cannot show whether the application {' or '.join(unseen)}. "
                "To be sure, capture a search for two words with a capital."
            )
        return True

    @staticmethod
    def keep_to_languages(tags: Collection[str], key: str, target: DraftTarget, draft: Draft) -> None:
        """Gives the adopted `key` to these languages alone: a search of German fields says nothing of French."""
        if not (others := [tag for tag in target.languages if tag not in tags]):
            target.guessed.pop("field", None)
            return
        # The lower-casing is as much a part of that search, and would hide the other languages' faults of case.
        is_lowered = target.keys.values.get("prepare_query") == _LOWERCASE
        for moved in [key, "prepare_query"] if is_lowered else [key]:
            value, comment = target.keys.values.pop(moved), target.keys.comments.pop(moved)
            for tag in tags:
                target.languages[tag].values[moved], target.languages[tag].comments[moved] = value, comment
        draft.warnings.append(f"{target.name}: the request has no field of {some_of(others)}, whose query is a guess.")

    def _unseen_changes(self) -> Iterator[str]:
        if len(self.typed.split()) == 1:
            yield "treats each word apart"
        if self.typed == self.typed.lower():
            yield "lowers the case"

    def with_typed_words_marked(self, request: Any) -> Any:
        """Puts `{query}` in the place of each value that holds a typed word, which shows the clauses that search."""

        def marked(value: str) -> str:
            exact = _as_words(self.typed, re.IGNORECASE).sub(_PLACEHOLDER, value)
            return _PLACEHOLDER if exact == value and self.is_typed_in(value) else exact

        self._require_typed_text(request)
        return _each_string(request, marked)

    def _require_typed_text(self, request: Any) -> None:
        if not any(map(self.is_typed_in, _strings(request))):
            raise ConformanceError(f"the request does not hold `{self.typed}`, the text of --typed", self.location)

    def is_typed_in(self, value: str) -> bool:
        """Tells whether a text holds any of the typed words, whatever their case and accents."""
        plain = _plain(value)
        words = re.findall(r"\w+", _plain(self.typed)) or [_plain(self.typed)]
        return any(
            word in plain if len(word) >= _SHORTEST_WORD_INSIDE else _as_words(word).search(plain) for word in words
        )

    def _without_secrets(self, node: Any, draft: Draft, name: str = "") -> Any:
        if isinstance(node, dict):
            # In `{"api_token": {"value": ...}}`, it is the outer name that tells.
            names = {key: name if _names_a_secret(name) else key for key in node}
            return {key: self._without_secrets(value, draft, names[key]) for key, value in node.items()}
        if isinstance(node, list):
            return [self._without_secrets(item, draft, name) for item in node]
        if not isinstance(node, str) or not (_names_a_secret(name) or self._holds_a_secret(node)):
            return node
        free = "REQUEST_" + re.sub(r"\W+", "_", name, flags=re.ASCII).strip("_").upper()
        while free in draft.variables:
            free += "_"
        return variable(draft, free, f"the value of `{name}` in the captured request, which looks like a secret")

    def _holds_a_secret(self, value: str) -> bool:
        finder = Environment()
        finder.keep_secrets_of(value)
        return finder.has_secrets or bool(_SIGNED_TOKEN.search(value)) or any(own in value for own in self._secrets)

    @cached_property
    def _secrets(self) -> set[str]:
        """The credentials that the request was sent with, which its body may repeat."""
        written = [value for name, value in self.parameters if _names_a_secret(name)]
        written += re.findall(r"://[^/:@]*:([^/]*)@", self._request.address)
        sent = Environment()
        for header in self._request.headers:
            name, colon, value = header.partition(":")
            is_login = not value.startswith(" ") and "/" not in value  # As in curl's `-u name:password`.
            sent.keep_secrets_of_header("Authorization" if is_login or not colon else name, (value or name).strip())
        written += sent.secrets
        return {secret for secret in written if len(secret) >= _SHORTEST_SECRET and secret not in self.typed}


def _names_a_secret(name: str) -> bool:
    return is_secret_name(name.removesuffix(".keyword").replace("-", "_"))


def _with_placeholder(request: Any, sent: str) -> Any:
    pattern = _as_words(sent)
    return _each_string(request, lambda value: pattern.sub(_PLACEHOLDER, value) if type(value) is str else value)


def _as_words(text: str, flags: int = 0) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W_]){re.escape(text)}(?![^\W_])", flags)


def _plain(text: str) -> str:
    """Gives the text as it would be after any change of case or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _each_string(node: Any, changed: Callable[[str], str]) -> Any:
    if isinstance(node, dict):
        return {key: _each_string(value, changed) for key, value in node.items()}
    if isinstance(node, list):
        return [_each_string(item, changed) for item in node]
    return changed(node) if isinstance(node, str) else node


def _strings(node: Any) -> Iterator[str]:
    """Yields the values that are text, less the variables."""
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _strings(child)
    elif type(node) is str:
        yield node
