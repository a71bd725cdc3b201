"""The marked pieces of what `ts_headline` gives."""

import re

from conformance import Marked
from conformance.engines.postgres.settings import FIELD
from conformance.engines.postgres.sql_lexer import tokens


def marked_in(headline: str, sql: str) -> Marked:
    """Finds the pieces between the tags that the SQL's options name, or else between `<b>` and `</b>`."""
    strings = " ".join(_contents(token.text) for token in tokens(sql) if token.kind == "string")
    start, stop = _option("StartSel", strings) or "<b>", _option("StopSel", strings) or "</b>"
    pieces = re.findall(f"{re.escape(start)}(.*?){re.escape(stop)}", headline, re.DOTALL)
    return {FIELD: pieces} if pieces else {}


def _contents(constant: str) -> str:
    if constant.startswith("$"):
        quote = constant[: constant.index("$", 1) + 1]
        return constant[len(quote) : -len(quote)]
    return constant[constant.index("'") + 1 : -1].replace("''", "'")


def _option(name: str, options: str) -> str | None:
    found = re.search(rf"""{name}\s*=\s*(?:"((?:[^"]|"")*)"|'([^']*)'|([^\s,]+))""", options, re.IGNORECASE)
    return found and (found[1] or found[2] or found[3] or "").replace('""', '"')
