"""Sound PostgreSQL text search configurations, and changes to them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import psycopg

from benchmarks.harm.searches import LANGUAGES, Search
from benchmarks.harm.setup import NAMES, NEIGHBOURS, Family

WITHOUT_STOP_LIST = {"ro", "el", "ar", "hi"}
ASCII_WORDS = "asciiword, asciihword, hword_asciipart"
OTHER_WORDS = "word, hword, hword_part"
# The parser takes two words with a slash between them for a file's path.
TEXT = "translate($1, '/', ' ')"


@dataclass(frozen=True)
class Configuration:
    """`index` and `query` are SQL in which `{text}` is the text, and `{parse}` makes a tsquery in the search's mode."""

    lang: str
    stemmer: str
    stop_list: str | None
    text: str = TEXT
    index: str = "to_tsvector('search', {text})"
    query: str = "{parse}('search', {text})"
    dictionaries: str = "stems"
    mapping_change: str | None = None

    def _sql(self) -> str:
        stop_list = f", StopWords = {self.stop_list}" if self.stop_list else ""
        alter = "ALTER TEXT SEARCH CONFIGURATION search"
        return f"""
            CREATE TEXT SEARCH DICTIONARY stems (TEMPLATE = snowball, Language = {self.stemmer}{stop_list});
            CREATE TEXT SEARCH DICTIONARY short_numbers (TEMPLATE = intdict_template, MAXLEN = 6);
            CREATE TEXT SEARCH CONFIGURATION search (COPY = simple);
            {alter} ALTER MAPPING FOR {ASCII_WORDS}, {OTHER_WORDS} WITH {self.dictionaries};
            {f"{alter} {self.mapping_change};" if self.mapping_change else ""}
        """

    def _query(self, mode: str) -> str:
        return self.query.format(text=self.text, parse="phraseto_tsquery" if mode == "phrase" else "plainto_tsquery")

    def target(self, address: str) -> dict[str, Any]:
        return {
            "backend": "postgres",
            "dsn": address,
            "setup": self._sql(),
            "index_sql": self.index.format(text=self.text),
            "query_sql": self._query("all"),
            "phrase_sql": self._query("phrase"),
            "languages": [self.lang],
        }

    def hits(self, address: str, searches: Sequence[Search]) -> list[bool]:
        vector = self.index.format(text=self.text).replace("$1", "%s::text")
        with psycopg.connect(address) as database, database.transaction(force_rollback=True):
            database.execute(self._sql().encode())
            found = []
            for search in searches:
                query = self._query(search.mode).replace("$1", "%s::text")
                texts = [search.document] * vector.count("%s") + [search.query] * query.count("%s")
                found.append(database.execute(f"SELECT ({vector}) @@ ({query})".encode(), texts).fetchall()[0][0])
            return found


def add_extensions(dsn: str) -> None:
    with psycopg.connect(dsn) as database:
        database.execute("CREATE EXTENSION unaccent; CREATE EXTENSION dict_int")


def stemmed(lang: str) -> Configuration:
    return Configuration(lang, NAMES[lang], None if lang in WITHOUT_STOP_LIST else NAMES[lang])


STEMS, FOLDED = "to_tsvector('search', {text})", "to_tsvector('simple', unaccent({text}))"
STEMS_QUERY, FOLDED_QUERY = "{parse}('search', {text})", "{parse}('simple', unaccent({text}))"


def stemmed_and_folded(lang: str) -> Configuration:
    return replace(stemmed(lang), index=f"{STEMS} || {FOLDED}", query=f"{STEMS_QUERY} || {FOLDED_QUERY}")


Change = Callable[[Configuration], Configuration]


def having(**keys: Any) -> Change:
    return lambda setup: replace(setup, **keys)


HARMFUL: dict[str, Change] = {
    "stemmer dropped": having(dictionaries="simple"),
    "stemmer swapped for English": having(stemmer="english"),
    "stemmer swapped for a neighbour's": lambda setup: replace(setup, stemmer=NAMES[NEIGHBOURS[setup.lang]]),
    "stop list dropped": having(stop_list=None),
    "stop list swapped for English": having(stop_list="english"),
    "stop list swapped for a neighbour's": lambda setup: replace(setup, stop_list=NAMES[NEIGHBOURS[setup.lang]]),
    "unaccent before the stemmer": having(dictionaries="unaccent, stems"),
    "unaccent on the index side only": having(index="to_tsvector('search', unaccent({text}))"),
    "the query uses `simple`": having(query="{parse}('simple', {text})"),
    "only ASCII words are stemmed": having(mapping_change=f"ALTER MAPPING FOR {OTHER_WORDS} WITH simple"),
    "numbers dropped": having(mapping_change="DROP MAPPING FOR int, uint"),
    "words with digits dropped": having(mapping_change="DROP MAPPING FOR numword, numhword, hword_numpart"),
    "parts of hyphenated words dropped": having(mapping_change="DROP MAPPING FOR hword_part, hword_asciipart"),
    "numbers cut to 6 digits": having(mapping_change="ALTER MAPPING FOR int, uint WITH short_numbers"),
    "slashes left in the text": having(text="$1"),
    "positions stripped": having(index=f"strip({STEMS})"),
    "only 255 characters indexed": having(index="to_tsvector('search', left({text}, 255))"),
    "only 5,000 characters indexed": having(index="to_tsvector('search', left({text}, 5000))"),
}
HARMLESS = {
    "a weight": having(index=f"setweight({STEMS}, 'A')"),
    "coalesce": having(index="to_tsvector('search', coalesce({text}, ''))"),
    "the text is trimmed": having(text=f"btrim({TEXT})"),
    "replace in place of translate": having(text="replace($1, '/', ' ')"),
    "an empty column joined": having(index=f"{STEMS} || to_tsvector('search', '')"),
    "a limit of 500,000 characters": having(index="to_tsvector('search', left({text}, 500000))"),
    "a dictionary that is never reached": having(dictionaries="stems, simple"),
}
HARMFUL_TO_FOLDED = {
    "folded terms dropped": having(index=STEMS, query=STEMS_QUERY),
    "folded terms on the query side only": having(index=STEMS),
    "stems dropped": having(index=FOLDED, query=FOLDED_QUERY),
    "both halves of the query required": having(query=f"{STEMS_QUERY} && {FOLDED_QUERY}"),
}
HARMLESS_TO_FOLDED = {"the query's halves swapped": having(query=f"{FOLDED_QUERY} || {STEMS_QUERY}")}
SERVED = [lang for lang in LANGUAGES if lang != "cs"]
FAMILIES = [
    Family("PostgreSQL", "postgres-18", SERVED, stemmed, HARMFUL, HARMLESS),
    Family("PostgreSQL folded", "postgres-18", SERVED, stemmed_and_folded, HARMFUL_TO_FOLDED, HARMLESS_TO_FOLDED),
]
