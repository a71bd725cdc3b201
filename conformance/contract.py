"""The tests that every backend must pass on its real engine. It needs pytest.

from conformance.contract import BackendContract

class TestMyEngine(BackendContract):
    @pytest.fixture
    def keys(self):
        return {"backend": "my_package:MyBackend"}
"""

import random
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar

import pytest

from conformance.config.case_files import load_cases
from conformance.config.targets import Target
from conformance.model.cases import Case
from conformance.model.result import Check
from conformance.model.trials import Answer, Document, Observation, Query, Refusal, Stored, Trial
from conformance.run.session import Session

Keys = Mapping[str, Any]
PlainSearch = Callable[[str, str, str], bool]
SYNTAX = [
    "Ankara'da",
    'צה"ל',
    "a:b",
    "salt AND pepper",
    "salt NOT pepper",
    "salt OR",
    "e-mail",
    "(salt) [pepper] {mustard}",
    "salt^2 pepper~ mustard!",
    '"salt',
    "salt\\",
    "salt'); DROP TABLE t; --",
    "salt {query} {text} $1 %s",
    "salt\u3000pepper",
]


def case(document: str, name: str = "case", lang: str = "en", **keys: Any) -> Case:
    keys = {key: tuple(value) if isinstance(value, list) else value for key, value in keys.items()}
    keys.setdefault("locale", lang)
    return Case(id=f"contract/{lang}/{name}", trap="contract", lang=lang, document=document, **keys)


def run(keys: Keys, cases: Sequence[Case], folder: Path | None = None) -> list[Check]:
    """The checks of these cases on a target with these keys. Paths in them start from `folder`."""
    with _session(keys, folder).running() as session:
        return session.check(cases)


def ranking(keys: Keys, documents: Sequence[Mapping[str, str]], query: str, folder: Path | None = None) -> list[int]:
    """Gives the positions of the whole English documents that a query finds, best first."""
    trial = Trial(tuple(Document.of(fields, "en") for fields in documents), (Query(query, "en"),), ranked=True)
    with _session(keys, folder).running() as session:
        [answer] = session.observe([trial])[trial].queries
    assert isinstance(answer, Answer), answer
    return sorted(answer.scores, key=lambda position: -answer.scores[position])


def _session(keys: Keys, folder: Path | None) -> Session:
    return Session(Target.of("subject", {"languages": "all", **keys}, folder))


def _run_for_misses(keys: Keys, cases: Sequence[Case], folder: Path) -> list[Check]:
    """An OR that returns a document for some of a query's words is no fault of its backend."""
    checks = run(keys, cases, folder)
    for check in checks:
        if check.circumstance == "some-words-suffice":
            check.status = "pass"
    return checks


def _unprepared(keys: Keys) -> Keys:
    """Without the code that runs in front of the backend, for any language."""
    kept = {key: value for key, value in keys.items() if key not in {"prepare_document", "prepare_query"}}
    if isinstance(languages := kept.get("languages"), Mapping):
        kept["languages"] = {lang: own and _unprepared(own) for lang, own in languages.items()}
    return kept


def statuses(checks: Sequence[Check], kind: str) -> list[str]:
    return [check.status for check in checks if check.check == kind]


def dotless_lowercase(text: str) -> str:
    return text.replace("I", "ı").lower()


