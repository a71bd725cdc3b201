"""What the dictionaries of a target's text search configurations promise."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from conformance import (
    CharacterMapping,
    DefinitionRule,
    ListedWords,
    ListSource,
    RejectedError,
    Side,
    StopWords,
    Synonyms,
    read_text,
)
from conformance.engines.postgres.settings import PostgresSettings
from conformance.engines.postgres.sql_lexer import Row, tokens
from conformance.engines.postgres.vector_expression import EMPTY
from conformance.languages import LANGUAGES

if TYPE_CHECKING:
    from conformance.engines.postgres.database import Database

_DICTIONARIES = """
SELECT DISTINCT d.oid::regdictionary::text, t.tmplname, coalesce(d.dictinitoption, '')
FROM pg_catalog.pg_ts_config_map m JOIN pg_catalog.pg_ts_dict d ON d.oid = m.mapdict
    JOIN pg_catalog.pg_ts_template t ON t.oid = d.dicttemplate
WHERE m.mapcfg = coalesce(nullif($1::text, '')::regconfig, get_current_ts_config()) ORDER BY 1
"""
_UNACCENT = """SELECT oid::regdictionary::text, 'unaccent', coalesce(dictinitoption, '') FROM pg_catalog.pg_ts_dict
WHERE oid::regdictionary::text = $1"""
_MAY_READ = """SELECT has_function_privilege('pg_catalog.pg_read_file(text, bigint, bigint, boolean)', 'EXECUTE')
    AND has_function_privilege('pg_catalog.pg_config()', 'EXECUTE') AND pg_has_role('pg_read_server_files', 'USAGE')"""
_FILE = """SELECT pg_read_file(setting || '/tsearch_data/' || $1, 0, 100000000, true)
    FROM pg_catalog.pg_config() WHERE name = 'SHAREDIR'
"""
_LEXIZE = "SELECT word, (ts_lexize($1::regdictionary, word))[1] FROM unnest($2::text[]) word"
_FILES = {"synonym": ("synonyms", "syn"), "thesaurus": ("dictfile", "ths"), "xsyn_template": ("rules", "rules")}
_STEMMERS = {"snowball", "ispell"}
_STOCK_STOP_LIST = re.compile(
    "danish|dutch|english|finnish|french|german|hungarian|italian|nepali|norwegian|portuguese|russian|spanish|swedish"
    "|turkish"
)
_ANALYSING = re.compile(r"to_tsvector|(plainto|phraseto|websearch_to|to)_tsquery")
_KEEP_LETTERS = re.compile(rf"{_ANALYSING.pattern}|unaccent|coalesce|setweight|lower|normalize")
# Editions 1 and 2 keep their cases, and so do not look through these.
_CUT_OR_JOIN = r"left|right|substr|substring|[blr]?trim|concat|concat_ws|nullif|cast|varchar|varying|strip"
_KEEP_LETTERS_OF_AN_INPUT = re.compile(f"{_KEEP_LETTERS.pattern}|{_CUT_OR_JOIN}")
_LETTERS = [c for c in map(chr, (*range(0xC0, 0x180), *range(0x386, 0x460), *range(0x1EA0, 0x1EFA))) if c.islower()]


class _Dictionary(NamedTuple):
    name: str
    template: str
    options: str

    def option(self, key: str) -> str:
        found = re.search(rf"\b{key} = '?(\w+)", self.options, re.IGNORECASE)
        return found[1] if found else ""

    def is_on(self, key: str, *, default: bool = False) -> bool:
        return value.lower() in {"1", "t", "true", "on", "yes"} if (value := self.option(key)) else default

    def file(self) -> str | None:
        key, extension = _FILES.get(self.template, ("", ""))
        return f"{self.option(key)}.{extension}" if key else None

    def stop_file(self) -> str | None:
        """The stop list's file, unless it is one that comes with PostgreSQL."""
        name = self.option("stopwords")
        return f"{name}.stop" if name and not _STOCK_STOP_LIST.fullmatch(name) else None


