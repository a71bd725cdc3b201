"""Tables of articles on MySQL and MariaDB, whose definition is read from a dump."""

import re
import secrets
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import pymysql

from benchmarks.mutation.searches import Record, Reply, Search
from benchmarks.mutation.setup import RefusedError, Setup

_COLUMNS = ("body", "title", "summary", "author")
_SIGNS = r"[^\w\s]"


class _Articles(Setup):
    # By whether the collation ignores case and accents.
    collations: dict[tuple[bool, bool], str]

    def write_targets(self, tree: Any, address: str, folder: Path) -> dict[str, Any]:
        (folder / "schema.sql").write_text(";\n".join([self._table(tree), *_indexes(tree), ""]), encoding="utf-8")
        (folder / "typed.py").write_text(f"import re\n\ndef plain(text):\n    return re.sub({_SIGNS!r}, ' ', text)\n")
        keys = {"backend": "mysql", "dsn": address, "schema": "schema.sql", "table": "articles"}
        keys |= {"match_sql": _condition(tree), "rank_sql": _score(tree), "each_word": _each_word(tree)}
        keys |= {"prepare_query": "typed:plain"} if tree["words"].get("without_signs") else {}
        keys |= {"stop_words": _stop_words(tree), "document": {"status": "published"}}
        return {"articles": keys | {"languages": list(self.fields)}}

    def replies(self, tree: Any, address: str, records: Sequence[Record], searches: Sequence[Search]) -> list[Reply]:
        name = f"mutation_{secrets.token_hex(6)}"
        rows = [(n, "draft" if r.hidden else "published", *map(r.texts.get, _COLUMNS)) for n, r in enumerate(records)]
        select = f"SELECT id FROM articles WHERE {_condition(tree)} ORDER BY {_score(tree)} DESC, id"
        with pymysql.connect(host="127.0.0.1", port=urlsplit(address).port, user="root", autocommit=True) as connection:
            cursor = connection.cursor()
            cursor.execute(f"CREATE DATABASE {name}")
            try:
                cursor.execute(f"USE {name}")
                self._use_stop_words(cursor, tree, name)
                cursor.execute(self._table(tree) + " STATS_AUTO_RECALC=0 STATS_SAMPLE_PAGES=65535")
                for index in _indexes(tree):
                    cursor.execute(index)
                cursor.executemany(f"INSERT INTO articles VALUES (%s, %s{', %s' * len(_COLUMNS)})", rows)
                # This makes InnoDB write its cache of words to disk. While it does so by itself, searches miss some.
                cursor.execute("CREATE FULLTEXT INDEX settled ON articles (status)")
                cursor.execute("ANALYZE TABLE articles")
                return [_reply(cursor, select, tree, search.query) for search in searches]
            except pymysql.MySQLError:
                raise RefusedError from None
            finally:
                cursor.execute(f"DROP DATABASE {name}")

    def _use_stop_words(self, cursor: Any, tree: Any, database: str) -> None:
        if isinstance(words := _stop_words(tree), list):
            cursor.execute(f"CREATE TABLE stop_words (value VARCHAR(30)) COLLATE {self._collation(tree)}")
            cursor.executemany("INSERT INTO stop_words VALUES (%s)", words)
            cursor.execute("SET innodb_ft_user_stopword_table = %s", [f"{database}/stop_words"])
        cursor.execute(f"SET innodb_ft_enable_stopword = {words != 'none'}")

    def _collation(self, tree: Any) -> str:
        return self.collations[bool(tree["table"].get("ignores_case")), bool(tree["table"].get("ignores_accents"))]

    def _table(self, tree: Any) -> str:
        entries = ["id INT PRIMARY KEY", "status VARCHAR(20)", *(f"{column} MEDIUMTEXT" for column in _COLUMNS)]
        return f"CREATE TABLE articles ({', '.join(entries)}) ENGINE=InnoDB COLLATE={self._collation(tree)}"


def _indexes(tree: Any) -> list[str]:
    parser = " WITH PARSER ngram" if tree["table"].get("ngram") else ""
    lists = dict.fromkeys([", ".join(tree["match"].get("columns", ())), *tree["weights"]])
    return [f"CREATE FULLTEXT INDEX search_{n} ON articles ({columns}){parser}" for n, columns in enumerate(lists)]


