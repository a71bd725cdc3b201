"""Sound FTS5 tables, and changes to them."""

import sqlite3
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from typing import Any

from benchmarks.harm.searches import LANGUAGES, Search
from benchmarks.harm.setup import Family


def folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()


def folded_and_trimmed(text: str) -> str:
    return folded(text).strip()


def first_200(text: str) -> str:
    return folded(text)[:200]


def first_1000_words(text: str) -> str:
    return " ".join(folded(text).split()[:1_000])


def without_short_words(text: str) -> str:
    return " ".join(word for word in folded(text).split() if len(word) > 2)


def ascii_only(text: str) -> str:
    return unicodedata.normalize("NFKD", folded(text)).encode("ascii", "ignore").decode()


def unchanged(text: str) -> str:
    return text


@dataclass(frozen=True)
class Table:
    lang: str
    stemmer: str
    tokenizer: str = "unicode61 remove_diacritics 2 categories 'L* N* Co M*'"
    prepare_document: Callable[[str], str] = folded
    prepare_query: Callable[[str], str] = folded

    def target(self, address: str) -> dict[str, Any]:
        return {
            "backend": "sqlite",
            "tokenize": self.stemmer + self.tokenizer,
            "prepare_document": f"{__name__}:{self.prepare_document.__name__}",
            "prepare_query": f"{__name__}:{self.prepare_query.__name__}",
            "languages": [self.lang],
        }

    def hits(self, address: str, searches: Sequence[Search]) -> list[bool]:
        with closing(sqlite3.connect(":memory:")) as database:
            database.execute(f'CREATE VIRTUAL TABLE t USING fts5(body, tokenize="{self.stemmer}{self.tokenizer}")')
            found = []
            for row, search in enumerate(searches):
                document, text = self.prepare_document(search.document), self.prepare_query(search.query)
                database.execute("INSERT INTO t(rowid, body) VALUES (?, ?)", (row, document))
                query = '"' + (text if search.mode == "phrase" else '" "'.join(text.split())) + '"'
                query += " *" * (search.mode == "prefix")
                found.append((row,) in database.execute("SELECT rowid FROM t WHERE t MATCH ?", (query,)).fetchall())
            return found


def sound(lang: str) -> Table:
    return Table(lang, "porter " if lang == "en" else "")


Change = Callable[[Table], Table]


def having(**keys: Any) -> Change:
    return lambda setup: replace(setup, **keys)


def prepared(by: Callable[[str], str]) -> Change:
    return having(prepare_document=by, prepare_query=by)


def option(old: str, new: str) -> Change:
    return lambda setup: replace(setup, tokenizer=setup.tokenizer.replace(old, new))


HARMFUL = {
    "ascii tokenizer": having(tokenizer="ascii"),
    "trigram tokenizer": having(stemmer="", tokenizer="trigram"),
    "diacritics kept": option("remove_diacritics 2", "remove_diacritics 0"),
    "digits are separators": option(" N*", ""),
    "marks are separators": option(" M*", ""),
    "the hyphen is a token character": option("unicode61", "unicode61 tokenchars '-'"),
    "the slash is a token character": option("unicode61", "unicode61 tokenchars '/'"),
    "porter dropped": having(stemmer=""),
    "porter added": having(stemmer="porter "),
    "case folding dropped": prepared(unchanged),
    "case folding on the index side only": having(prepare_query=unchanged),
    "words under 3 letters removed": prepared(without_short_words),
    "text reduced to ASCII": prepared(ascii_only),
    "only 200 characters indexed": having(prepare_document=first_200),
    "only 1,000 words indexed": having(prepare_document=first_1000_words),
}
HARMLESS = {
    "categories in another order": option("L* N* Co M*", "M* Co N* L*"),
    "letter categories spelled out": option("L*", "Lu Ll Lt Lm Lo"),
    "a separator that was one already": option("unicode61", "unicode61 separators ';'"),
    "the text is trimmed": prepared(folded_and_trimmed),
}
FAMILIES = [Family("SQLite", None, LANGUAGES, sound, HARMFUL, HARMLESS)]
