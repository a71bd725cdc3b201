import pytest
import tantivy

from conformance.contract import BackendContract, case, ranking, run, statuses
from conformance.engines.tantivy.queries import parsed_query
from conformance.model.errors import ConformanceError
from tests.engines.plain_searches import on_tantivy


class TestContract(BackendContract):
    has_inputs = True

    @pytest.fixture
    def keys(self):
        return {"backend": "tantivy", "tokenizer": "default"}

    @pytest.fixture
    def lopsided_keys(self, monkeypatch):
        """An index whose tokenizer is replaced after it was written, by one that does not lowercase."""

        def with_another_tokenizer(index, *more):
            index.register_tokenizer("default", tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.simple()).build())
            return parsed_query(index, *more)

        monkeypatch.setattr("conformance.engines.tantivy.index.parsed_query", with_another_tokenizer)
        return {"backend": "tantivy", "tokenizer": "default"}

    @pytest.fixture
    def keys_with_inputs(self, keys):
        return {**keys, "fields": {"title": {"boost": 2}, "body": {"tokenizer": "en_stem"}, "tags": None}}

    @pytest.fixture
    def plain_search(self):
        return on_tantivy


def lowercasing():
    return tantivy.TextAnalyzerBuilder(tantivy.Tokenizer.simple()).filter(tantivy.Filter.lowercase()).build()


@pytest.mark.parametrize(("boost", "order"), [(9, [0, 1]), (0.1, [1, 0])])
def test_each_field_has_its_own_analysis_and_boost(boost, order):
    fields = {"title": {"analyzer": f"{__name__}:lowercasing", "boost": boost}, "body": {"tokenizer": "en_stem"}}
    keys = {"backend": "tantivy", "fields": fields}
    documents = [{"title": "Kettle", "body": "copper"}, {"title": "pot", "body": "kettle"}]
    assert ranking(keys, documents, "kettle") == order
    assert ranking(keys, documents, "kettles") == [1]
    assert ranking(keys, documents, "copper kettle") == [0]


def test_a_word_of_forty_bytes_does_not_find_itself():
    checks = run({"backend": "tantivy"}, [case("a" * 39), case("a" * 40, "long")])
    assert [check.cause for check in checks if check.check == "self"] == [None, "no-terms"]


def test_escaped_characters_in_the_parsed_query_are_decoded():
    checks = run({"backend": "tantivy", "tokenizer": "whitespace"}, [case("שָׁלוֹם a\"b c\\d e\u200bf g'h\0")])
    assert statuses(checks, "parity") == ["pass"]
    assert len(checks[0].query_terms["text"]) == 5


def test_a_prefix_after_a_hyphen_is_found_among_many_terms():
    cases = [case(f"e-mail{number:03}", f"n{number}", match=["e-mail"], mode="prefix") for number in range(70)]
    assert set(statuses(run({"backend": "tantivy"}, cases), "recall")) == {"pass"}


def test_the_users_analyzer_is_the_one_that_runs(project):
    project.write(
        "app.py",
        """
        from tantivy import Filter, TextAnalyzerBuilder, Tokenizer

        def folding():
            return TextAnalyzerBuilder(Tokenizer.simple()).filter(Filter.ascii_fold()).build()

        def unbuilt():
            return TextAnalyzerBuilder(Tokenizer.simple())
        """,
    )
    keys = {"backend": "tantivy", "tokenizer": "default", "languages": {"en": None, "fr": {"analyzer": "app:folding"}}}
    cases = [case("café", lang=lang, match=["cafe"]) for lang in ("en", "fr")]
    assert statuses(run(keys, cases), "recall") == ["fail", "pass"]
    with pytest.raises(
        ConformanceError, match=r"returned TextAnalyzerBuilder, and must return a tantivy\.TextAnalyzer"
    ):
        run({"backend": "tantivy", "analyzer": "app:unbuilt"}, cases)
