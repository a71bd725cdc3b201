"""A document and a query as a case of their own: the engine's verdict, and the stages that led there."""

from collections.abc import Iterator, Sequence

from conformance.checks.diagnosis.sides import closest_field
from conformance.checks.diagnosis.stage_diff import TYPED, compare_one_text, compare_two_texts
from conformance.config.configuration import Config
from conformance.explain.code_points import named_differences
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError, Location
from conformance.model.explanation import Comparison, Explanation, Stage
from conformance.model.result import DECIDED, Check, Result, TargetProblem
from conformance.run.advice import stages_of_sides
from conformance.run.redaction import redacted
from conformance.run.session import Session


def explain(config: Config, target_names: Sequence[str], case: Case) -> Result:
    """The case has one query. Each selected target that serves its language and locale runs it."""
    sessions = [Session(target) for target in config.targets(target_names)]
    strangers = [session.target for session in sessions if not session.serves(case)]
    if len(strangers) == len(sessions) or (strangers and target_names):
        wanted = " and ".join(dict.fromkeys((case.lang, case.locale)))
        served = "; ".join(f"{target.name} serves {', '.join(target.languages)}" for target in strangers)
        raise ConformanceError(f"add {wanted} to a target's `languages`: {served}", Location(config.path))
    result = Result(targets=[], checks=[])
    for session in sessions:
        if session.serves(case):
            _add_target(result, session, case)
    result.count_losses()
    return redacted(result, [session.target for session in sessions])


def _add_target(result: Result, session: Session, case: Case) -> None:
    name = session.target.name
    try:
        with session.running():
            checks = session.check([case], whole=True)
            verdict = next(check for check in checks if check.check in {"recall", "precision"})
            comparisons = [*_of_both_texts(session, verdict), *_of_one_text(session, checks)]
            result.targets.append(session.describe())
    except ConformanceError as error:
        result.targets.append(described := session.describe())
        described.error = str(error)
        result.add_problems(TargetProblem.of_error(name, error))
        return
    if verdict.status not in DECIDED:
        result.add_problems(TargetProblem(name, f"the target {name} gave no verdict: {verdict.detail}"))
    result.checks += checks
    result.causes += session.advice(checks)
    result.explanations.append(
        Explanation(target=name, comparisons=comparisons, differences=named_differences(verdict))
    )


def _of_both_texts(session: Session, check: Check) -> Iterator[Comparison]:
    """One comparison a field, the one that came nearest to a hit first."""
    index, query = stages_of_sides(session, check, check.document or "")
    nearest = closest_field(check.index_terms, check.query_terms, prefix=check.mode == "prefix")
    for field in sorted(dict.fromkeys([*index, *query]), key=lambda field: field != nearest):
        typed = [Stage(TYPED, check.document or "")], [Stage(TYPED, check.query or "")]
        yield compare_two_texts(index.get(field, typed[0]), query.get(field, typed[1]), field, check)


def _of_one_text(session: Session, checks: list[Check]) -> Iterator[Comparison]:
    """Where the sides disagree, the shortest text that shows it."""
    uneven = [check for check in checks if (check.check, check.status) == ("parity", "fail")]
    if uneven:
        check = min(uneven, key=lambda check: len(check.query or ""))
        index, query = stages_of_sides(session, check, check.query or "")
        if check.field and check.field in query:
            parity = session.parity(check.lang).of(check.field)
            yield compare_one_text(index[check.field], query[check.field], check.field, parity)
