"""Sound OpenSearch analyzers, and changes to them."""

import json
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import httpx

from benchmarks.harm.searches import LANGUAGES, Search
from benchmarks.harm.setup import NAMES, NEIGHBOURS, Family

ARTICLES = {"fr": ["l", "d", "j", "m", "n", "s", "t", "c", "qu"], "it": ["l", "d", "un", "all", "dell", "nell", "sull"]}
BEFORE_LOWERCASE = {"en": ["possessive"], "fr": ["elision"], "it": ["elision"], "tr": ["apostrophe"]}
NORMALIZATION = {
    "de": ["german_normalization"],
    "ar": ["decimal_digit", "arabic_normalization"],
    "hi": ["decimal_digit", "indic_normalization", "hindi_normalization"],
}
OTHER_STEMMERS = {
    "en": "minimal_english", "de": "minimal_german", "fr": "minimal_french", "es": "light_spanish",
    "it": "light_italian", "pt": "minimal_portuguese", "sv": "light_swedish", "fi": "light_finnish",
    "hu": "light_hungarian", "ru": "light_russian", "nl": "dutch_kp",
}  # fmt: skip
LIMITS = {
    **{f"truncate_{n}": {"type": "truncate", "length": n} for n in (5, 8, 20)},
    **{f"min_length_{n}": {"type": "length", "min": n} for n in (2, 3)},
    **{f"max_length_{n}": {"type": "length", "max": n} for n in (15, 255)},
    **{f"limit_{n}": {"type": "limit", "max_token_count": n} for n in (50, 1_000, 1_000_000)},
    **{
        f"grams_{least}_{most}": {"type": "edge_ngram", "min_gram": least, "max_gram": most}
        for least, most in ((1, 20), (3, 20), (1, 10), (1, 15))
    },
}
CHAR_FILTERS = {"first_256": {"type": "pattern_replace", "pattern": "(?s)^(.{256}).+", "replacement": "$1"}}
TOKENIZERS = {f"standard_{n}": {"type": "standard", "max_token_length": n} for n in (5, 500)}


