"""The application's own parameters of the extended DisMax parser."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

_FIELD_LISTS = ("qf", "pf", "pf2", "pf3")
_TUNING = ("mm", "mm.autoRelax", "sow", "q.op", "tie", "ps", "ps2", "ps3", "qs", "stopwords", "lowercaseOperators")
SENT = (*_FIELD_LISTS, *_TUNING)
_FIELD = re.compile(r"([^\s^~,*$]+)((?:~[0-9]+)?(?:\^(?:[0-9]+\.?[0-9]*|\.[0-9]+))?)")


class Edismax:
    """`left_out` are the parameters that filter, sort or boost by fields which a test document does not have.

    `narrowing` are those that are not sent though they decide which documents are found.
    `added_fields` are asked in a second clause. In `qf`, a field that makes other tokens of a query would change what
    `mm` asks of the rest, and lose hits.
    """

    def __init__(
        self, params: Mapping[str, Any], default_fields: tuple[str, ...], added_fields: tuple[str, ...] = ()
    ) -> None:
        given = {key: _text(value) for key, value in params.items() if value is not None}
        if given.pop("defType", "edismax") != "edismax":
            raise ValueError("`params` are for `defType: edismax`; for the standard parser, give `field` alone")
        if aliases := [key for key in given if re.fullmatch(r"f\..+\.qf", key)]:
            used = {name for name, _ in _fields("qf", given.get("qf", ""))}
            if alias := next((key for key in aliases if key[2:-3] in used), None):
                raise ValueError(f"`params`: write the fields of the alias `{alias}` in `qf` itself")
        if default_fields and given.get("qf"):
            raise ValueError("`field` and the `qf` of `params` both name the searched fields; keep one")
        given["qf"] = given.get("qf") or " ".join(default_fields) or given.pop("df", "")
        self._lists = {key: _fields(key, given[key]) for key in _FIELD_LISTS if key in given}
        if not self._lists["qf"]:
            raise ValueError("`params` needs `qf`, the searched fields")
        self._tuning = {key: given[key] for key in _TUNING if key in given}
        self.left_out = [key for key in given if key not in {*SENT, "q"}]
        self.narrowing = ["fq"] if given.get("fq") else []
        if given.get("q", "{query}") != "{query}":
            self.narrowing.append("q")
        first_key = given.get("sort", "score desc").partition(",")[0]
        self.sorts_by_score = first_key.lower().split() in ([], ["score", "desc"]) and not given.get("rq")
        self.takes_any_word = given.get("mm", "0") in {"0", "0%", "1"} and given.get("q.op", "OR").upper() == "OR"
        self._added = _fields("qf", " ".join(added_fields))
        self.boosts = {name: suffix.partition("^")[2] or "1" for name, suffix in (*self._lists["qf"], *self._added)}
        self.fields = list(dict.fromkeys(name for fields in (*self._lists.values(), self._added) for name, _ in fields))

    def query(self, text: str, renamed: Callable[[str], str], only: list[str] | None = None) -> str:
        """With `only`, the query has those fields and nothing that just adds to a score."""
        if only is not None:
            return self._clause({"qf": [(name, "") for name in only]}, renamed) + text
        first = self._clause(self._lists, renamed) + text
        if not self._added:
            return first
        second = self._clause({"qf": self._second_qf()}, renamed) + text
        return _either(first, second)

    def request_params(self) -> dict[str, str]:
        """Returns what an application adds to its parameters to ask the `added_fields`, with the words in `text`."""
        qf = _quoted(" ".join(name + suffix for name, suffix in self._second_qf()))
        second = f"{{!edismax qf={qf} pf='' pf2='' pf3='' bq='' bf='' v=$text}}"
        return {"defType": "lucene", "q": _either("{!edismax v=$text}", second), "text": "{query}"}

    def _second_qf(self) -> list[tuple[str, str]]:
        """A word may still be found, or excluded, in the first clause's fields, which have had their score."""
        return [*((name, "^0") for name, _ in self._lists["qf"]), *self._added]

    def _clause(self, lists: Mapping[str, list[tuple[str, str]]], renamed: Callable[[str], str]) -> str:
        params = {key: " ".join(renamed(name) + suffix for name, suffix in fields) for key, fields in lists.items()}
        return (
            "{!edismax " + " ".join(f"{key}={_quoted(value)}" for key, value in (params | self._tuning).items()) + "}"
        )


def _either(*queries: str) -> str:
    """Joins queries with the standard parser, since `{!bool}` fails on a blank search."""
    escaped = (re.sub(r'["\\]', r"\\\g<0>", query) for query in queries)
    return "{!lucene q.op=OR}" + " OR ".join(f'_query_:"{query}"' for query in escaped)


def _quoted(value: str) -> str:
    return "'" + re.sub(r"['\\]", r"\\\g<0>", value) + "'"


def _text(value: Any) -> str:
    if isinstance(value, list):
        return " ".join(map(_text, value))
    return " ".join(value.split()) if isinstance(value, str) else json.dumps(value)


def _fields(key: str, text: str) -> list[tuple[str, str]]:
    """Each name, and its slop and boost as they are written."""
    fields = []
    for item in text.split():
        if not (found := _FIELD.fullmatch(item)) or (key == "qf" and "~" in item):
            raise ValueError(f"`params`: `{item}` in `{key}` is not a name or name^boost")
        fields.append((found[1], found[2]))
    return fields
