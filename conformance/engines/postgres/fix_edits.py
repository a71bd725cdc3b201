"""Edits of the user's own `to_tsvector` and tsquery calls, which need none of the recommended functions."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import NamedTuple

from conformance import Fix
from conformance.engines.postgres.sql_lexer import literal, tokens
from conformance.languages import LANGUAGES, language_for

CONFIGS_FILE = "configurations.sql"
# The edits that add lexemes to documents alone.
EXPANDING = {"case-boundaries", "optional-apostrophes", "optional-hyphens", "unstemmed-too", "stop-word-queries"}
# Half of what a tsvector holds, since a text has more unstemmed words than stems.
_ROOM_FOR_FORMS = 500_000
# The edits that cut words into parts. Each part has positions of its own, which can make a vector three times as large.
_SPLITTING = {"split-punctuation", "digit-boundaries"}
_ROOM_FOR_PARTS = 330_000
_NOT_BUILT_IN = {"cs", "eo", "et", "fa", "pl", "st"}
_CONFIGS = {
    language.code: language.snowball
    for language in LANGUAGES
    if language.snowball and language.code not in _NOT_BUILT_IN
} | {"ar": "arabic"}
_CALL = re.compile(r"to_tsvector|(plainto|phraseto|websearch_to|to)_tsquery", re.IGNORECASE)
_BUILT_IN = re.compile(rf"'(?:pg_catalog\.)?({'|'.join(sorted(set(_CONFIGS.values())))})'(?:::regconfig)?")


def _replacing(pattern: str, replacement: str) -> str:
    return f"regexp_replace({{}}, {literal(pattern)}, {literal(replacement)}, 'g')"


# An edit keeps off the signs that make markup, since the parser would read a broken tag or entity as words. A common
# match uses no look-behind, for which the server reads the text from its start each time.
_ENTITY = "&#?[[:alnum:]]+;"
_BOTH_SIDES = {
    "collation": 'lower(({})::text COLLATE "und-x-icu")',
    "split-punctuation": _replacing("([[:alnum:]])[./@](?=[[:alpha:]])|([[:alpha:]])[./@-](?=[0-9])", r"\1\2 "),
    "symbol-names": _replacing("(?<=[[:<:]][[:alpha:]])#(?![[:alnum:]])", "sharp").format(
        _replacing("(?<=[[:alpha:]])[+][+]", "plusplus")
    ),
    "digit-boundaries": _replacing(f"{_ENTITY}|[0-9](?=[[:alpha:]])|[[:alpha:]](?=[0-9])", r"\& "),
}
_ALSO_INDEXED = {
    "case-boundaries": _replacing(f"{_ENTITY}|[[:lower:]](?=[[:upper:]])", r"\& "),
    "optional-hyphens": _replacing("([[:alnum:]])-(?=[[:alnum:]])", r"\1"),
    "optional-apostrophes": _replacing("([[:alnum:]])['’](?=[[:alnum:]])", r"\1"),
}


class _ParserCall(NamedTuple):
    """`config` is empty where the call leaves it to the session."""

    name: str
    config: str
    text: str

    def __str__(self) -> str:
        return f"{self.name}({self.config}{', ' * bool(self.config)}{self.text})"


def edit_rounds(index_sql: dict[str, str]) -> Iterator[list[Fix]]:
    """Those that would change a language's vector."""
    names = {*_BOTH_SIDES, *EXPANDING, "own-stemmer", "no-stop-words", "no-stemmer"}
    plain = {tag: edited_vector(sql, (), tag) for tag, sql in index_sql.items()}
    suited = {
        name: [tag for tag, sql in index_sql.items() if edited_vector(sql, {name}, tag) != plain[tag]] for name in names
    }
    return ([fix] for fix in Fix.edits(suited))


def edited_vector(sql: str, fixes: Collection[str], tag: str) -> str:
    """No edit may make a vector too large to be stored, so a very long text goes without those that enlarge it."""
    expanding = EXPANDING & set(fixes)
    whole = _with_edits(sql, fixes, tag)
    without_forms = _with_edits(sql, set(fixes) - expanding, tag)
    unsplit = _with_edits(sql, set(fixes) - expanding - _SPLITTING, tag)
    guards = []
    if unsplit != without_forms:
        guards.append(f"WHEN octet_length(({unsplit})::text) >= {_ROOM_FOR_PARTS} THEN {unsplit}")
    if without_forms != whole:
        most = _ROOM_FOR_FORMS // (len(expanding) + 1)
        guards.append(f"WHEN octet_length(({without_forms})::text) >= {most} THEN {without_forms}")
    return f"CASE {' '.join(guards)} ELSE {whole} END" if guards else whole


