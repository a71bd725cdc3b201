"""The `recommended` profile of the engines that run Lucene's filters."""

import json
import random
import re

import pytest

from conformance.contract import case, run
from conformance.engines.lucene.stemmers import STEMMERS
from conformance.engines.lucene.word_patterns import any_word
from conformance.engines.opensearch.profile import recommended
from conformance.reference import word_lists

PARTS = "nobel preis eis reis eisen bahn garten teich ente wasser hahn wasserhahn dichtung schule zwiebel amt samt"
# Language, document, the queries that find it, and those that do not.
TEXTS = [
    ("de", "Nobelpreise", ["Preis", "Nobel"], ["Eis", "Reis"]),
    ("de", "Eisenhower", [], ["Eis", "Eisen"]),
    ("de", "Gartenteich", ["Teich"], ["Ente"]),
    ("de", "Dichtungsamt", ["Amt", "Dichtung"], ["Samt"]),
    ("de", "Wasserhahndichtung", ["Hahn", "Wasserhahn", "Hahndichtung"], ["Wasserdichtung"]),
    ("de", "Schulgarten", ["Schule"], []),
    ("de", "Blorkzwiebeln", ["Zwiebel"], []),
    ("de", "Blorkeis", [], ["Eis"]),
    ("de", "Eis" * 80, ["Eis" * 80], ["Eis"]),
    ("he", "ובשולחנות", ["שולחן"], ["ולחן"]),
    ("he", "מדינה", ["המדינה"], ["דינה"]),
    ("tr", "masaya", ["masa"], ["maya"]),
    ("pl", "z lampami", ["lampa", "lampy"], ["lama"]),
    ("km", "ខ្ញុំចូលចិត្តកាហ្វេ 25", ["កាហ្វេ", "ចិត្ត 25"], ["តែ", "ហ្វេកា"]),
    ("lo", "ຂ້ອຍມັກກິນເຂົ້າ", ["ເຂົ້າ", "ກິນ"], ["ຂ້າ"]),
]


@pytest.mark.parametrize(
    ("backend", "server"),
    [
        ("opensearch", "opensearch-3"),
        ("opensearch", "opensearch-2"),
        ("elasticsearch", "elasticsearch"),
        ("solr", "solr"),
    ],
)
def test_parts_stems_and_bigrams_find_words_and_not_substrings(backend, server, engine, tmp_path):
    (tmp_path / "parts.txt").write_text(PARTS.replace(" ", "\n"), "utf-8")
    cases = [
        case(document, str(number), lang, match=found, no_match=not_found)
        for number, (lang, document, found, not_found) in enumerate(TEXTS)
    ]
    keys = {"backend": backend, "url": engine(server), "profile": "recommended", "words": {"de": "parts.txt"}}
    checks = run(keys | {"languages": sorted({one.lang for one in cases})}, cases, tmp_path)
    assert sum(check.check in {"recall", "precision"} for check in checks) == sum(len(t[2] + t[3]) for t in TEXTS)
    assert [(check.check, check.document, check.query) for check in checks if check.status != "pass"] == []


def test_a_trie_matches_its_words_and_no_others_and_the_longest_first():
    chance = random.Random(1)
    for _ in range(200):
        texts = ["".join(chance.choices("ab.-", k=chance.randint(0, 4))) for _ in range(20)]
        words = texts[: chance.randint(0, 10)]
        pattern = re.compile(any_word(words))
        for text in texts:
            found = pattern.match(text)
            assert (found and found[0]) == max(filter(text.startswith, words), key=len, default=None)


def test_only_the_listed_languages_filters_are_written():
    def others(*languages):
        return set(re.findall("greek|thai|hebrew|arabic|hangul", recommended(languages, {})["index.json"]))

    assert others("fr", "pl") == set()
    assert others("fr", "el", "fa") == {"greek", "arabic"}


def test_stems_weigh_more_than_spelling():
    clauses = json.loads(recommended(["ru"], {})["query.json"])["query"]["bool"]["should"]
    boosts = {field: own["boost"] for clause in clauses for field, own in clause["match"].items()}
    assert boosts.pop("text_ru") > sum(boosts.values())


@pytest.mark.parametrize(("backend", "server"), [("opensearch", "opensearch-3"), ("solr", "solr")])
def test_every_stemmer_loads_and_a_query_may_have_twenty_words(backend, server, engine, tmp_path):
    languages = [lang for lang in STEMMERS if lang not in word_lists.LANGUAGES]
    keys = {"backend": backend, "url": engine(server), "profile": "recommended", "languages": languages}
    long = "one red car and two old toy trains run past the big green house on our long wet road today"
    cases = [
        case("книгами Lego", "short", "uk", match=["книга", "lego"], no_match=["книга duplo"]),
        case(long, "long", match=[long]),
    ]
    assert {check.status for check in run(keys, cases, tmp_path)} == {"pass"}