@dataclass(frozen=True)
class Analyzers:
    lang: str
    index: tuple[str, ...]
    query: tuple[str, ...]
    tokenizer: str = "standard"
    char_filters: tuple[str, ...] = ("html_strip",)
    index_char_filters: tuple[str, ...] = ()
    is_typeahead: bool = False
    field_options: str = "{}"

    def _filters(self) -> dict[str, Any]:
        name, neighbour = NAMES[self.lang], NAMES[NEIGHBOURS[self.lang]]
        stemmers = {"stem": name, "english_stem": "english", "neighbour_stem": neighbour}
        stemmers |= {"other_stem": OTHER_STEMMERS.get(self.lang, name), "possessive": "possessive_english"}
        stop_lists = {"stop_words": name, "english_stop": "english", "neighbour_stop": neighbour}
        return {
            **LIMITS,
            **{key: {"type": "stemmer", "language": language} for key, language in stemmers.items()},
            **{key: {"type": "stop", "stopwords": f"_{language}_"} for key, language in stop_lists.items()},
            "lower": {"type": "lowercase", **({"language": name} if self.lang in {"tr", "el"} else {})},
            "elision": {"type": "elision", "articles": ARTICLES.get(self.lang), "articles_case": True},
        }

    def definition(self) -> dict[str, Any]:
        def used(parts: dict[str, Any], *names: str) -> dict[str, Any]:
            return {name: parts[name] for name in names if name in parts}

        index_char_filters = self.char_filters + self.index_char_filters
        analysis = {
            "filter": used(self._filters(), *self.index, *self.query),
            "char_filter": used(CHAR_FILTERS, *index_char_filters),
            "tokenizer": used(TOKENIZERS, self.tokenizer),
            "analyzer": {
                "indexed": {"char_filter": index_char_filters, "tokenizer": self.tokenizer, "filter": self.index},
                "asked": {"char_filter": self.char_filters, "tokenizer": self.tokenizer, "filter": self.query},
            },
        }
        body = {"type": "text", "analyzer": "indexed", "search_analyzer": "asked", **json.loads(self.field_options)}
        settings = {"number_of_replicas": 0, "analysis": analysis}
        return {"settings": settings, "mappings": {"properties": {"body": body}}}

    def _query(self, text: str, mode: str) -> dict[str, Any]:
        if mode == "phrase" and not self.is_typeahead:
            return {"match_phrase": {"body": text}}
        kind = "match_bool_prefix" if mode == "prefix" and not self.is_typeahead else "match"
        return {kind: {"body": {"query": text, "operator": "and"}}}

    def target(self, address: str) -> dict[str, Any]:
        keys = {"backend": "opensearch", "url": address, "definition": self.definition(), "field": "body"}
        if self.is_typeahead:
            keys |= {"query": self._query("{query}", "all"), "parity": "index-expands", "reason": "edge n-grams"}
        return keys | {"languages": [self.lang]}

    def hits(self, address: str, searches: Sequence[Search]) -> list[bool]:
        documents = [line for n, s in enumerate(searches) for line in ({"index": {"_id": n}}, {"body": s.document})]
        each_of_its_own = [
            {"bool": {"filter": [{"ids": {"values": [n]}}, self._query(search.query, search.mode)]}}
            for n, search in enumerate(searches)
        ]
        index = f"harm-{secrets.token_hex(6)}"
        with httpx.Client(base_url=address, trust_env=False, timeout=120) as client:
            client.put(index, json=self.definition()).raise_for_status()
            try:
                lines = "".join(json.dumps(line) + "\n" for line in documents)
                headers = {"Content-Type": "application/x-ndjson"}
                client.post(f"{index}/_bulk?refresh=true", content=lines, headers=headers).raise_for_status()
                request = {"size": len(searches), "_source": False, "query": {"bool": {"should": each_of_its_own}}}
                reply = client.post(f"{index}/_search", json=request).raise_for_status().json()
            finally:
                client.delete(index)
        found = {int(hit["_id"]) for hit in reply["hits"]["hits"]}
        return [n in found for n in range(len(searches))]


Change = Callable[[Analyzers], Analyzers]
BOTH = ("index", "query")


def stemmed(lang: str) -> Analyzers:
    chain = (*BEFORE_LOWERCASE.get(lang, ()), "lower", "stop_words", *NORMALIZATION.get(lang, ()), "stem")
    return Analyzers(lang, (*chain, "asciifolding"), (*chain, "asciifolding"))


def typeahead(lang: str) -> Analyzers:
    chain = ("lower", "asciifolding")
    return Analyzers(lang, (*chain, "grams_1_20"), (*chain, "truncate_20"), is_typeahead=True)


def edit(change: Callable[[tuple[str, ...]], Sequence[str]], sides: Sequence[str] = BOTH) -> Change:
    def changed(setup: Analyzers) -> Analyzers:
        chains: dict[str, Any] = {side: tuple(change(getattr(setup, side))) for side in sides}
        return replace(setup, **chains)

    return changed


def drop(*names: str, sides: Sequence[str] = BOTH) -> Change:
    return edit(lambda chain: [name for name in chain if name not in names], sides)


def swap(old: str, new: str) -> Change:
    return edit(lambda chain: [new if name == old else name for name in chain])


def add(name: str, sides: Sequence[str] = BOTH) -> Change:
    return edit(lambda chain: [*chain, name], sides)


def move(name: str, before: str | None = None) -> Change:
    def moved(chain: tuple[str, ...]) -> Sequence[str]:
        rest = [other for other in chain if other != name]
        at = rest.index(before) if before else len(rest)
        return [*rest[:at], name, *rest[at:]] if name in chain else chain

    return edit(moved)


def having(**keys: Any) -> Change:
    return lambda setup: replace(setup, **keys)


