"""What each cause means and what mends it, from one example of it that is watched while the engine runs."""

import re
from collections.abc import Container, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from conformance.checks.causes.catalogue import CAUSES
from conformance.checks.causes.cause import Cause
from conformance.checks.diagnosis.remedies import Evidence, listed_for, remedy_for
from conformance.checks.diagnosis.sides import closest_field
from conformance.checks.diagnosis.stage_diff import INDEX_TERMS, QUERY_TERMS, TYPED
from conformance.model.errors import ConformanceError
from conformance.model.explanation import Stage
from conformance.model.remedy import Remedies, Trait
from conformance.model.result import FAILING, AdvisedFailure, CauseAdvice, Check
from conformance.model.trials import Document, Query, Stored
from conformance.model.verdict_causes import UNKNOWN
from conformance.plugin.returned_values import require

if TYPE_CHECKING:
    from conformance.run.session import Session

_LONGEST_ANALYSED = 2_000
# A shorter stretch, such as a full stop, could stand inside a secret and cut it in two.
_SHORTEST_FIXED = 20
_OF_AN_UNKNOWN_CAUSE_IF_READ_ONLY = "Run `conformance explain` on the pair, with a target that can index documents."
_QUOTED = re.compile(r'(?<=["`])[^\s"`]+(?=["`])')


class Adviser:
    """Failures of the `accepted` cases are in the baseline, so a report leads with the others."""

    def __init__(self, session: "Session") -> None:
        self.accepted: Container[str] = ()
        self._session = session
        self._studied: dict[str | None, tuple[Check, str]] = {}

    def study(self, checks: Iterable[Check]) -> None:
        """Observes the stages of each cause's most telling failure so far."""
        failures = (check for check in checks if check.status in FAILING and check.cause in CAUSES)
        for check in sorted(failures, key=self._least_telling):
            earlier = self._studied.get(check.cause)
            if not earlier or self._least_telling(check) < self._least_telling(earlier[0]):
                self._studied[check.cause] = check, self._remedy(self._evidence(check))

    def advice(self, checks: Iterable[Check]) -> list[CauseAdvice]:
        name = self._session.target.name
        examples = {check.cause: check for check in checks if check.target == name and check.status in FAILING}
        return [self._advice(cause, examples[cause.name]) for cause in CAUSES.values() if cause.name in examples]

    def _advice(self, cause: Cause, example: Check) -> CauseAdvice:
        check, remedy = self._studied.get(cause.name) or (example, self._remedy(Evidence(example)))
        advice = CauseAdvice(target=check.target, cause=cause.name, explanation=cause.meaning, remedy=remedy)
        advice.fixes = list(cause.fixes)
        if cause.name == UNKNOWN and self._session.deployed:
            advice.remedy = _OF_AN_UNKNOWN_CAUSE_IF_READ_ONLY
            return advice
        if remedy != cause.remedy:
            advice.about = AdvisedFailure(check.case, check.check, check.query, check.input or None)
            advice.general_remedy = cause.remedy
        return advice

    def _least_telling(self, check: Check) -> tuple[object, ...]:
        return check.case in self.accepted or not check.gated, *check.least_telling

    def _remedy(self, evidence: Evidence) -> str:
        """A remedy's fixed wording holds no secret. The stages and terms that it quotes may."""
        backend, check = self._session.backend, evidence.check
        remedy = remedy_for(evidence, backend.remedies)
        # Only the class's texts are surely fixed: an instance may have written its settings into its own.
        parts = _fixed_wording(CAUSES[check.cause or UNKNOWN], type(backend).remedies).split(remedy)
        parts[::2] = [self._redact(part, check) for part in parts[::2]]
        return "".join(parts)

    def _redact(self, observed: str, check: Check) -> str:
        secrets, texts = self._session.target.environment, f"{check.document} {check.query} {check.rival}"
        return _QUOTED.sub(lambda quoted: secrets.redact_terms([quoted[0]], texts)[0], secrets.redact(observed))

    def _evidence(self, check: Check) -> Evidence:
        if check.check in {"drift", "ability", "highlight"}:
            return Evidence(check)
        session = self._session
        document = (check.query if check.check == "parity" else check.document) or ""
        with session.reporting_faults():
            traits = session.backend.traits(check.lang)
            require(traits, Trait, "what `traits` returns")
        evidence = Evidence(
            check,
            traits=traits,
            declares_parity=session.backend.settings(check.lang).parity is not None,
            any_word_hits=session.any_word_hits(check.locale or check.lang),
        )
        # Advice never changes a verdict, so a text that cannot be shown stage by stage gets the plain remedy.
        with suppress(ConformanceError):
            index, query = stages_of_sides(session, check, document[:_LONGEST_ANALYSED])
            nearest = check.field or closest_field(check.index_terms, check.query_terms, prefix=check.mode == "prefix")
            field = nearest if nearest in index else next(iter(index))
            is_whole = len(document) <= _LONGEST_ANALYSED
            return evidence._replace(index_side=index[field], query_side=query.get(field, ()), is_whole=is_whole)
        return evidence