def _tree(*, ngram: bool, stop_words: dict[str, Any], words: dict[str, bool], like: list[str]) -> dict[str, Any]:
    return {
        "table": {"ignores_case": True, "ignores_accents": True, **({"ngram": True} if ngram else {})},
        "stop_words": stop_words,
        "match": {"columns": ["title", "summary", "body", "author"], "boolean": True, "published": True, "like": like},
        "words": {"without_signs": True, **words},
        "weights": {"title": 8, "summary": 3},
    }


class MySqlWords(_Articles):
    """Each word is required, as a prefix. The author's name is also searched with LIKE."""

    name, server = "mysql", "mysql"

    def __init__(self) -> None:
        self.fields = {"de": _COLUMNS, "es": _COLUMNS}
        self.collations = {(True, True): "utf8mb4_0900_ai_ci", (True, False): "utf8mb4_0900_as_ci"}
        self.collations |= {(False, True): "utf8mb4_0900_as_cs", (False, False): "utf8mb4_bin"}
        words = {"required": True, "prefix": True, "quoted": False}
        self.tree = _tree(ngram=False, stop_words={"off": True}, words=words, like=["author"])


class MySqlNgrams(MySqlWords):
    name = "mysql-ngram"

    def __init__(self) -> None:
        super().__init__()
        self.fields = {"ja": _COLUMNS, "en": _COLUMNS}
        self.tree = _tree(ngram=True, stop_words={"off": True}, words={"required": True, "quoted": True}, like=[])


class MariaDb(_Articles):
    """Any word is enough, and the application has stop words of its own."""

    name, server = "mariadb", "mariadb"

    def __init__(self) -> None:
        self.fields = {"fr": _COLUMNS}
        self.collations = {(True, True): "utf8mb4_uca1400_ai_ci", (True, False): "utf8mb4_uca1400_as_ci"}
        self.collations |= {(False, True): "utf8mb4_uca1400_ai_cs", (False, False): "utf8mb4_bin"}
        stop_words = {"off": False, "words": ["les", "des", "une", "est", "dans", "pour", "que"]}
        words = {"required": False, "prefix": False, "quoted": False}
        self.tree = _tree(ngram=False, stop_words=stop_words, words=words, like=["title"])


def _stop_words(tree: Any) -> str | list[str]:
    return "none" if tree["stop_words"].get("off") else tree["stop_words"].get("words") or "default"


def _each_word(tree: Any) -> str:
    words = tree["words"]
    word = '"{word}"' if words.get("quoted") else "{word}"
    return "+" * bool(words.get("required")) + word + "*" * bool(words.get("prefix"))


def _match(columns: str, tree: Any) -> str:
    return f"MATCH ({columns}) AGAINST (?{' IN BOOLEAN MODE' if tree['match'].get('boolean') else ''})"


def _condition(tree: Any) -> str:
    match = tree["match"]
    likes = [f"{column} LIKE CONCAT('%', :like, '%')" for column in match.get("like", ())]
    found = " OR ".join([_match(", ".join(match.get("columns", ())), tree), *likes])
    return f"({found})" + " AND status = 'published'" * bool(match.get("published"))


def _score(tree: Any) -> str:
    weighted = [f"{weight} * {_match(column, tree)}" for column, weight in tree["weights"].items()]
    return " + ".join([*weighted, _match(", ".join(tree["match"].get("columns", ())), tree)])


def _reply(cursor: Any, select: str, tree: Any, query: str) -> Reply:
    text = re.sub(_SIGNS, " ", query) if tree["words"].get("without_signs") else query
    words = " ".join(_each_word(tree).replace("{word}", word) for word in text.split())
    sql = select.replace("%", "%%").replace("?", "%(words)s").replace(":like", "%(like)s")
    try:
        cursor.execute(sql, {"words": words, "like": re.sub(r"[%_\\]", r"\\\g<0>", text)})
    except pymysql.ProgrammingError:
        return Reply(None)
    return Reply([number for (number,) in cursor.fetchall()])
