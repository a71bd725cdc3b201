"""The plain searches that prove a harm, each with the answer that a searcher wants."""

from collections.abc import Iterator
from functools import cache
from html.entities import codepoint2name
from pathlib import Path
from typing import NamedTuple

import yaml

WORDS = yaml.safe_load(Path(__file__).with_name("words.yaml").read_bytes())
LANGUAGES: list[str] = list(WORDS)


class Search(NamedTuple):
    document: str
    query: str
    should_hit: bool = True
    mode: str = "all"

    def __str__(self) -> str:
        document = self.document if len(self.document) < 50 else f"... {self.document[-30:]}"
        return f'"{self.query}" {"misses" if self.should_hit else "finds"} "{document}"'


@cache
def searches(lang: str) -> list[Search]:
    return list(dict.fromkeys(_searches(lang)))


def _searches(lang: str) -> Iterator[Search]:
    def capitals(text: str) -> str:
        return (text.replace("i", "İ") if lang == "tr" else text).upper()

    words = WORDS[lang]
    (first, second), function_word, long = words["nouns"], words["function_word"], words["long"]
    for document, query in (pair.split(" > ") for pair in words["finds"]):
        yield from (Search(document, query), Search(query, document))
        yield from (Search(capitals(document), query), Search(document, capitals(query)))
        escaped = "".join(f"&{codepoint2name[ord(c)]};" if ord(c) in codepoint2name else c for c in document)
        yield Search(escaped, document)
    for document, query in (pair.split(" > ") for pair in words["apart"]):
        yield Search(document, query, should_hit=False)
    for joint in ("/", "-", ", ", ": "):
        yield from (Search(f"{first}{joint}{second}", word) for word in (first, second))
    yield Search(f"<strong>{first}</strong>", "strong", should_hit=False)
    for typed in (function_word, capitals(function_word)):
        yield Search(f"{first} {second}", f"{first} {typed} {second}")
    for phrase in (f"{first} {second}", f"{first} {function_word} {second}"):
        yield Search(phrase, phrase, mode="phrase")
    yield Search(f"{first} {second}", f"{second} {first}", should_hit=False, mode="phrase")
    yield from (Search(word, word) for word in (words["short"], long, "7", "58317", "XK58"))
    for code, other in (("7", "9"), ("58317", "58319"), ("XK58", "XK59"), ("5831764209", "5831764201")):
        yield Search(f"{first} {code}", f"{first} {other}", should_hit=False)
    yield from (Search(f"{first} " * count + second, second) for count in (60, 1_500))
    yield from (Search(long, long[:length], mode="prefix") for length in range(2, len(long) + 1))