def _fixed_wording(cause: Cause, remedies: Remedies) -> re.Pattern[str]:
    """Captures the stretches of a cause's remedies that are the same for every user."""
    texts = [cause.remedy, *(remedy.text for remedy in (*listed_for(cause, remedies), *cause.stage_remedies))]
    stretches = {part for text in texts for part in re.split(r"\{(?:stage|other)\}", text)}
    long_ones = sorted((part for part in stretches if len(part) >= _SHORTEST_FIXED), key=len, reverse=True)
    return re.compile(f"({'|'.join(map(re.escape, long_ones)) or '(?!)'})")


def stages_of_sides(session: "Session", check: Check, document: str) -> list[dict[str | None, list[Stage]]]:
    """For each side and field: the text, the stages, and the terms that the check observed."""
    written = session.document_in(document, check.lang, check.input or None)
    if check.record:
        written = Document.of({name: text[: len(document)] for name, text in check.record.items()}, check.lang)
    sides = []
    for text, name, terms in (
        (written, INDEX_TERMS, check.index_terms),
        (Query(check.query or "", check.locale or check.lang, check.mode), QUERY_TERMS, check.query_terms),
    ):
        prepared, by_field = session.stages(text)
        before = [Stage(TYPED, text.text), *prepared]
        observed = {field: [Stage(name, found)] for field, found in (terms or {}).items()}
        side: dict[str | None, list[Stage]] = {
            field: [*before, *by_field.get(field, ()), *observed.get(field, ())] for field in observed or by_field
        }
        if isinstance(text, Document) and len(text.fields) > 1:
            side = _from_each_fields_text(session, text, side, len(before))
        sides.append(side or {None: before})
    # A side without terms has no fields of its own, and stands beside each of the other's.
    for side, other in (sides, sides[::-1]):
        if None in side and None not in other:
            side |= dict.fromkeys(other, side.pop(None))
    return sides


def _from_each_fields_text(
    session: "Session", record: Document, side: dict[str | None, list[Stage]], text_stages: int
) -> dict[str | None, list[Stage]]:
    """Starts each searched field with the texts that reach it, in place of the whole document's `text_stages`.

    Where the engine shows no fields, the record's stand for them.
    """
    stored = session.store([Document.of({name: text}, record.lang) for name, text in record.fields])
    reached = {
        name: outcome.terms if isinstance(outcome, Stored) and outcome.terms is not None else [name]
        for (name, _), outcome in zip(record.fields, stored, strict=True)
    }
    restarted = {}
    for field in side or reached:
        texts = {name: text for name, text in record.fields if field in reached[name]}
        part = Document.of(texts, record.lang) if texts else record
        prepared, _ = session.stages(part)
        typed = Stage(TYPED, " ".join(text for _, text in part.fields))
        restarted[field] = [typed, *prepared, *side.get(field, [])[text_stages:]]
    return restarted
