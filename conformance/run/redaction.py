"""Takes the secrets out of a result, at the one point where it leaves the run."""

import os
from collections.abc import Iterable
from functools import cache

from conformance.config.environment import Environment
from conformance.config.targets import Target
from conformance.model.caveats import Caveat
from conformance.model.explanation import Stage
from conformance.model.result import Check, Result
from conformance.model.trials import TermsByField


def redacted(result: Result, targets: Iterable[Target]) -> Result:
    """Clears what an engine, a configuration or the application's code may have said. A case's own text stays."""
    secrets = Environment()
    for target in targets:
        secrets.add(target.environment)
    secrets.keep_secrets_among(os.environ)
    if not secrets.has_secrets:
        return result
    clear = cache(secrets.redact)
    tokens = secrets.redact_terms
    shared: dict[int, tuple[TermsByField, TermsByField]] = {}  # A case's checks share their equal terms.

    def terms(by_field: TermsByField | None, check: Check) -> TermsByField | None:
        if by_field and id(by_field) not in shared:
            shared[id(by_field)] = by_field, {f: tokens(listed, _texts([check])) for f, listed in by_field.items()}
        return by_field and shared[id(by_field)][1]

    result.problems = list(map(clear, result.problems))
    result.notices = list(map(clear, result.notices))
    for dead in (language.dead for language in result.corpus_languages if language.dead):
        dead.error = dead.error and clear(dead.error)
    for found in result.target_problems or ():
        found.problem = clear(found.problem)
    for described in result.targets:
        described.engine_version, described.error, described.skipped = (
            t and clear(t) for t in (described.engine_version, described.error, described.skipped)
        )
        described.details = {key: clear(value) for key, value in described.details.items()}
        described.notes = list(map(clear, described.notes))
        if described.caveats:
            described.caveats = [Caveat(clear(caveat.what), clear(caveat.real_test)) for caveat in described.caveats]
    for diff in result.diff:
        diff.redact(clear, tokens)
    for cause in (cause for log in result.traffic for cause in log.causes):
        cause.remedy = cause.remedy and clear(cause.remedy)
    for audit in result.audit:
        audit.notes = list(map(clear, audit.notes))
    for check in result.checks:
        if check.error_source:
            check.error_source = clear(check.error_source)
        check.detail = check.detail and clear(check.detail)
        check.index_terms, check.query_terms = terms(check.index_terms, check), terms(check.query_terms, check)
        check.rival_terms, check.recorded_terms = terms(check.rival_terms, check), terms(check.recorded_terms, check)
    for explanation in result.explanations:
        texts = _texts(result.checks)
        for comparison in explanation.comparisons:
            for step in comparison.steps:
                step.index, step.query = (
                    stage
                    and Stage(
                        clear(stage.name),
                        clear(stage.output) if isinstance(stage.output, str) else tokens(stage.output, texts),
                    )
                    for stage in (step.index, step.query)
                )
        for difference in explanation.differences:
            [difference.text] = tokens([difference.text], texts)
    return result


def _texts(checks: Iterable[Check]) -> str:
    return " ".join(text for check in checks for text in (check.document, check.query, check.rival) if text)
