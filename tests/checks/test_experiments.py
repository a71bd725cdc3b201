"""Searches with one planted fault each, which show no terms. Experiments alone must name it."""

import re
import unicodedata
from difflib import SequenceMatcher
from pathlib import Path

import pytest
import regex
from msgspec.structs import replace

from conformance.checks.causes.catalogue import CAUSES
from conformance.checks.experiments.highlights import highlight_check
from conformance.contract import case, run
from conformance.model.errors import Location
from tests.checks.test_causes import failure

OWN = Location(Path("cases.yaml"), 1)
WORD = r"[\p{L}\p{M}\p{N}]+"
STOP_WORDS = {"the", "of", "who", "on"}


def words(text, pattern=WORD):
    return regex.findall(pattern, text.lower())


def unaccented(text):
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text))


def stems(text):
    return [re.sub("(ing|ity|e|s)$", "", word) for word in words(text)]


def without_stop_words(text):
    return [word for word in words(text) if word not in STOP_WORDS]


def share_of_text(asked, terms):
    return sum(map(terms.count, asked)) / len(terms)


def search_by(analyse=words, analyse_query=None, matches=str.__eq__, score=share_of_text):
    """Every term of the query must match one of a text's."""

    def build(documents):
        stored = [analyse(" ".join(d.values()) if isinstance(d, dict) else d) for d in documents]

        def search(query):
            asked = (analyse_query or analyse)(query)
            found = [n for n, terms in enumerate(stored) if all(any(matches(a, t) for t in terms) for a in asked)]
            return sorted(((n, score(asked, stored[n])) for n in found if asked), key=lambda hit: -hit[1])

        return search

    return build


def search_where(finds):
    return lambda documents: lambda query: [n for n, document in enumerate(documents) if finds(query, document)]


def has_words(query, text):
    return bool(words(query)) and set(words(query)) <= set(words(text))


def with_inner_minus(query, text):
    wanted, *excluded = query.split("-")
    return has_words(wanted, text) and not any(has_words(part, text) for part in excluded)


def with_minus(query, text):
    excluded = re.findall(r"(?:^|\s)-\s*(\w+)", query.lower())
    return has_words(query, text) and not set(excluded) & set(words(text))


def with_last_word_as_prefix(query, text):
    *whole, last = words(query) or ["-"]
    return set(whole) <= set(words(text)) and any(word.startswith(last) for word in words(text))


def like(query, text):
    return bool(re.search(re.escape(query).replace("%", ".*").replace("_", "."), text, re.IGNORECASE))


def grams(text):
    return [word[at : at + 3] for word in words(text) for at in range(len(word) - 2)]


def any_word_or_synonym(query, text):
    return has_words(query, text) if query == "hedge trimmer" else set(words(query)) & set(words(text))


plain = search_by()
query_without_marks = search_by(analyse_query=lambda text: words(text, r"[\p{L}\p{N}]+"))
no_marks = search_by(lambda text: words(text, r"[\p{L}\p{N}]+"))
ascii_only = search_by(lambda text: words(text, "[a-z0-9]+"))
by_spaces = search_by(lambda text: text.lower().split())
keeps_case = search_by(lambda text: regex.findall(WORD, text))
folding = search_by(lambda text: words(unaccented(text)))
folds_documents = search_by(lambda text: words(unaccented(text)), words)
folds_queries = search_by(words, lambda text: words(unaccented(text)))
stemming = search_by(stems)
stems_documents = search_by(stems, words)
stems_prefixes = search_by(stems, words, lambda asked, term: term.startswith(asked))
stopping = search_by(without_stop_words)
long_words = search_by(lambda text: [word for word in words(text) if len(word) > 2])
first_words = search_by(lambda text: words(text)[:8], words)
lower_case_elision = search_by(lambda text: words(re.sub(r"\bl'", "", text), r"[\p{L}']+"))
fuzzy = search_by(matches=lambda asked, term: SequenceMatcher(None, asked, term).ratio() >= 0.8)
substring = search_by(matches=lambda asked, term: asked in term)
any_gram = search_where(lambda query, text: set(grams(query)) & set(grams(text)))
any_word = search_where(lambda query, text: set(words(query)) & set(words(text)))
whole_value = search_where(lambda query, text: text.lower().startswith(query.lower()))
phrase = search_where(lambda query, text: f" {' '.join(words(query))} " in f" {' '.join(words(text))} ")
each_a_phrase = search_where(
    lambda query, text: all(" ".join(words(w)) in " ".join(words(text)) for w in query.split())
)
binding = search_where(any_word_or_synonym)
minus = search_where(with_minus)
inner_minus = search_where(with_inner_minus)
stops_documents = search_by(without_stop_words, words)
any_part = search_where(lambda query, text: all(set(words(word)) & set(words(text)) for word in query.split()))
short_values = search_where(lambda query, text: len(text) < 50 and has_words(query, text))
deletes_signs = search_by(lambda text: words(re.sub("['-]", "", text)))
query_keeps_signs = search_by(words, lambda text: text.lower().split())
exact_values = search_by(lambda text: [text])
joins_names = search_by(lambda text: words(re.sub("(?i)new york", "newyork", text)))
last_is_prefix = search_where(with_last_word_as_prefix)
wildcards = search_where(like)
one_field = search_where(lambda query, record: any(has_words(query, text) for text in record.values()))
title_only = search_where(lambda query, record: has_words(query, record.get("title") or ""))
zero = search_by(score=lambda *_: 0.0)
reversed_order = search_by(score=lambda _, terms: len(terms))
by_repeats = search_by(score=lambda asked, terms: sum(map(terms.count, asked)))


