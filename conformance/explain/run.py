"""A document and a query as a case of their own: the engine's verdict, and the stages that led there."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from msgspec.structs import replace

from conformance.checks.abilities.highlights import Highlight
from conformance.checks.diagnosis.sides import closest_field
from conformance.checks.diagnosis.stage_diff import TYPED, compare_one_text, compare_two_texts
from conformance.checks.experiments.highlights import highlight_check
from conformance.checks.experiments.naming import experiments_on
from conformance.checks.experiments.pair import Pair
from conformance.config.configuration import Config
from conformance.explain.code_points import named_differences
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError, Location
from conformance.model.explanation import Comparison, Experiment, Explanation, Stage
from conformance.model.result import DECIDED, Check, Result, TargetProblem, verdict_of
from conformance.model.trials import Document, Observation, Refusal, Trial
from conformance.run.abilities import highlights_of
from conformance.run.advice import stages_of_sides
from conformance.run.read_only import without_read_only
from conformance.run.redaction import redacted
from conformance.run.session import Session


def explain(
    config: Config,
    target_names: Sequence[str],
    case: Case,
    input_name: str | None = None,
    fields: Mapping[str, str] | None = None,
    *,
    highlight: bool = False,
) -> Result:
    """The case has one query. Each selected target that serves its language and locale runs it.

    Its text is written to the input of that name, or else the main one, and `fields` stand beside it. With
    `highlight`, a hit must come with its word marked.
    """
    sessions = without_read_only([Session(target) for target in config.targets(target_names)], target_names)
    strangers = [session.target for session in sessions if not session.serves(case)]
    if len(strangers) == len(sessions) or (strangers and target_names):
        wanted = " and ".join(dict.fromkeys((case.lang, case.locale)))
        served = "; ".join(f"{target.name} serves {', '.join(target.languages)}" for target in strangers)
        raise ConformanceError(f"add {wanted} to a target's `languages`: {served}", Location(config.path))
    result = Result(targets=[], checks=[])
    for session in sessions:
        if session.serves(case):
            _add_target(result, session, case, input_name, fields or {}, highlight)
    result.count_losses()
    return redacted(result, [session.target for session in sessions])


def _add_target(
    result: Result, session: Session, case: Case, input_name: str | None, fields: Mapping[str, str], highlight: bool
) -> None:
    name = session.target.name
    try:
        with session.running():
            checks = _checks(session, case, input_name, fields)
            search = next(check for check in checks if check.check in {"recall", "precision"})
            comparisons = [*_of_both_texts(session, search), *_of_one_text(session, checks)]
            experiments = _experiments(session, verdict_of(checks))
            if highlight and search.status == "pass":
                marked, of_highlight = highlight_check(search, partial(_highlights, session, search))
                checks.append(marked)
                experiments += of_highlight
            result.targets.append(session.describe())
    except ConformanceError as error:
        result.targets.append(described := session.describe())
        described.error = str(error)
        result.add_problems(TargetProblem.of_error(name, error))
        return
    if (verdict := verdict_of(checks)).status not in DECIDED:
        result.add_problems(TargetProblem(name, f"the target {name} gave no verdict: {verdict.detail}"))
    result.checks += checks
    result.causes += session.advice(checks)
    result.explanations.append(
        Explanation(
            target=name, comparisons=comparisons, differences=named_differences(search), experiments=experiments
        )
    )


def highlight_checks(session: Session, checks: list[Check]) -> list[Check]:
    """Judges the highlight of each hit among these checks."""
    hits = (check for check in checks if (check.check, check.status) == ("recall", "pass"))
    return [highlight_check(hit, partial(_highlights, session, hit))[0] for hit in hits]


def _experiments(session: Session, check: Check) -> list[Experiment]:
    def observe(trials: Iterable[Trial]) -> dict[Trial, Observation]:
        placed = {t: replace(t, documents=tuple(_placed(session, check, d) for d in t.documents)) for t in trials}
        seen = session.observe(placed.values())
        return {trial: seen[sent] for trial, sent in placed.items()}

    return experiments_on(check, observe) if check.status == "fail" else []


def _highlights(session: Session, check: Check, pairs: Sequence[Pair]) -> list[Highlight]:
    with session.reporting_faults():
        return highlights_of(session.backend, [(_placed(session, check, p.document), p.query) for p in pairs])


def _placed(session: Session, check: Check, document: Document) -> Document:
    """Writes a plain text where the check's own was written."""
    return document if document.fields else session.document_in(document.text, check.lang, check.input or None)


def _checks(session: Session, case: Case, input_name: str | None, fields: Mapping[str, str]) -> list[Check]:
    if not (input_name or fields or case.rival_fields or session.target.since_edition_3):
        return session.check([case], whole=True)
    with session.reporting_faults():
        inputs = session.inputs.of(case.lang)
    chosen = next((found for found in inputs if input_name in {None, found.name}), None)
    if chosen is None:  # It may be a field that is not searched.
        return _checks_of_record(session, case, [input_name or ""], fields)
    if fields or case.rival_fields or not chosen.takes:
        return _checks_of_record(session, case, chosen.subject.fields or [chosen.name or "text"], fields)
    return [replace(check, gated=True) for check in session.check([case], whole=True, in_input=chosen.name)]


def _checks_of_record(session: Session, case: Case, names: Sequence[str], others: Mapping[str, str]) -> list[Check]:
    """Runs the case with its text in the fields of these names, and the other fields beside it."""
    if taken := next((name for name in names if name in others), None):
        raise ConformanceError(f"DOCUMENT is already in `{taken}`, which --field names; give it another with --input")
    record = Document.of(dict.fromkeys(names, case.document) | dict(others), case.lang)
    rivals = case.rival_fields or tuple(tuple((name, rival) for name in names) for rival in case.outranks)
    whole = replace(case, document=record.text, fields=record.fields, rival_fields=rivals)
    for stored in session.store(whole.documents()):
        if isinstance(stored, Refusal) and stored.kind == "unsupported":
            raise ConformanceError(stored.reason)
    return session.check([whole], whole=True)


def _of_both_texts(session: Session, check: Check) -> Iterator[Comparison]:
    """One comparison a field, the one that came nearest to a hit first."""
    index, query = stages_of_sides(session, check, check.document or "")
    nearest = closest_field(check.index_terms, check.query_terms, prefix=check.mode == "prefix")
    fields = list(dict.fromkeys([*index, *query]))
    # The inputs that were left empty say nothing. The fields of another locale may show why it misses.
    if (check.record or check.input) and check.index_terms is not None and not check.locale:
        fields = [field for field in fields if field in check.index_terms]
    for field in sorted(fields, key=lambda field: field != nearest):
        stored = index.get(field, [Stage(TYPED, "" if check.record else check.document or "")])
        comparison = compare_two_texts(stored, query.get(field, [Stage(TYPED, check.query or "")]), field, check)
        if check.record and check.is_hit and comparison.turn == "part":  # Another field has the word.
            comparison.turn, comparison.at = None, 0
        yield comparison


def _of_one_text(session: Session, checks: list[Check]) -> Iterator[Comparison]:
    """Where the sides disagree, the shortest text that shows it."""
    uneven = [check for check in checks if (check.check, check.status) == ("parity", "fail")]
    if uneven:
        check = min(uneven, key=lambda check: len(check.query or ""))
        index, query = stages_of_sides(session, check, check.query or "")
        if check.field and check.field in query:
            parity = session.parity(check.lang).of(check.field)
            yield compare_one_text(index[check.field], query[check.field], check.field, parity)
