"""The rules of each check, on a toy engine whose faults can be chosen."""

import pytest

from conformance import Answer, Backend, ConformanceError, Engine, Observation, Refusal, Settings, Stored
from conformance.checks.plan import shortened
from conformance.contract import case, run, statuses
from conformance.model.parity import sides_agree


class ToySettings(Settings, frozen=True, kw_only=True):
    fault: str = ""
    lead: float = 0.0


class Toy(Backend):
    settings_type = ToySettings

    def start(self):
        self.keys = self.settings("en")
        return Engine(version="1", query_terms_from="observed")

    def builds_query(self, locale):
        return self.keys.fault != "or"

    def observe(self, trials):
        for trial in trials[1:] if self.keys.fault == "short" else trials:
            yield Observation(
                [self.stored(d.text) for d in trial.documents], [self.ask(trial, q) for q in trial.queries]
            )

    def stored(self, text):
        if "bad" in text:
            return Refusal("rejected", "too bad")
        if self.keys.fault == "swapped":
            return Stored({"a": text.split(), "b": text.lower().split()})
        return Stored({"a": text.split()})

    def ask(self, trial, query):
        words = [word for word in query.text.split() if word != "the"]
        if "worse" in words:
            return Refusal("rejected", "even worse")
        needs = any if self.keys.fault == "or" else all
        hits = [n for n, d in enumerate(trial.documents) if needs(word in d.text.split() for word in words)]
        hits = {"blind": [], "greedy": range(len(trial.documents))}.get(self.keys.fault, hits)
        terms = {"a": [w.lower() for w in words], "b": words} if self.keys.fault == "swapped" else {"a": words}
        scores = {n: 1.0 + self.keys.lead * ("b" in trial.documents[n].text.split()) for n in hits}
        ranked = sorted(scores, key=lambda n: -scores[n])[: 1 if self.keys.fault == "best only" else None]
        if self.keys.fault == "ranks":
            return Answer(terms, {n: 1 / rank for rank, n in enumerate(ranked, start=1)})
        return Answer(terms, {n: scores[n] for n in ranked})


def toy(*cases, **keys):
    return run({"backend": f"{__name__}:Toy", **keys}, cases)


@pytest.mark.parametrize(
    ("index", "query", "passing"),
    [
        (["a", "b"], ["b", "a", "a"], {"identical", "index-expands", "query-expands"}),
        (["a", "b"], ["a"], {"index-expands"}),
        (["a"], ["a", "b"], {"query-expands"}),
        (["é"], ["e\u0301"], set()),
        (["a"], [], set()),
        ([""], ["a"], set()),
        ([], [], {"identical", "index-expands", "query-expands"}),
    ],
)
def test_declared_parity(index, query, passing):
    assert {p for p in ("identical", "index-expands", "query-expands") if sides_agree(index, query, p)} == passing


def test_parity_is_by_field_since_swapped_fields_have_the_same_union():
    assert [(c.field, c.status) for c in toy(case("Ada"), fault="swapped") if c.check == "parity"] == [
        ("a", "fail"),
        ("b", "fail"),
    ]


def test_parity_off_leaves_self_and_the_other_fields():
    assert [c.check for c in toy(case("Ada"), parity="off", reason="x")] == ["self"]
    assert [c.field for c in toy(case("Ada"), fault="swapped", parity={"a": "off"}, reason="x")] == ["b", None]


def test_parity_for_a_field_that_is_not_searched_is_refused():
    with pytest.raises(ConformanceError, match="names the field `aa`"):
        toy(case("Ada"), parity={"aa": "off"}, reason="x")


def test_equal_texts_give_one_parity_check():
    assert [c.query for c in toy(case("a", match=["a", "b"], no_match=["c"])) if c.check == "parity"] == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("text", "cut"),
    [
        ("a  b\tc d e f g h i j k l", "a  b\tc d e f g h i j"),
        ("a b c d e f g h i j ", "a b c d e f g h i j "),
        ("x" * 199 + "e\u0301y", "x" * 199),
        ("字" * 300, "字" * 200),
    ],
)
def test_a_long_text_is_cut(text, cut):
    assert shortened(text) == cut


