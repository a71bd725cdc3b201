"""Which languages an audit tells apart, and which it probes."""

from collections.abc import Collection

from conformance.languages.tags import ALL, best_match, served_as
from conformance.model.errors import ConformanceError
from conformance.run.session import Session

NO_LOCALE = "und"
_STAND_INS = ("en", "de", "fr", "es", "zh", "ja", "pl", "vi", "uk", "sw")


def audited_as(session: Session, lang: str) -> str | None:
    """The tag whose keys serve a language, so that en-US and en-GB under `en` are one. None if it is not served."""
    if not (served := served_as(lang, session.target.languages)):
        return None
    tag = best_match(served, session.backend.configured)
    return served if tag in {ALL, None} else tag


def probed_languages(session: Session, in_corpus: Collection[str]) -> tuple[list[str], list[str]]:
    """The target's own languages, and those that stand in for any other: sharing takes two."""
    named = session.target.languages if in_corpus else session.backend.configured
    served = sorted({*named} - {ALL, NO_LOCALE} | {*in_corpus})
    session.calibrate(served)
    is_open = ALL in session.target.languages
    wanted = 2 if is_open and not in_corpus else 2 - len(served)
    stand_ins: list[str] = []
    faults = []
    for lang in _STAND_INS:
        if len(stand_ins) >= wanted:
            break
        if any(best_match(tag, {lang}) for tag in [*served, *session.backend.configured]):
            continue
        try:
            # With other keys than the only language's, it would be a layout that the target does not describe.
            if is_open or (served and session.backend.settings(lang) == session.backend.settings(served[0])):
                session.calibrate([lang])
                stand_ins.append(lang)
        except ConformanceError as error:  # `{lang}` may lead to no field in this language.
            faults.append(error)
    if faults and not (served or stand_ins):
        raise faults[0]
    return served, stand_ins