class Dictionaries:
    """Of one database and `setup`. A dictionary's file is looked for in `folders`, and then on the server."""

    def __init__(self, database: "Database", setup: tuple[Path, ...], folders: Sequence[Path]) -> None:
        self._database = database
        self._setup = setup
        self._folders = folders
        self._of_config = cache(lambda config: [_Dictionary(*row) for row in self._rows(_DICTIONARIES, config)])
        self._text = cache(self._read)
        self._of_sides = cache(self._read_sides)

    def unread_files(self, settings: PostgresSettings, column: str | None = None) -> list[str]:
        used = (dictionary for side in _sides(settings, column) for dictionary in self._used_by(side))
        files = dict.fromkeys(file for dictionary in used for file in (dictionary.file(), dictionary.stop_file()))
        return [file for file in files if file and self._text(file) is None]

    def rules_and_lists(self, settings: PostgresSettings, column: str | None) -> tuple[DefinitionRule, ...]:
        """Gives one column's promises, and the files that its dictionaries read."""
        index, query = _sides(settings, column)
        return self._of_sides((_without_empty_columns(index) if settings.columns else index, query))

    def _read_sides(self, sides: tuple[str, str]) -> tuple[DefinitionRule, ...]:
        indexed, asked = map(self._used_by, sides)
        sources = (
            replace(source, side=_side_of(dictionary, indexed, asked))
            for dictionary in dict.fromkeys([*indexed, *asked])
            for source in self._sources(dictionary)
        )
        return *self._promises(sides, _KEEP_LETTERS_OF_AN_INPUT), *sources

    def _sources(self, dictionary: _Dictionary) -> Iterator[ListedWords | ListSource]:
        for file in filter(None, (dictionary.file(), dictionary.stop_file())):
            yield ListSource(file, is_read=self._text(file) is not None)
        if (name := dictionary.option("stopwords")) and not dictionary.stop_file():
            yield ListSource(f"{name}.stop", is_stock_stop_list=True)
        if dictionary.template == "ispell":
            yield ListSource(f"{dictionary.option('dictfile')}.dict")
            yield ListSource(f"{dictionary.option('afffile')}.affix")
        elif dictionary.template == "unaccent" and (name := dictionary.option("rules")) != "unaccent":
            text = self._text(f"{name}.rules")
            yield ListSource(f"{name}.rules", is_read=text is not None)
            lines = (line.split(maxsplit=1) for line in (text or "").splitlines() if line.strip())
            yield ListedWords("mapping", tuple((source, "".join(rest).strip().strip('"')) for source, *rest in lines))

    def promises(self, settings: PostgresSettings) -> Iterator[DefinitionRule]:
        return self._promises(_sides(settings), _KEEP_LETTERS)

    def _promises(self, sides: tuple[str, str], keeping_letters: re.Pattern[str]) -> Iterator[DefinitionRule]:
        yield StopWords()  # Trying the nouns needs no list, and sees into the user's own functions too.
        indexed, asked = map(self._used_by, sides)
        # Another function may respell a letter before `unaccent` sees it.
        keeps_letters = all(keeping_letters.fullmatch(name) for side in sides for name, _ in _calls(side))
        for dictionary in dict.fromkeys([*indexed, *asked]):
            side = _side_of(dictionary, indexed, asked)
            if stop_file := dictionary.stop_file():
                yield StopWords(frozenset((self._text(stop_file) or "").split()))
            if file := dictionary.file():
                yield from self._synonyms(dictionary, self._text(file), side)
            elif dictionary.template == "unaccent" and keeps_letters:
                for letter, bare in self._rows(_LEXIZE, dictionary.name, _LETTERS):
                    if bare and bare.isalpha():
                        yield CharacterMapping(letter, bare, side)

    def stores_unstemmed(self, settings: PostgresSettings) -> bool:
        """Tells whether the index side is seen to make a vector with a configuration that has no stemmer."""
        calls = _calls(settings.index_expression())
        configs = [config for name, config in calls if name == "to_tsvector" and config is not None]
        return any(all(dictionary.template not in _STEMMERS for dictionary in self._of_config(c)) for c in configs)

    def _used_by(self, expression: str) -> list[_Dictionary]:
        used = []
        for name, constant in _calls(expression):
            if _ANALYSING.fullmatch(name) and constant is not None:
                used += self._of_config(constant)
            elif name == "unaccent" and constant is not None:
                used += [_Dictionary(*row) for row in self._rows(_UNACCENT, constant or "unaccent")]
        return used

    def _synonyms(self, dictionary: _Dictionary, text: str | None, side: Side) -> Iterator[Synonyms]:
        any_case = not dictionary.is_on("casesensitive")
        if text is None:
            nouns = sorted({noun for language in LANGUAGES for noun in language.common_nouns})
            found = self._rows(_LEXIZE, dictionary.name, nouns) if dictionary.template == "synonym" else []
            text = "\n".join(f"{noun} {synonym}" for noun, synonym in found if synonym)
        lines = [line.strip() for line in text.splitlines() if not line.lstrip().startswith("#")]
        if dictionary.template == "xsyn_template":
            if dictionary.is_on("matchorig", default=True) and dictionary.is_on("keepsynonyms", default=True):
                for word, *others in (words for line in lines if len(words := line.split()) > 1):
                    kept = [word] if dictionary.is_on("keeporig", default=True) else []
                    yield Synonyms((word,), (*kept, *others), side, phrases=False)
            return
        by_replacement: dict[str, dict[str, None]] = {}
        for line in lines:
            parts = line.split(":", 1) if dictionary.template == "thesaurus" else line.split()[:2]
            if len(parts) == 2 and "?" not in parts[0].split():  # `?` stands for any stop word.
                word, replacement = (" ".join(word.strip("*") for word in part.split()) for part in parts)
                by_replacement.setdefault(replacement, {})[word] = None
        for replacement, replaced in by_replacement.items():
            yield Synonyms(tuple(replaced), (replacement,), side, any_case)
            if side == "both" and len(replaced) > 1:
                yield Synonyms(tuple(replaced), (), side, any_case)

    def _read(self, file: str) -> str | None:
        for path in (folder / inner / file for folder in self._folders for inner in (".", "tsearch_data")):
            if path.is_file():
                return read_text(path)
        found = self._rows(_FILE, file) if self._rows(_MAY_READ) == [(True,)] else []
        return found[0][0] if found else None

    def _rows(self, sql: str, *parameters: object) -> list[Row]:
        """No rows for a text that the database's encoding lacks."""
        try:
            return self._database.rows(sql, parameters, self._setup)
        except RejectedError:
            return []


