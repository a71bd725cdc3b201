import pytest

from conformance.config.targets import Target
from conformance.contract import BackendContract
from conformance.model.trials import Document, Query, Trial
from conformance.reference.analysis import Analyzer
from conformance.run.session import Session
from tests.engines.plain_searches import on_reference


class TestReference(BackendContract):
    @pytest.fixture
    def keys(self):
        return {"backend": "reference"}

    @pytest.fixture
    def lopsided_keys(self, keys, monkeypatch):
        # The folded field would absorb a dotless i.
        query = Analyzer.query
        monkeypatch.setattr(Analyzer, "query", lambda self, text, **more: query(self, text.replace("I", ""), **more))
        return keys

    @pytest.fixture
    def plain_search(self):
        return on_reference


def scores(documents, query, locale="und", limit=None):
    documents = tuple(Document(text, lang) for lang, text in documents)
    trial = Trial(documents, (Query(query, locale, "any"),), ranked=True, limit=limit)
    with Session(Target.of("subject", {"backend": "reference", "languages": "all"})).running() as session:
        return session.observe([trial])[trial].queries[0].scores


def test_scores_show_the_statistics_of_one_language_and_no_other():
    english = [("en", "red fox"), ("en", "grey owl"), ("en", "brown hen")]
    alone = scores(english, "fox")
    assert scores([*english, ("fr", "un chien au poil dur")], "fox") == alone
    assert scores([*english, ("en", "a dog with a rough coat")], "fox")[0] > alone[0]


def test_several_languages_are_fused_and_the_locale_only_boosts():
    documents = [("en", "Amsterdam hotel"), ("nl", "Amsterdam hotel"), ("fr", "Paris hotel")]
    neutral, dutch = scores(documents, "Amsterdam hotel"), scores(documents, "Amsterdam hotel", "nl")
    assert neutral[0] == neutral[1] > neutral[2]
    assert dutch[1] > dutch[0] > dutch[2]
    assert scores(documents, "Amsterdam hotel", "nl", limit=1).keys() == {1}