@pytest.mark.parametrize(("fault", "message"), [("blind", "does not find itself"), ("greedy", "also finds")])
def test_a_target_that_fails_on_plain_words_is_misconfigured(fault, message):
    with pytest.raises(ConformanceError, match=message):
        toy(case("a"), fault=fault)


def test_a_query_that_returns_everything_is_no_hit():
    checks = toy(case("kiosk", match=["the"], outranks=["fjord"]), case("kiosk", "other", no_match=["the"]), lead=1)
    assert [(c.status, c.cause) for c in checks if c.check in {"recall", "ranking", "precision"}] == [
        ("fail", "matches-everything")
    ] * 3


def test_an_or_query_is_asked_word_by_word():
    checks = toy(case("red fox", match=["red hen", "the red fox"], no_match=["red cow", "fox red"]), fault="or")
    assert statuses(checks, "recall") == ["fail", "pass"]
    assert statuses(checks, "precision") == ["unsupported", "fail"]


@pytest.mark.parametrize("mode", ["phrase", "prefix"])
def test_a_mode_that_the_applications_query_lacks_is_unsupported(mode):
    checks = toy(case("red fox", match=["red"], no_match=["hen"], outranks=["a b"], mode=mode), fault="or")
    assert {c.status for c in checks if c.check not in {"parity", "self"}} == {"unsupported"}


def test_refused_text_fails_even_where_a_miss_is_wanted():
    checks = toy(case("bad", no_match=["x"]), case("good", "other", no_match=["worse"]))
    assert [(c.status, c.cause) for c in checks if c.check == "precision"] == [
        ("fail", "document-rejected"),
        ("fail", "query-rejected"),
    ]


@pytest.mark.parametrize(("lead", "status"), [(0, "fail"), (5e-7, "fail"), (2e-6, "pass"), (-0.5, "fail")])
def test_a_lead_must_exceed_one_part_in_a_million(lead, status):
    assert statuses(toy(case("a b", match=["a"], outranks=["a c"]), lead=lead), "ranking") == [status]


@pytest.mark.parametrize("fault", ["ranks", "best only"])
@pytest.mark.parametrize(("lead", "status"), [(0, "fail"), (1, "pass")])
def test_being_indexed_first_is_no_lead(fault, lead, status):
    checks = toy(case("a b", match=["a"], outranks=["a c", "d"]), fault=fault, lead=lead)
    assert statuses(checks, "ranking")[0] == status


def test_an_engine_that_shows_ties_is_given_one_order(monkeypatch):
    observe, first = Toy.observe, []

    def watched(self, trials):
        first.extend(trial.documents[0].text for trial in trials if trial.ranked)
        return observe(self, trials)

    monkeypatch.setattr(Toy, "observe", watched)
    assert statuses(toy(case("a b", match=["a"], outranks=["a c"]), lead=1), "ranking") == ["pass"]
    assert ("a b" in first, "a c" in first) == (True, False)


def test_a_backend_that_answers_too_few_trials_decides_nothing():
    with pytest.raises(ConformanceError, match="did not answer for every"):
        toy(case("a"), fault="short")


@pytest.mark.parametrize(("edition", "status"), [("builtin@3", "pass"), ("builtin@2", "fail")])
def test_an_or_need_not_find_a_function_word_that_a_stop_words_case_leaves_out(project, edition, status):
    project.write(
        "app.py",
        """
        def build(documents):
            return lambda query: [n for n, text in enumerate(documents) if {*query.lower().split()} & {*text.split()}]
        """,
    )
    target = {"backend": "retriever", "build": "app:build", "languages": ["es"]}
    project.write("conformance.yaml", {"cases": [edition], "targets": {"t": target}})
    outcome = project.check("--select", "stop-words/es/function-word-not-required")
    assert outcome.statuses(check="recall", query="POLLO CON ARROZ") == [status]
