"""InnoDB's stored terms, which it shows only for the table that a server-wide variable names."""

import json
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import product
from string import ascii_lowercase

from conformance import ConformanceError, RejectedError, ServerFaultError
from conformance.engines.mysql.connection import Database, MissingRightError
from conformance.engines.mysql.sql_text import internal_name, quoted

_LOCK, _LOCK_SECONDS = "'analyzer_conformance_terms'", 50
_WORDS_IN = "SELECT doc_id, position, word FROM information_schema.innodb_ft_index_"
_TERMS = f"{_WORDS_IN}cache UNION {_WORDS_IN}table ORDER BY 1, 2"


@contextmanager
def showing(database: Database, table: str) -> Iterator[None]:
    """Runs take turns, so that none reads another's table, or restores the variable to it."""
    if not database.read(f"SELECT GET_LOCK({_LOCK}, {_LOCK_SECONDS})")[0][0]:
        raise ServerFaultError(f"another run has been reading terms for {_LOCK_SECONDS} seconds")
    before = database.variable("GLOBAL.innodb_ft_aux_table") or None
    try:
        try:
            _show(database, table)
            yield
        finally:
            database.recover()
            try:
                _show(database, before)
            except RejectedError:  # That table has been dropped since.
                _show(database, None)
            database.read(f"DO RELEASE_LOCK({_LOCK})")
    except MissingRightError as error:
        rights = "SUPER" if database.is_mariadb else "SYSTEM_VARIABLES_ADMIN"
        raise ConformanceError(f"{error.message}; `read_terms` needs PROCESS and {rights}, or remove it") from None


def _show(database: Database, table: str | None) -> None:
    database.read(f"SET GLOBAL innodb_ft_aux_table = {database.literal(table)}")


def stored_words(database: Database, schema: str, table: str) -> dict[int, list[str]]:
    """Gives each row's words in order, by its FTS_DOC_ID."""
    with showing(database, internal_name(schema, table)):
        rows = database.read(_TERMS)
    words: dict[int, list[str]] = {}
    for row, _, word in rows:
        words.setdefault(row, []).append(word)
    return words


class Spellings:
    """Gives all the words that a collation equates one spelling, the plainest.

    The index has such words as one term, spelt as in whichever row came first: after `café`, `cafe` shows as `café`.
    """

    def __init__(self, database: Database, collation: str) -> None:
        self._database, self._collation = database, collation
        letters = filter(str.isalnum, map(chr, range(0x10000)))
        units = ["", *letters, *map("".join, product(ascii_lowercase, repeat=2))]
        self._weights: dict[str, bytes] = {}
        self._weigh(units)
        self._plainest = {self._weights[unit]: unit for unit in sorted(units, key=_oddness, reverse=True)}

    def of(self, words: Collection[str]) -> dict[str, str]:
        forms = {word: (unicodedata.normalize("NFKD", word), word) for word in words}
        self._weigh({letter for both in forms.values() for form in both for letter in form})
        respelt = {word: [self._respelt(form) for form in both] for word, both in forms.items()}
        self._weigh({*words, *(form for both in respelt.values() for form in both)})
        return {
            word: next((form for form in both if form and self._weights[form] == self._weights[word]), word)
            for word, both in respelt.items()
        }

    def _respelt(self, word: str) -> str:
        return unicodedata.normalize("NFC", "".join(self._plainest.get(self._weights[one], one) for one in word))

    def _weigh(self, texts: Collection[str]) -> None:
        if new := [text for text in texts if text not in self._weights]:
            charset = quoted(self._collation.partition("_")[0])
            weight = f"WEIGHT_STRING(CONVERT(text USING {charset}) COLLATE {quoted(self._collation)})"
            columns = "place FOR ORDINALITY, text TEXT CHARACTER SET utf8mb4 PATH '$'"
            listed = self._database.literal(json.dumps(new, ensure_ascii=False))
            rows = self._database.read(
                f"SELECT place, {weight} FROM JSON_TABLE({listed}, '$[*]' COLUMNS ({columns})) t"
            )
            self._weights |= {new[place - 1]: weight or b"" for place, weight in rows}


def _oddness(unit: str) -> tuple[bool, bool, bool, int, str]:
    """The plain letter has the shortest name: HIRAGANA LETTER A, before HIRAGANA LETTER SMALL A."""
    name_length = sum(len(unicodedata.name(letter, "")) for letter in unit)
    return not unit.isascii(), not unicodedata.is_normalized("NFKC", unit), unit != unit.lower(), name_length, unit
