"""`${NAME}` in a configuration, and keeping what it reads out of every message."""

import os
import re
from base64 import b64encode
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, unquote

from conformance.config.yaml_file import YamlMap
from conformance.model.errors import ConformanceError, Location

VARIABLE = re.compile(r"\$\{([A-Za-z_]\w*)(?::-([^}]*))?\}")
_ESCAPE_OR_VARIABLE = re.compile(rf"\$\$\{{|{VARIABLE.pattern}")
_SECRET_NAME = re.compile(r"pass|pwd|secret|token(?!iz)|key|credential|auth", re.IGNORECASE)
# Unlike `AUTH_ENABLED` or `PASSWORD_LENGTH`, these hold a secret however short their value is.
_SURELY_SECRET_NAME = re.compile(
    r"(pass(w(or)?d|phrase)?|pwd?|secret|token|(api|secret|access|private|master)_?key|credentials?)\d*$", re.IGNORECASE
)
_FOLDERS = {"PWD", "OLDPWD"}
_SECRET_KEYS = {"password", "api_key"}
_SECRET_HEADER = re.compile(r"auth|cookie|key|token|secret|pass|session|signature", re.IGNORECASE)
_URL_CREDENTIALS = re.compile(r"://(?P<user>[^:/@\s]*)(?::(?P<password>.*))?@")
_PASSWORD_PARAMETER = re.compile(r"(?:password|api_?key|token)\s*=\s*(?:'((?:\\.|[^'])*)'|([^&\s]+))", re.IGNORECASE)
# A shorter value from the environment, such as a language or a port, would match all over a message.
_SHORTEST_UNNAMED_SECRET = 8
# A shorter secret is hidden only where it is a whole word, or it would take letters out of every other.
_SHORTEST_SECRET_INSIDE_A_WORD = 6


def escaped(text: str) -> str:
    """Text as a configuration must spell it, so that no part of it is read as a variable."""
    return text.replace("${", "$${")


def is_secret_name(name: str) -> bool:
    """Tells whether a name surely stands for a secret, as `api_key` does, and `keyword` and `author` do not."""
    return bool(_SURELY_SECRET_NAME.search(name))


def has_variable(written: str) -> bool:
    return bool(VARIABLE.search(written.replace("$${", "")))


def unescaped(written: str) -> str:
    """Text of a configuration, for a file in which nothing is expanded. Variables stay for the user to fill in."""
    return written.replace("$${", "${")


class Environment:
    """Expands one target's values and remembers the secrets among them."""

    def __init__(self) -> None:
        self._secrets: dict[str, str] = {}
        self._pattern: re.Pattern[str] | None = None

    def expand(self, value: Any, location: Location, key: str = "") -> Any:
        if isinstance(value, YamlMap):
            expanded = YamlMap(value.path, value.line)
            expanded.lines, expanded.bare_key = value.lines, value.bare_key
            expanded.update({name: self.expand(item, value.location(name), name) for name, item in value.items()})
            return expanded
        if isinstance(value, list):
            return [self.expand(item, location, key) for item in value]
        if isinstance(value, str):
            if "${" in value:
                value = _ESCAPE_OR_VARIABLE.sub(lambda found: self._read(found, location) if found[1] else "${", value)
            self.keep_secrets_of(value, key)
        return value

    def keep_secrets_of(self, value: str, key: str = "") -> None:
        """Remember a secret key's value, and any password inside a URL or a DSN."""
        if key in _SECRET_KEYS:
            self._keep(value)
        if url := _URL_CREDENTIALS.search(value):
            self._keep(url["password"] or "")
            self._keep(b64encode(unquote(f"{url['user']}:{url['password'] or ''}").encode()).decode())
        for quoted, bare in _PASSWORD_PARAMETER.findall(value):
            self._keep(quoted or bare)

    def keep_secrets_of_header(self, name: str, value: str) -> None:
        """Remember a secret header's value, and the parts that may be repeated alone, such as a token or a cookie."""
        if _SECRET_HEADER.search(name):
            parts = [*re.split(r"[\s;=]+", value), *re.split(r'[\s;=,"]+', value)]
            long_parts = (part for part in parts if len(part) >= _SHORTEST_UNNAMED_SECRET)
            for secret in (value, value.rpartition(" ")[2], *long_parts):
                self._keep(secret)
            self.keep_secrets_of(value)

    def keep_secrets_among(self, variables: Mapping[str, str]) -> None:
        """For a child process or the user's code, which may print any variable that it can read."""
        for name, value in variables.items():
            self.keep_secrets_of(value)
            names = _SECRET_NAME if len(value) >= _SHORTEST_UNNAMED_SECRET else _SURELY_SECRET_NAME
            if names.search(name) and name not in _FOLDERS:
                self._keep(value, f"${{{name}}}")

    @property
    def has_secrets(self) -> bool:
        return bool(self._secrets)

    @property
    def secrets(self) -> list[str]:
        return list(self._secrets)

    def redact(self, message: str) -> str:
        if not self._secrets:
            return message
        if self._pattern is None:
            self._pattern = re.compile("|".join(map(_pattern, sorted(self._secrets, key=len, reverse=True))))
        return self._pattern.sub(lambda found: self._secrets[found[0]], message)

    def _secret_behind(self, term: str) -> str | None:
        """What to show for a term that an analyzer made of a secret, or of a long part of one."""
        if len(term) >= _SHORTEST_SECRET_INSIDE_A_WORD:
            for secret, shown_as in self._secrets.items():
                shorter, longer = sorted((term.casefold(), secret.casefold()), key=len)
                if len(shorter) >= _SHORTEST_SECRET_INSIDE_A_WORD and shorter in longer:
                    return shown_as
        return None

    def redact_terms(self, terms: list[str], text: str) -> list[str]:
        """A term that stands in the `text` which was analysed is no secret."""
        if not self._secrets:
            return terms
        return [
            shown if (shown := self._secret_behind(t)) and t.casefold() not in text.casefold() else t for t in terms
        ]

    def add(self, other: "Environment") -> None:
        for secret, shown_as in other._secrets.items():
            self._keep(secret, shown_as)

    def _read(self, variable: re.Match[str], location: Location) -> str:
        name, default = variable.groups()
        value = os.environ.get(name)
        if not value:
            if default is None and value is None:
                raise ConformanceError(f"the environment variable {name} is not set", location)
            return default or ""
        is_address = "://" in value or re.search(r"\b(host|dbname)\s*=", value)
        if not is_address and (_SECRET_NAME.search(name) or len(value) >= _SHORTEST_UNNAMED_SECRET):
            self._keep(value, f"${{{name}}}")
        return value

    def _keep(self, secret: str, shown_as: str = "***") -> None:
        for spelling in {secret, secret.strip(), unquote(secret), quote(secret, safe=""), repr(secret)[1:-1]} - {""}:
            self._secrets.setdefault(spelling, shown_as)
        self._pattern = None


def _pattern(secret: str) -> str:
    literal = re.escape(secret)
    return literal if len(secret) >= _SHORTEST_SECRET_INSIDE_A_WORD else rf"(?<![^\W_]){literal}(?![^\W_])"
