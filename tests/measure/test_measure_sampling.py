from collections import Counter
from random import Random

import pytest

from conformance.compare.statistics import wilson
from conformance.corpus.sampling import passages
from conformance.corpus.served import ServedDocuments
from conformance.languages.words import written_words
from conformance.measure.occurrences import survey
from conformance.measure.retypings import retypings_for
from conformance.model.corpus import CorpusDocument


def retyping(lang, name):
    return next(one for one in retypings_for(lang) if one.name == name)


@pytest.mark.parametrize(
    ("lang", "name", "word", "typed"),
    [
        ("tr", "upper-case", "ılık", ["ILIK"]),
        ("tr-TR", "upper-case", "izmir", ["İZMİR"]),
        ("tr", "lower-case", "Isparta", ["ısparta"]),
        ("tr", "unaccented", "İğdır", ["Igdir"]),
        ("tr", "without-clitic", "Ankara’da", ["Ankara"]),
        ("el", "upper-case", "προϊόν", ["ΠΡΟΪΟΝ"]),
        ("de", "digraphs", "Gro\u0308ße", ["Groesse"]),
        ("fr", "without-clitic", "l'école", ["école"]),
        ("fr", "without-clitic", "aujourd'hui", []),
        ("fr", "nfd", "thé", ["the\u0301"]),
        ("fr", "nfc", "the\u0301", ["thé"]),
        ("vi", "unaccented", "đường", ["duong"]),
        ("ru", "unaccented", "ёлкой", ["елкой"]),
        ("uk", "unaccented", "Київ", []),
        ("hi", "unaccented", "हिंदी", []),
        ("ja", "unaccented", "がく", []),
        ("ka", "upper-case", "ჩაი", []),
        ("ar", "without-marks", "كِتَاب", ["كتاب"]),
        ("ar", "with-marks", "كتب", ["كَتب"]),
        ("ar", "without-hamza", "أحمد", ["احمد"]),
        ("ar", "without-clitic", "بالمدرسة", ["مدرسة"]),
        ("ar", "without-clitic", "وزير", []),
        ("he", "without-marks", "סֵפֶר", ["ספר"]),
        ("he", "without-clitic", "והספר", ["ספר"]),
        ("ko", "without-clitic", "학교에서", ["학교"]),
        ("ja", "other-width", "データ", ["ﾃﾞｰﾀ"]),
        ("ja", "other-width", "ＰＣ", ["PC"]),
        ("ja", "word-in-run", "東京の大学", ["東京", "大学"]),
    ],
)
def test_a_word_is_retyped_as_people_type_it(lang, name, word, typed):
    assert list(retyping(lang, name).retype(word)) == typed


def test_a_compound_stands_for_one_of_its_parts():
    assert retyping("de", "compound-part").retype("Haustür") in (["haus"], ["tür"])


def test_what_a_word_is():
    text = "L'été, 1923: example.com 3D-Drucker צה\"ל می\u200cروم 東京タワーへ行くiPhone ภาษาไทย"
    assert written_words(text) == [
        *("L'été", "example.com", "3D", "Drucker", 'צה"ל', "می\u200cروم"),
        *("東京", "タワー", "へ行く", "iPhone", "ภาษาไทย"),
    ]


def test_the_interval_is_wilsons_with_a_continuity_correction():
    assert wilson(81 / 263, 263) == pytest.approx((0.2535, 0.3682), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.2005), abs=1e-4)


def kept_of(texts, seed, **options):
    documents = (CorpusDocument("", text, "tr") for text in texts)
    return passages.sample_passages(documents, ServedDocuments(str), seed, **options).languages["tr"]


def test_a_long_document_is_cut_between_words_and_loses_none():
    text = " ".join(f"söz{number}" for number in range(5_000))
    pieces = [passage.text for passage in kept_of([text], 0).every.passages]
    assert max(map(len, pieces)) < passages.PASSAGE_LENGTH + 20
    assert [word for piece in pieces for word in written_words(piece)] == text.split()


def test_a_full_reservoir_weighs_words_and_not_documents_or_places(monkeypatch):
    monkeypatch.setattr(passages, "CHARACTERS_PER_LANGUAGE", 400_000)
    texts = ["ilk " * 25] * 10_000 + ["uzun " * 250_000] + ["son " * 25] * 10_000
    counts = Counter()
    for seed in range(10):
        kept = kept_of(texts, seed).every.passages
        assert sum(len(passage.text) for passage in kept) <= 400_000
        counts.update(word for passage in kept for word in passage.text.split())
    assert [count / counts.total() for count in counts.values()] == pytest.approx([1 / 3] * 3, abs=0.04)


@pytest.mark.parametrize("capacity", [10_000, 10_000_000])
def test_a_rare_retyping_gets_its_whole_sample(monkeypatch, capacity):
    monkeypatch.setattr(passages, "CHARACTERS_PER_LANGUAGE", capacity)
    kept = kept_of(["bir iki"] * 5_000 + ["bir çay"] * 30, 0)
    (population,), _ = survey(kept, [retyping("tr", "unaccented")], 20, Random(0))
    assert (population.size, population.share) == (30, pytest.approx(30 / 10_060))


@pytest.mark.parametrize("of_whole_corpus", [True, False])
def test_the_interval_allows_for_documents_whose_words_fare_alike(monkeypatch, of_whole_corpus):
    """Few documents fit, and each is lost whole or not at all: a plain binomial interval would mostly miss."""
    monkeypatch.setattr(passages, "CHARACTERS_PER_LANGUAGE", 10_000)
    texts = ["kız " * 30, "çay " * 30, "çay " * 30] * 300
    covered = Counter()
    for seed in range(40):
        kept = kept_of(texts, seed, of_whole_corpus=of_whole_corpus)
        (population,), _ = survey(kept, [retyping("tr", "unaccented")], 400, Random(seed))
        occurrences = population.sample(400, Random(seed))
        lost = sum(next(occurrences).word == "kız" for _ in range(400))
        for name, (low, high) in {
            "ours": population.interval(lost, 400, 400),
            "plain": wilson(lost / 400, 400),
        }.items():
            covered[name] += low <= 1 / 3 <= high
    assert covered["ours"] >= 37
    assert covered["plain"] < 32
