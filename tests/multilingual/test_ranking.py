"""How the languages' lists are joined."""

import random
from functools import partial

import pytest

from benchmarks.multilingual_ranking import evaluate, ours
from benchmarks.retrieval_sets import XQUAD, load
from conformance.multilingual import Index


def ids(hits):
    return [hit.id for hit in hits]


def filled(**texts):
    index = Index(texts)
    index.add({"_id": f"{lang}{n}", "text": text, "lang": lang} for lang in texts for n, text in enumerate(texts[lang]))
    return index


def test_a_language_that_holds_little_of_the_query_comes_after_one_that_holds_it_all(opened):
    index = opened(en=["red wine glass", "red wine bottle rack", "red brick"], es=["red social"])
    seen = index.explain("red wine glass")
    assert ids(seen.hits) == ["en0", "en1", "en2", "es0"]
    assert seen.weights == pytest.approx({"en": 1, "es": 1 / 3})


def test_the_locale_lifts_its_language_by_a_few_places_and_hides_nothing():
    hotels = ["hotel" + " lux" * length for length in range(9)]
    index = filled(en=hotels, nl=hotels, tr=["hotel"])
    assert ids(index.search("hotel"))[:4] == ["en0", "nl0", "tr0", "en1"]
    assert ids(index.search("hotel", "nl"))[:6] == ["nl0", "nl1", "nl2", "nl3", "en0", "tr0"]
    assert ids(index.search("hotel", ["tr", "nl"]))[:4] == ["tr0", "nl0", "nl1", "en0"]
    assert sorted(ids(index.search("hotel", "tr", 50))) == sorted(ids(index.search("hotel", limit=50)))


@pytest.mark.parametrize(
    ("locale", "first"),
    [
        *[("nl_BE", "nl"), ("und-NL", "nl"), (["sw", None, "*", "NL"], "nl"), ("zh-TW", "zh-Hant"), ("zh", "zh-Hans")],
        *[("sw,nl;q=0.9,en;q=0.8", "nl"), ("nl_BE.UTF-8", "nl")],
        *[(nothing, "de") for nothing in (None, "", "und", "sw", [], "not a tag")],
    ],
)
def test_a_locale_is_read_as_people_send_it(locale, first):
    index = filled(**{lang: ["Lego"] for lang in ("de", "en", "nl", "zh-Hans", "zh-Hant")})
    assert index.search("lego", locale)[0].lang == first


def test_the_spelling_as_typed_wins_across_languages():
    assert ids(filled(en=["resume"], fr=["résumé"]).search("résumé")) == ["fr0", "en0"]


def test_a_document_in_two_languages_is_one_hit_with_its_better_score(opened):
    index = opened(en=["Lego castle"], de=[])
    index.add([{"_id": "both", "text": {"en": "Lego ship", "de": "Lego Schiff"}}])
    both, single = index.search("lego")
    assert (both.id, both.score) == ("both", single.score)
    assert [(hit.id, hit.lang) for hit in index.search("Schiff") + index.search("ships")] == [
        ("both", "de"),
        ("both", "en"),
    ]


def test_ties_go_by_id_whatever_the_order_of_adding(opened):
    index = opened(en=[])
    index.add({"_id": name, "text": "kettle", "lang": "en"} for name in "dbeac")
    assert ids(index.search("kettle", limit=3)) == ["a", "b", "c"]


def test_skipping_languages_never_changes_a_result():
    chance = random.Random(1)
    words = [f"w{number}" for number in range(30)]
    spans = {"en": words[:20], "fr": words[10:], "es": words[::3], "tr": words[:4]}
    index = filled(**{lang: [" ".join(chance.choices(own, k=6)) for _ in range(15)] for lang, own in spans.items()})
    skipped = 0
    for _ in range(200):
        query, locale, limit = " ".join(chance.sample(words, 4)), chance.choice([*spans]), chance.randint(1, 12)
        few, everything = index.explain(query, locale, limit), index.explain(query, locale, 100)
        assert few.hits == everything.hits[:limit]
        skipped += len(everything.rankings) - len(few.rankings)
    assert skipped


def test_detection_saves_work_and_never_empties_a_result():
    index = filled(en=["the black cat sleeps in the garden", "Creme brulee"], fr=["le chat noir dort dans le jardin"])
    question = "le chat noir dort dans le jardin"
    assert list(index.explain(question, limit=1, detect=True).queries) == ["fr"]
    for query in (question, "crème brûlée", "le crème brûlée", "123"):
        assert index.search(query, limit=1, detect=True) == index.search(query, limit=1)


def test_the_goals_hold_on_a_sample_of_xquad(shared):
    """Every fourth paragraph is an easier task than the whole, so the gap to the right language says most."""
    data = load(shared, XQUAD)
    documents = [one for lang in data.languages for one in [d for d in data.documents if d["lang"] == lang][::4]]
    kept = {document["_id"] for document in documents}
    questions = data._replace(questions=[q for q in data.questions if q.answer in kept]).sample(50).questions
    with Index(data.languages) as index:
        index.add(documents)
        table = evaluate(questions, partial(ours, index))
    neutral = table["Index, no locale"]
    assert neutral["mean"].mrr >= max(0.92, table["right language alone"]["mean"].mrr - 0.02)
    assert [lang for lang, quality in neutral.items() if quality.mrr < 0.87] == []
    assert table["Index, wrong locale"]["mean"].recall >= neutral["mean"].recall - 0.02
