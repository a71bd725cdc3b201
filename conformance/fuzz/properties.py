"""What must hold for any text. A text becomes ordinary cases, so `check` judges a finding as fuzzing did."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from conformance.checks.plan import shortened
from conformance.checks.stop_words import QueryWord
from conformance.fuzz.code_points import spellings
from conformance.model.cases import Case
from conformance.model.result import DECIDED, Check, Fault
from conformance.model.verdict_causes import MATCHES_EVERYTHING
from conformance.run.session import Session

TRAP = "fuzz"
RULES: dict[Fault, str] = {
    "error": "Every text must get an answer.",
    "rejected": "The engine must accept any text.",
    "parity": "The two sides must analyse a text alike, or differ only as the target declares.",
    "self": "A text that has terms must find itself.",
    "equivalence": "Canonically equivalent spellings must find each other.",
}
_PLAIN_WORD = "korvat"
_CODE_POINTS_IN_AN_ID = 8


class Probe(NamedTuple):
    """With `respell`, the text's canonically equivalent spellings are tried too, and asked for each other."""

    text: str
    lang: str
    respell: bool = True


class Violation(NamedTuple):
    """Probing `text` shows it again. `variety` tells apart failures of one rule: by field, say, or by exception."""

    fault: Fault
    variety: str
    lang: str
    text: str
    document: str
    query: str | None

    @property
    def kind(self) -> tuple[Fault, str]:
        return self.fault, self.variety

    def case(self, label: str | None = None) -> Case:
        """Its id is the same in every run, so that baselines and globs can name it."""
        code_points = "-".join(f"{ord(character):04X}" for character in self.text[:_CODE_POINTS_IN_AN_ID])
        length = f"-of-{len(self.text)}" if len(self.text) > _CODE_POINTS_IN_AN_ID else ""
        return Case(
            id=f"{TRAP}/{self.lang}/{self.fault}-{label or code_points + length}",
            trap=TRAP,
            lang=self.lang,
            locale=self.lang,
            document=self.document,
            match=() if self.query is None else (self.query,),
            why=RULES[self.fault],
        )


class Prober:
    """Tries texts on a running target in batches."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.has_decided = False
        self._hides_terms = session.engine.query_terms_from == "none"

    def checks(self, probes: Sequence[Probe], *, whole: bool = False) -> list[list[Check]]:
        """Each probe's checks, without causes. All go to the engine together."""
        self.session.calibrate(probe.lang for probe in probes)
        cases = [case for number, probe in enumerate(probes) for case in self._cases(str(number), probe)]
        by_probe: list[list[Check]] = [[] for _ in probes]
        each_input = self.session.target.since_edition_3  # As `check` will replay a finding.
        for check in self.session.check(cases, diagnose=False, whole=whole, each_input=each_input):
            self.has_decided = self.has_decided or check.status in DECIDED
            by_probe[int(check.case)].append(check)
        return by_probe

    def failures(self, probes: Sequence[Probe]) -> list[list[Violation]]:
        """For each probe, the gravest failure of each spelling that has one."""
        found = self._failures_of(probes, whole=False)
        # Under an OR, one word's hit hides another's miss, so texts are asked a word at a time. But a finding is
        # replayed whole, and must fail so: the text is tried again, and each of its words as a text of its own.
        retries = [
            (number, probe._replace(text=text))
            for number, probe in enumerate(probes)
            if found[number] and self.session.any_word_hits(probe.lang) and len(words := probe.text.split()) > 1
            for text in dict.fromkeys([probe.text, *words])
        ]
        confirmed: dict[int, list[Violation]] = {}
        again = self._failures_of([probe for _, probe in retries], whole=True) if retries else []
        for (number, _), failures in zip(retries, again, strict=True):
            confirmed[number] = confirmed.get(number) or failures
        return [confirmed.get(number, failures) for number, failures in enumerate(found)]

    def _failures_of(self, probes: Sequence[Probe], *, whole: bool) -> list[list[Violation]]:
        by_probe = list(zip(probes, self.checks(probes, whole=whole), strict=True))
        without_lead = [
            check for probe, checks in by_probe if self._hides_terms and not self._lead(probe.lang) for check in checks
        ]
        misses = [check for check in without_lead if (check.check, check.status) == ("self", "fail")]
        stop_words = self.session.stop_words(word for check in misses for word in _words(check))
        return [list(self._failures(probe, checks, stop_words)) for probe, checks in by_probe]

    def _lead(self, lang: str) -> str:
        """Where terms are hidden, a stop word looks like a loss. Beside a plain word, every text has terms.

        An OR would find every text by that word, so there the stop words are found by trying.
        """
        return f"{_PLAIN_WORD} " if self._hides_terms and not self.session.any_word_hits(lang) else ""

    def _cases(self, case_id: str, probe: Probe) -> Iterator[Case]:
        if not probe.text.strip(" \t\r\n"):  # A case file cannot hold a blank document.
            return
        lead = self._lead(probe.lang)
        texts = [lead + text for text in (spellings(probe.text) if probe.respell else [probe.text])]
        for document in texts:
            # `self` reads only the start of a long text, so the whole of it is asked as well.
            asked = tuple(text for text in texts if text != document or shortened(text) != text)
            yield Case(id=case_id, trap=TRAP, lang=probe.lang, locale=probe.lang, document=document, match=asked)

    def _failures(self, probe: Probe, checks: list[Check], stop_words: set[QueryWord]) -> Iterator[Violation]:
        for (document, _), of_case in groupby((c for c in checks if c.blocks), lambda c: (c.document or "", c.input)):
            failed = list(of_case)
            if any(check.check == "self" and _has_no_terms(check, stop_words) for check in failed):
                continue
            found = []
            for check in failed:
                query = check.query if check.check == "recall" else None
                if check.query in {document, shortened(document)}:
                    spelling = document.removeprefix(self._lead(probe.lang))
                    found.append(Violation(*_kind(check, "self"), probe.lang, spelling, document, query))
                elif query:  # The other spelling's parity is judged in its own case.
                    found.append(Violation(*_kind(check, "equivalence"), probe.lang, probe.text, document, query))
            yield from sorted(found, key=gravity)[:1]


def gravity(failure: Violation) -> int:
    """A fault tends to bring those after it: sides that differ also miss."""
    return list(RULES).index(failure.fault)


def _kind(check: Check, miss: Fault) -> tuple[Fault, str]:
    """A diagnosed cause is no part of it: that is a reading of the whole text, and changes as the text shrinks."""
    if check.status == "error":
        return "error", check.error_source or ""
    if check.cause and check.is_rejected:
        return "rejected", check.cause
    if check.check == "parity":
        return "parity", check.field or ""
    return miss, MATCHES_EVERYTHING if check.matches_everything else ""


def _words(check: Check) -> list[QueryWord]:
    return [QueryWord(word, check.lang, check.lang) for word in (check.query or "").split()]


def _has_no_terms(check: Check, stop_words: set[QueryWord]) -> bool:
    """Punctuation and stop words are meant to find nothing."""
    if check.status == "error":
        return False
    if stop_words and stop_words.issuperset(_words(check)):
        return True
    if check.index_terms is None:
        return False
    return not any(any(terms) for side in (check.index_terms, check.query_terms or {}) for terms in side.values())