def boosts_the_start(documents):
    def search(query):
        found = [(n, 2 if text.startswith(query) else 1) for n, text in enumerate(documents) if has_words(query, text)]
        return sorted(found, key=lambda hit: -hit[1])

    return search


BEES = {"title": "Practical beekeeping", "author": "Marlow"}
LONG = "every morning several quiet people gather near those old harbour cranes watching seagulls"
# The cause, the search, the language, the document, and the query. A query after ! must not find the document.
FAULTS = [
    ("split-at-mark", "query_without_marks", "hi", "नई किताब आई", "किताब"),
    ("split-at-mark", "no_marks", "hi", "काला घोड़ा", "!कील"),
    ("split-at-mark", "no_marks", "ar", "كَتَبَ الولد", "كتب"),
    ("marks-kept", "plain", "ar", "كَتَبَ الولد", "كتب"),
    ("no-terms", "ascii_only", "ru", "большая река", "река"),
    ("punctuation-attached", "by_spaces", "en", "Moving to Canada?", "canada"),
    ("case-not-folded", "keeps_case", "de", "Das Café in Köln", "köln"),
    ("accent-not-folded", "plain", "de", "Zu\u00adcker und MÜSLI", "musli"),
    ("invisible-character", "by_spaces", "de", "Zu\u00adcker und Müsli", "Müsli Zucker"),
    ("normal-form", "plain", "fr", "un cafe\u0301 noir", "café"),
    ("sides-differ", "folds_documents", "fr", "un café noir", "café"),
    ("sides-differ", "folds_queries", "fr", "un café noir", "cafe"),
    ("sides-differ", "stems_documents", "en", "walking tours", "walking"),
    ("stemming", "folding", "de", "alte Häuser am See", "haus"),
    ("clitic-attached", "lower_case_elision", "fr", "L'ÉCHARPE rouge", "écharpe"),
    ("compound-not-split", "plain", "de", "ein Fahrradhelm", "helm"),
    ("run-not-segmented", "plain", "zh", "上海地铁很方便", "地铁"),
    ("word-spacing", "plain", "en", "Tablet 64 GB", "64GB"),
    ("word-spacing", "plain", "en", "vanilla icecream cone", "ice cream"),
    ("part-of-word", "plain", "en", "wireless keyboard", "keybo"),
    ("prefix-past-stem", "stems_prefixes", "en", "modern city planning", "plannin"),
    ("typo-not-forgiven", "plain", "en", "a walled garden", "graden"),
    ("term-dropped", "stopping", "en", "The Who live", "Who"),
    ("term-dropped", "long_words", "en", "UX course", "ux"),
    ("symbol-dropped", "plain", "en", "lunch 🍋 today", "🍋"),
    ("document-cut", "first_words", "en", LONG, "seagulls"),
    ("whole-value", "whole_value", "en", "red shoes", "shoes"),
    ("markup", "plain", "fr", "un caf&eacute; noir", "café"),
    ("markup", "plain", "en", "<b>L</b>anterns for sale", "lanterns"),
    ("markup", "plain", "en", '<img loading="lazy"> a garden', "!lazy"),
    ("stop-word-required", "plain", "en", "museum tickets", "the museum"),
    ("stop-word-required", "plain", "en", "Salt & Smoke", "salt and smoke"),
    ("stop-word-required", "plain", "de", "Hotel Berlin", "Hotel bei Berlin"),
    ("stop-word-required", "stops_documents", "en", "history of tea", "history of tea"),
    ("accent-not-folded", "plain", "fr", "voyage à Paris", "voyage a Paris"),
    ("accent-not-folded", "plain", "de", "Für Elise", "fur Elise"),
    ("case-not-folded", "keeps_case", "en", "The Hobbit", "the Hobbit"),
    ("stop-word-required", "stops_documents", "en", "The Hobbit", "the hobbit"),
    ("case-not-folded", "exact_values", "en", "AB-1234", "ab-1234"),
    ("sides-differ", "query_keeps_signs", "en", "How to reset a password", "reset password?"),
    ("symbol-dropped", "deletes_signs", "en", "they resign today", "!re-sign"),
    ("substring-match", "substring", "en", "concatenate strings", "!cat?"),
    ("unknown", "joins_names", "en", "New York pizza with mozzarella, basil and tomato", "york"),
    ("loose-match", "any_part", "en", "write to bo@mail.example", "!al@mail.example"),
    ("every-word-required", "plain", "de", "Hotel Berlin", "Hotel Zoo Berlin"),
    ("different-words", "plain", "en", "red sofa", "couch"),
    ("words-bound-together", "binding", "en", "hedge shears", "hedge trimmer"),
    ("words-apart", "phrase", "en", "wool winter coat", "coat wool"),
    ("words-apart", "each_a_phrase", "en", "the socket closed after a timeout", "socket_timeout"),
    ("query-syntax", "minus", "en", "Oslo - Bergen", "Oslo - Bergen"),
    ("query-syntax", "inner_minus", "de", "Karte von Sachsen-Anhalt", "Sachsen-Anhalt"),
    ("query-syntax", "minus", "en", "tar -xvf archive", "tar -xvf"),
    ("query-syntax", "wildcards", "en", "lot 2064", "!2%4"),
    ("query-syntax", "wildcards", "en", "save 100 euros", "!100%"),
    ("one-field-for-all-words", "one_field", "en", BEES, "beekeeping marlow"),
    ("field-not-searched", "title_only", "en", BEES, "marlow"),
    ("quotes-ignored", "plain", "en", "wool winter coat", '!"coat wool"'),
    ("over-folded", "folding", "es", "qué pena", "!peña"),
    ("over-stemming", "stemming", "en", "university campus", "!universe"),
    ("loose-match", "fuzzy", "en", "a small house", "!mouse"),
    ("loose-match", "any_word", "en", "red shoes", "!red wine"),
    ("loose-match", "fuzzy", "en", "Bosch SMS46", "!SMS48"),
    ("substring-match", "substring", "en", "concatenate strings", "!cat"),
    ("substring-match", "whole_value", "en", "director of Ashford", "!director of Ash"),
    ("document-cut", "short_values", "en", LONG, "every"),
    ("part-of-word", "last_is_prefix", "en", "the miner Aldo Verhagen", "Verh Aldo"),
    ("query-ngrams", "any_gram", "en", "visit Portugal", "!portland"),
    ("term-dropped", "stopping", "en", "a short holiday film", "!on holiday"),
    ("symbol-dropped", "plain", "en", "C# handbook", "!C++"),
]
# The cause, the search, the document, its rival, and the query.
CONTESTS = [
    ("constant-score", "zero", "honey", "bread with butter and honey", "honey"),
    ("order-reversed", "reversed_order", "honey", "bread with butter and honey", "honey"),
    ("length-or-repeats", "by_repeats", "red shoes", "shoes, shoes and more shoes", "shoes"),
    ("case-not-folded", "boosts_the_start", "Honey cake", "Milk and honey", "honey"),
    ("start-not-first", "plain", "honey cake", "clear honey", "honey"),
    ("phrase-not-first", "plain", "house boat", "boat house", "house boat"),
    ("exact-word-not-first", "stemming", "camping stove", "camp stove", "camping"),
]


