"""The application's `hl` parameters."""

import re
from collections.abc import Callable, Mapping, Sequence
from fnmatch import fnmatchcase

from conformance.engines.lucene.marks import MARK_END, MARK_START
from conformance.engines.solr.boosting import FIELD_IN_QUERY, REFERS_ELSEWHERE
from conformance.engines.solr.schema import Schema

HIGHLIGHT_PARAMETER = re.compile(r"hl|(?:f\.(?P<field>.+)\.)?(?P<option>hl\..+)")
_MARKS = {"hl.tag.pre": MARK_START, "hl.tag.post": MARK_END, "hl.simple.pre": MARK_START, "hl.simple.post": MARK_END}
# These name other fields, or parts of the user's solrconfig.xml. They shape a snippet, and not what is marked in it.
_NOT_SENT = {
    *("hl.alternateField", "hl.encoder", "hl.formatter", "hl.fragmenter"),
    *("hl.fragListBuilder", "hl.fragmentsBuilder", "hl.boundaryScanner"),
}
_REWRITTEN = {"hl.fl", "hl.q", "hl.qparser"}
_WORDS = "{query}"


class Highlighting:
    """`obstacle` says why the highlights cannot be tested. `left_out` are the parameters that are not."""

    def __init__(self, params: Mapping[str, str]) -> None:
        self._params = {key: value for key, value in params.items() if HIGHLIGHT_PARAMETER.fullmatch(key)}
        self._query = params.get("hl.q")
        self.obstacle = None
        self.left_out = {key for key in self._params if key[key.rfind("hl.") :] in _NOT_SENT}
        has_other_parser = self._query and params.get("hl.qparser", "edismax") != "edismax"
        refers_elsewhere = REFERS_ELSEWHERE.search((self._query or "").replace(_WORDS, ""))
        if has_other_parser or refers_elsewhere or "hl.queryFieldPattern" in params:
            self.obstacle = "the highlighter has a query of its own, which cannot be moved to the scratch fields"
            self.left_out = set(self._params)

    def queried(self, schema: Schema) -> list[str]:
        """Returns the fields that `hl.q` names. To edismax, any other name is a word."""
        names = filter(None, FIELD_IN_QUERY.findall("" if self.obstacle else self._query or ""))
        return [name for name in names if schema.declaration(name) is not None]

    def query(self, words: str, schema: Schema, renamed: Callable[[str], str]) -> str | None:
        """Returns `hl.q` for the searcher's escaped words, with each field under its new name."""
        if not self._query:
            return None
        queried = self.queried(schema)
        moved = FIELD_IN_QUERY.sub(lambda found: renamed(found[1]) if found[1] in queried else found[0], self._query)
        return moved.replace(_WORDS, words)

    def fields(self, schema: Schema, read: Sequence[str]) -> list[str]:
        """Returns the text and string fields of `hl.fl`. A pattern covers the declared fields and those `read`."""
        names = []
        for pattern in re.findall(r"[^\s,]+", self._params["hl.fl"]):
            if "*" in pattern:
                matching = [name for name in (*schema.fields, *read) if fnmatchcase(name, pattern)]
                names += [name for name in matching if schema.field(name).property("stored", "true") == "true"]
            elif schema.declaration(pattern) is not None:
                names.append(pattern)
        return [name for name in dict.fromkeys(names) if schema.field(name).is_text() or schema.field(name).is_string()]

    def request(self, fields: Sequence[str], renamed: Callable[[str], str]) -> dict[str, str]:
        """Returns the parameters for these fields under their new names, with our marks in place of the tags."""
        params = _MARKS | {"hl": "true", "hl.fl": ",".join(map(renamed, fields))}
        for key, value in self._params.items():
            parts = HIGHLIGHT_PARAMETER.fullmatch(key)
            if not parts or not parts["option"] or parts["option"] in _NOT_SENT | _REWRITTEN:
                continue
            sent = value and _MARKS.get(parts["option"], value)
            if parts["field"] is None:
                params[key] = sent
            elif parts["field"] in fields:
                params[f"f.{renamed(parts['field'])}.{parts['option']}"] = sent
        return params