HARMFUL = {
    "lowercase dropped": drop("lower"),
    "stop list dropped": drop("stop_words"),
    "stemmer dropped": drop("stem"),
    "folding dropped": drop("asciifolding"),
    "elision or apostrophe filter dropped": drop("elision", "apostrophe", "possessive"),
    "normalization dropped": drop("german_normalization", "arabic_normalization", "hindi_normalization"),
    "decimal_digit dropped": drop("decimal_digit"),
    "html_strip dropped": having(char_filters=()),
    "folding moved before the stemmer": move("asciifolding", before="stem"),
    "folding moved before the stop list": move("asciifolding", before="stop_words"),
    "lowercase moved last": move("lower"),
    "stop list moved before lowercase": move("stop_words", before="lower"),
    "stop list moved after the stemmer": move("stop_words"),
    "stemmer swapped for English": swap("stem", "english_stem"),
    "stemmer swapped for a neighbour's": swap("stem", "neighbour_stem"),
    "stemmer swapped for another of the language": swap("stem", "other_stem"),
    "stemmer swapped for truncation": swap("stem", "truncate_5"),
    "stop list swapped for English": swap("stop_words", "english_stop"),
    "stop list swapped for a neighbour's": swap("stop_words", "neighbour_stop"),
    "English stop list added": add("english_stop"),
    "the language's lowercase swapped for the plain one": swap("lower", "lowercase"),
    "whitespace tokenizer": having(tokenizer="whitespace"),
    "letter tokenizer": having(tokenizer="letter"),
    "stemmer on the index side only": drop("stem", sides=["query"]),
    "folding on the query side only": drop("asciifolding", sides=["index"]),
    "lowercase on the index side only": drop("lower", sides=["query"]),
    "stop list on the index side only": drop("stop_words", sides=["query"]),
    "tokens cut at 8 letters": add("truncate_8"),
    "tokens of one letter removed": add("min_length_2"),
    "tokens under 3 letters removed": add("min_length_3"),
    "tokens over 15 letters removed": add("max_length_15"),
    "max_token_length 5": having(tokenizer="standard_5"),
    "only 50 tokens indexed": add("limit_50", ["index"]),
    "only 1,000 tokens indexed": add("limit_1000", ["index"]),
    "only 256 characters indexed": having(index_char_filters=("first_256",)),
}
HARMLESS = {
    "trim added": add("trim"),
    "remove_duplicates added": add("remove_duplicates"),
    "lowercase repeated": add("lower"),
    "a limit of a million tokens": add("limit_1000000", ["index"]),
    "tokens over 255 letters removed": add("max_length_255"),
    "max_token_length raised": having(tokenizer="standard_500"),
    "an unsearched keyword sub-field": having(
        field_options='{"fields": {"raw": {"type": "keyword", "ignore_above": 256}}}'
    ),
    "offsets stored for highlighting": having(field_options='{"index_options": "offsets"}'),
    "term vectors stored": having(field_options='{"term_vector": "with_positions_offsets"}'),
}
HARMFUL_TO_TYPEAHEAD = {
    "max_gram 10": swap("grams_1_20", "grams_1_10"),
    "max_gram 15": swap("grams_1_20", "grams_1_15"),
    "min_gram 3": swap("grams_1_20", "grams_3_20"),
    "n-grams dropped": drop("grams_1_20"),
    "n-grams on the query side too": swap("truncate_20", "grams_1_20"),
    "the query is not cut to max_gram": drop("truncate_20"),
    "stemmer before the n-grams": edit(lambda chain: [chain[0], "stem", *chain[1:]]),
}
FAMILIES = [
    Family("OpenSearch", "opensearch-3", LANGUAGES, stemmed, HARMFUL, HARMLESS),
    Family("OpenSearch typeahead", "opensearch-3", LANGUAGES, typeahead, HARMFUL_TO_TYPEAHEAD, {"trim": add("trim")}),
]