def causes_on(search, pair, **keys):
    checks = run({"backend": "retriever", "build": f"{__name__}:{search}", **keys}, [replace(pair, location=OWN)])
    return [c.cause for c in checks if c.status == "fail" and c.check in {"recall", "precision", "ranking"}]


@pytest.mark.parametrize(("cause", "search", "lang", "document", "query"), FAULTS)
def test_a_miss_or_a_false_hit_is_named(cause, search, lang, document, query):
    asked = {"no_match": [query[1:]]} if query.startswith("!") else {"match": [query]}
    keys = {}
    if isinstance(document, dict):
        keys["fields"], asked["fields"] = list(document), list(document.items())
        document = "\n".join(document.values())
    assert causes_on(search, case(document, lang=lang, **asked), **keys) == [cause]


@pytest.mark.parametrize(("cause", "search", "document", "rival", "query"), CONTESTS)
def test_a_lost_contest_is_named(cause, search, document, rival, query):
    assert causes_on(search, case(document, lang="en", match=[query], outranks=[rival])) == [cause]


def test_each_cause_of_a_pair_that_has_no_rule_is_found_here():
    without_rule = {cause.name for cause in CAUSES.values() if cause.examples and not cause.reads_terms}
    assert without_rule <= {row[0] for row in (*FAULTS, *CONTESTS)}


@pytest.mark.parametrize(
    ("query", "document", "marked", "status"),
    [
        ("wi-fi", "a Wi-Fi router", ["Wi", "Fi"], "pass"),
        ("paint", "paint the painting", ["paint", "painting"], "pass"),
        ("paint", "oil-painting course", ["painting"], "pass"),
        ("sofa", "sofa and couch", ["sofa", "couch"], "pass"),
        ("keyb", "wireless keyboard", ["keyb"], "pass"),
        ("地铁站", "上海地铁站很大", ["地铁", "站"], "pass"),
        ("fence", "Straße fence today", ["ence t"], "fail"),
        ("fence", "a red fence", ["red"], "fail"),
        ("fence", "a red fence", [], "fail"),
    ],
)
def test_a_highlight_marks_the_querys_word_and_cuts_no_other(query, document, marked, status):
    hit = replace(failure("en", document, query), status="pass")
    check, _ = highlight_check(hit, lambda pairs: [{"text": marked}] * len(pairs))
    assert check.status == status