def _with_edits(sql: str, fixes: Collection[str], tag: str) -> str:
    def changed(call: _ParserCall) -> str:
        config, text = _config(call.config, fixes, tag), _spelt(call.text, fixes)
        calls = [call._replace(config=config, text=text)]
        others = (_spelt(form.format(call.text), fixes) for name, form in _ALSO_INDEXED.items() if name in fixes)
        calls += [call._replace(config=config, text=other) for other in others]
        if {"unstemmed-too", "stop-word-queries"} & set(fixes) and not config.startswith("'simple'"):
            calls.append(call._replace(config="'simple'", text=text))
        # The placeholder leaves a gap, so that no phrase runs on from one vector into the next.
        joined = " || '~:9'::tsvector || ".join(map(str, calls))
        return f"ts_delete({joined}, '~')" if len(calls) > 1 else joined

    return _with_calls(sql, changed)


def edited_query(sql: str, fixes: Collection[str], tag: str) -> str:
    def changed(call: _ParserCall) -> str:
        own = call._replace(config=_config(call.config, fixes, tag))
        is_half_typed = "unstemmed-too" in fixes and ":*" in call.text
        return f"({own} || {_unstemmed(call)})" if is_half_typed else str(own)

    sql = "".join(_spelt(t.text, fixes) if (t.kind, t.text) == ("parameter", "$1") else t.text for t in tokens(sql))
    own = _with_calls(sql, changed)
    if "stop-word-queries" in fixes:
        return f"CASE WHEN numnode({own}) = 0 THEN {_with_calls(sql, _unstemmed)} ELSE {own} END"
    return own


def configurations(expressions: Iterable[str]) -> str:
    """SQL for the copies without stop words that these expressions name."""
    named = {name for sql in expressions for name in re.findall(r"'(\w+)_every_word'", sql)} & set(_CONFIGS.values())
    return "".join(
        f"CREATE TEXT SEARCH DICTIONARY {name}_every_stem (TEMPLATE = snowball, LANGUAGE = {name});\n"
        f"CREATE TEXT SEARCH CONFIGURATION {name}_every_word (COPY = pg_catalog.{name});\n"
        f"ALTER TEXT SEARCH CONFIGURATION {name}_every_word ALTER MAPPING REPLACE {name}_stem WITH {name}_every_stem;\n"
        for name in sorted(named)
    )


def _unstemmed(call: _ParserCall) -> str:
    return str(call._replace(config="'simple'"))


def _spelt(text: str, fixes: Collection[str]) -> str:
    for name, form in _BOTH_SIDES.items():
        text = form.format(text) if name in fixes else text
    return text


def _config(config: str, fixes: Collection[str], tag: str) -> str:
    """One that the user made stays: its dictionaries are not known here."""
    if not (built_in := _BUILT_IN.fullmatch(config)):
        return config
    name = _CONFIGS.get(language_for(tag).code, built_in[1]) if "own-stemmer" in fixes else built_in[1]
    name = "simple" if "no-stemmer" in fixes else f"{name}_every_word" if "no-stop-words" in fixes else name
    return config if name == built_in[1] else literal(name)


def _with_calls(sql: str, changed: Callable[[_ParserCall], str]) -> str:
    written: list[str] = []
    parts = iter(tokens(sql))
    for token in parts:
        if token.kind != "word" or not _CALL.fullmatch(token.text):
            written.append(token.text)
            continue
        if written[-2:] == ["pg_catalog", "."]:
            del written[-2:]
        arguments, depth = [""], 0
        for inner in parts:
            depth -= inner.text in {")", "]"}
            if depth == 0 and inner.text == ")":
                break
            if depth == 1 and inner.text == ",":
                arguments.append("")
            elif depth:
                arguments[-1] += inner.text
            depth += inner.text in {"(", "["}
        written.append(changed(_ParserCall(token.text, ",".join(arguments[:-1]).strip(), arguments[-1].strip())))
    return "".join(written)