def _sides(settings: PostgresSettings, column: str | None = None) -> tuple[str, str]:
    return settings.index_expression(column), settings.query_expression()[1]


def _side_of(dictionary: _Dictionary, indexed: list[_Dictionary], asked: list[_Dictionary]) -> Side:
    return "query" if dictionary not in indexed else "index" if dictionary not in asked else "both"


def _without_empty_columns(expression: str) -> str:
    """Drops each `to_tsvector` that gets only the empty texts which stand for the other columns."""
    kept: list[str] = []
    starts: list[int] = []
    for token in tokens(expression):
        if token.kind == "space" and kept and kept[-1].lower() == "to_tsvector":
            continue
        kept.append(token.text)
        if token.text == "(":
            starts.append(max(len(kept) - 2, 0))
        elif token.text == ")" and starts:
            call = kept[(start := starts.pop()) :]
            if call[0].lower() == "to_tsvector" and "$1" not in call and EMPTY in "".join(call):
                kept[start:] = [EMPTY]
    return "".join(kept)


def _calls(expression: str) -> Iterator[tuple[str, str | None]]:
    """Each function, with the constant that is the first of several arguments: empty if it has one argument alone."""
    parts = [token for token in tokens(expression) if token.kind != "space"]
    for at, (name, bracket) in enumerate(pairwise(parts)):
        if name.kind == "word" and bracket.text == "(":
            depth = 0
            constant: str | None = ""
            for token in parts[at + 1 :]:
                depth += (token.text == "(") - (token.text == ")")
                if not depth or (depth == 1 and token.text == ","):
                    first = parts[at + 2].text
                    constant = "" if not depth else first[1:-1].replace("''", "'") if first[0] == "'" else None
                    break
            yield name.text.lower(), constant