class BackendContract:
    """`keys` must give a setup that lowercases and splits at spaces. Relative paths start from `tmp_path`."""

    shows_terms: ClassVar[bool] = True
    has_inputs: ClassVar[bool] = False
    # True where a query with no word in it, such as `*`, returns every document.
    lists_all_without_words: ClassVar[bool] = False
    modes: ClassVar[tuple[str, ...]] = ("phrase", "prefix")
    # How many built-in cases the slower tests draw.
    sample_size: ClassVar[int] = 20

    @pytest.fixture
    def keys(self) -> Keys:
        raise NotImplementedError("give the target's keys in a `keys` fixture")

    @pytest.fixture
    def lopsided_keys(self, keys: Keys) -> Keys:
        """Sides that lowercase `ISPARTA` differently. A backend that says `observed` must set its engine up so."""
        return {**keys, "prepare_query": f"{__name__}:dotless_lowercase"}

    @pytest.fixture
    def keys_with_inputs(self, keys: Keys) -> Keys:
        """A setup with several inputs, each of which lowercases and splits at spaces."""
        return keys

    @pytest.fixture
    def plain_search(self) -> PlainSearch:
        """`(document, query, lang) -> hit` by a new one-document index, written without the backend's code."""
        pytest.skip("the backend's tests give no `plain_search` fixture")

    def test_hits_and_misses_are_the_engines_own(self, keys: Keys, tmp_path: Path) -> None:
        true = case("copper kettle", "true", match=["kettle", "kettle copper"], no_match=["spoon", "copper spoon"])
        false = case("copper kettle", "false", match=["spoon"], no_match=["kettle"])
        checks = _run_for_misses(keys, [true, false], tmp_path)
        _expect(statuses(checks, "self"), ["pass", "pass"])
        _expect(statuses(checks, "recall"), ["pass", "pass", "fail"])
        _expect(statuses(checks, "precision"), ["pass", "pass", "fail"])

    def test_each_side_shows_its_own_terms(self, keys: Keys, tmp_path: Path) -> None:
        checks = run(keys, [case("Kiosk", match=["Fjord"])], tmp_path)
        _expect(set(statuses(checks, "parity")), {"pass" if self.shows_terms else "unsupported"})
        recall = next(check for check in checks if check.check == "recall")
        for terms, own, other in ((recall.index_terms, "kiosk", "fjord"), (recall.query_terms, "fjord", "kiosk")):
            seen = {term for field in (terms or {}).values() for term in field}
            _expect(seen & {own, other}, {own} if self.shows_terms else set())

    def test_a_lopsided_setup_is_caught(self, lopsided_keys: Keys, tmp_path: Path) -> None:
        with _session(lopsided_keys, tmp_path).running() as session:
            checks = session.check([case("ISPARTA"), case("kiosk", "even")])
        lopsided, even = ([check for check in checks if check.document == text] for text in ("ISPARTA", "kiosk"))
        _expect("fail" in statuses(lopsided, "parity"), self.shows_terms)
        _expect(statuses(lopsided, "self"), ["fail"])
        _expect({check.status for check in even} - {"unsupported"}, {"pass"})
        # One tokenizer, called twice, also gives different terms for texts that were prepared differently.
        if session.engine.query_terms_from == "observed" and (own := _unprepared(lopsided_keys)) != lopsided_keys:
            checks = run(own, [case("ISPARTA")], tmp_path)
            assert {"parity", "self"} <= {check.check for check in checks if check.status == "fail"}, (
                "nothing proves that the query's terms are `observed`: give a `lopsided_keys` fixture in which the "
                "engine's own sides differ, without `prepare_query`, or else say `derived`"
            )

    def test_query_syntax_is_text(self, keys: Keys, tmp_path: Path) -> None:
        cases = [case(text, f"own-{number}") for number, text in enumerate(SYNTAX)]
        operators = ["spoon OR fork", "fork -spoon", "fork NOT spoon", "text:fork spoon", "*", "*:*", "spoon|fork"]
        checks = _run_for_misses(keys, [*cases, case("fork", "operators", no_match=[*operators, "AND"])], tmp_path)
        refused = [c for c in checks if c.status == "error" or c.is_rejected]
        _expect([(check.query, check.detail) for check in refused], [])
        wordless = ["*", "*:*"] if self.lists_all_without_words else []
        # An OR that splits words at the bar finds `fork`, with no operator in play.
        excused = ["spoon|fork"] if any(c.circumstance == "some-words-suffice" for c in checks) else []
        false_hits = [c.query for c in checks if c.check == "precision" and c.status != "pass"]
        _expect([query for query in false_hits if query not in excused], wordless)
        plain = {"salt AND pepper", "salt NOT pepper", "salt OR", "salt\u3000pepper"}
        _expect([c.query for c in checks if c.check == "self" and c.query in plain and c.status != "pass"], [])

    def test_odd_text_costs_only_its_own_case(self, keys: Keys, tmp_path: Path) -> None:
        odd = ["nul\0byte", "...", "\U00020bb7\U0001f600", "\u0301", "line\nbreak\ttab", "x" * 40_000]
        cases = [case(text, f"odd-{number}", match=[text]) for number, text in enumerate(odd)]
        checks = run(keys, [*cases, case("kiosk", "plain", match=["kiosk"])], tmp_path)
        _expect([(check.case, check.detail) for check in checks if check.status == "error"], [])
        _expect({c.status for c in checks if c.document == "kiosk"} - {"unsupported"}, {"pass"})

    @pytest.mark.parametrize(
        ("mode", "match", "no_match"),
        [
            ("phrase", ["copper kettle"], ["kettle copper", "small kettle"]),
            ("prefix", ["kett", "copper ket"], ["ettl", "spoon ket"]),
        ],
    )
    def test_modes(self, keys: Keys, tmp_path: Path, mode: str, match: list[str], no_match: list[str]) -> None:
        kettle = case("small copper kettle", mode=mode, match=match, no_match=no_match)
        checks = _run_for_misses(keys, [kettle], tmp_path)
        seen = statuses(checks, "recall") + statuses(checks, "precision")
        _expect(seen, ["pass" if mode in self.modes else "unsupported"] * len(match + no_match))

    def test_ranking_needs_a_real_lead(self, keys: Keys, tmp_path: Path) -> None:
        cases = [
            case("copper kettle", "absent", match=["kettle"], outranks=["copper spoon"]),
            case("kettle copper", "tied", match=["kettle"], outranks=["kettle silver"]),
            case("copper spoon", "missing", match=["kettle"], outranks=["copper kettle"]),
        ]
        _expect(statuses(run(keys, cases, tmp_path), "ranking"), ["pass", "fail", "fail"])

    def test_a_verdict_depends_on_its_case_alone(self, keys: Keys, tmp_path: Path) -> None:
        cases = self._sample(seed=1)
        with _session(keys, tmp_path).running() as session:
            together = session.check(cases)
            shuffled = session.check(random.Random(2).sample(cases, len(cases)))
        _expect(sorted(shuffled, key=lambda check: check.case), together)
        for one in [*cases[:2], next(one for one in cases if one.outranks)]:
            _expect(run(keys, [one], tmp_path), [check for check in together if check.case == one.id])

    def test_verdicts_equal_a_plain_search(self, keys: Keys, tmp_path: Path, plain_search: PlainSearch) -> None:
        cases = [one for one in self._sample(seed=3) if one.mode == "all"]
        with _session(keys, tmp_path).running() as session:
            checks = session.check(cases, diagnose=False, whole=True)
        pairs = [c for c in checks if c.check in {"recall", "precision"} and not c.matches_everything]
        hits = [(c.case, c.query, (c.status == "pass") == (c.check == "recall")) for c in pairs]
        _expect(hits, [(c.case, c.query, plain_search(c.document or "", c.query or "", c.lang)) for c in pairs])
        _expect({hit for *_, hit in hits}, {True, False})

    def test_whole_documents(self, keys_with_inputs: Keys, tmp_path: Path) -> None:
        with _session(keys_with_inputs, tmp_path).running() as session:
            names = [field.name for field in session.backend.inputs("en")]
            assert names or not self.has_inputs, "the backend must name its `inputs`"
            if not names:
                pytest.skip("the backend has no `inputs`")
            queries = (Query("kettle", "en"), Query("spoon", "en"))
            documents = [Document.of({name: "Copper Kettle"}, "en") for name in names]
            others = [Document.of({"no_such_field": "kettle"}, "en"), Document.of(dict.fromkeys(names, "spoon"), "en")]
            trials = [Trial((document,), queries) for document in (*documents, *others)]
            *by_input, unknown, filled = session.observe(trials).values()
            [ranked] = session.observe([Trial((*documents, others[-1]), queries, ranked=True)]).values()
        _expect(list(map(_hits, by_input)), [[{0}, set()]] * len(names))
        _expect(_hits(filled), [set(), {0}])
        _expect(_hits(ranked), [set(range(len(names))), {len(names)}])
        [refusal] = unknown.documents
        _expect(isinstance(refusal, Refusal) and refusal.kind == "unsupported", True)
        for seen in by_input if self.shows_terms else ():
            [stored], answer = seen.documents, seen.queries[0]
            reached = set(stored.terms or ()) if isinstance(stored, Stored) else set()
            asked = set(answer.terms or ()) if isinstance(answer, Answer) else set()
            assert reached, "an input must show the terms that it stored"
            assert reached <= asked, "the query must show its terms for each field that a document reaches"
        with _session(keys_with_inputs, tmp_path).running() as session:
            [alone] = session.observe([trials[len(names) - 1]]).values()
        _expect((alone.documents, _hits(alone)), (by_input[-1].documents, _hits(by_input[-1])))

    def _sample(self, seed: int) -> list[Case]:
        """Some built-in cases, a ranking case among them."""
        cases = [one for one in load_cases(["builtin"], Path()) if one.locale == one.lang]
        chosen = random.Random(seed).sample(cases, min(self.sample_size, len(cases)))
        return sorted({*chosen, next(one for one in cases if one.outranks)}, key=lambda one: one.id)


def _hits(seen: Observation) -> list[set[int] | Refusal]:
    return [set(answer.scores) if isinstance(answer, Answer) else answer for answer in seen.queries]


def _expect(found: object, wanted: object) -> None:
    """pytest does not rewrite this module's assertions, so the message shows both values."""
    if isinstance(found, list) and isinstance(wanted, list) and len(found) == len(wanted) > 5:
        differing = [pair for pair in zip(found, wanted, strict=True) if pair[0] != pair[1]]
        assert not differing, f"these differ, as (found, wanted): {differing}"
    assert found == wanted, f"found {found}, wanted {wanted}"
