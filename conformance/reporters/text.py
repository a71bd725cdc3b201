"""Wording that every report shares, and users' text made safe to show."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple
from unicodedata import category, is_normalized

from conformance.model.cases import in_one_line
from conformance.model.result import FAILING, CauseAdvice, Check, Result, TargetResult
from conformance.model.trials import TermsByField
from conformance.model.verdict_causes import UNKNOWN
from conformance.reporters.spans import Excerpt, Name, Pasted, Prose, Quoted, Styled, Tone, Words, first_of, joined

LOSS_CAVEAT = "Recall loss is the share of these cases' queries that miss. It does not describe production traffic."
STATUS_WORDS = {
    "pass": "passed",
    "fail": "failed",
    "known": "known",
    "fixed": "fixed",
    "error": "errors",
    "unsupported": "unsupported",
}
_LONGEST_QUOTATION = 120
_MOST_INPUTS = 4
# Letters and marks that Python calls printable, though they draw nothing.
_BLANK = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")
# Controls but the tab, line separators, and what reorders the text around it.
_ACTS = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


def code_point(character: str) -> str:
    return f"U+{ord(character):04X}"


def is_invisible(character: str) -> bool:
    return not character.isprintable() or bool(_BLANK.match(character))


def visible(text: str, limit: int | None = None) -> str:
    """One line in which nothing hides or acts: controls, invisible and decomposed marks become `⟨U+XXXX⟩`."""
    if limit and len(text) > limit:
        text = text[: limit - 1] + "…"
    decomposed = not is_normalized("NFC", text)
    if decomposed or not text.isprintable() or _BLANK.search(text):
        text = "".join(f"⟨{code_point(c)}⟩" if is_invisible(c) or (decomposed and _composes(c)) else c for c in text)
    return _without_commands(text)


def _without_commands(text: str) -> str:
    if "::" not in text and "##" not in text:
        return text
    # CI runners read these in a log as commands.
    return re.sub(r"^(\s*):(?=:)", r"\1⟨U+003A⟩", re.sub(r"##(?=(vso)?\[)", "#⟨U+0023⟩", text))


def _composes(character: str) -> bool:
    return category(character) == "Mn" and not _RIGHT_TO_LEFT.match(character)


def quoted(text: str, limit: int = _LONGEST_QUOTATION) -> str:
    return f'"{visible(text, limit)}"'


def runs(words: Words, limit: int | None = None, tone: Tone | None = None) -> Iterator[tuple[str, Tone | None]]:
    """Gives each piece of a line, made visible, with its tone. `limit` cuts the names that have no limit."""
    match words:
        case str():
            yield visible(words), tone
        case Name():
            yield visible(words.text, words.limit or limit), tone
        case Prose():
            yield visible(words.text, words.limit), tone
        case Pasted():
            yield _without_commands(_ACTS.sub(lambda found: f"⟨{code_point(found[0])}⟩", words.text)), tone
        case Quoted():
            yield quoted(words.text, words.limit or _LONGEST_QUOTATION), tone
        case Excerpt():
            yield from runs([Name(words.document), ": ", Name(words.text)], limit, tone)
        case Styled():
            yield from runs(words.words, limit, words.tone or tone)
        case _:
            for part in words:
                yield from runs(part, limit, tone)


def plain(words: Words, limit: int | None = None) -> str:
    return "".join(shown for shown, _ in runs(words, limit))


def part_of(shown: int, total: int) -> str:
    return f"{shown:,} of {total:,}" if shown < total else f"{total:,}"


def fine_percent(share: float) -> str:
    """A decimal place, since a limit or an interval may be narrower than one per cent."""
    return "<0.1%" if 0 < share < 0.001 else ">99.9%" if 0.999 < share < 1 else f"{share:.1%}".replace(".0%", "%")


def percent(share: float | None) -> str:
    """Never rounds a loss to nothing, or a partial one to everything."""
    if share is None:
        return "-"
    return "<1%" if 0 < share < 0.01 else ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def terms_words(terms: TermsByField | None, most: int = 16) -> Words:
    if terms is None:
        return "not shown by the engine"

    def listed(field_terms: list[str]) -> Words:
        if not field_terms:
            return "(no terms)"
        more = f" (+{len(field_terms) - most} more)" if len(field_terms) > most else ""
        return [joined((Quoted(term, 60) for term in field_terms[:most]), " "), more]

    if len(terms) == 1:
        return listed(*terms.values())
    return joined(([Name(field), ": ", listed(terms[field])] for field in terms), "; ") or "(no terms)"


def finding(check: Check) -> str:
    return plain(finding_words(check))


def finding_words(check: Check) -> Words:
    """Says in one sentence what a check that did not simply pass has shown."""
    is_named = check.input and check.has_input_to_name and not check.record  # A whole document shows its fields.
    return [_sentence(check), [" (", _inputs_words(check), ")"] if is_named else ""]


def _inputs_words(check: Check) -> Words:
    return ["in ", first_of([Name(name, 60) for name in check.every_input], _MOST_INPUTS)]


def document_of(check: Check) -> str:
    return in_one_line(tuple(check.record.items())) if check.record else check.document or ""


def _sentence(check: Check) -> Words:
    query, document = Quoted(check.query or ""), Quoted(document_of(check))
    if check.check == "ability":
        return Prose(check.detail or "the ability holds", 600)
    if check.document is None and check.query is None:
        return f"the baseline lists every {check.check} check as unsupported, which no longer holds"
    if check.document is None:
        return [f"the baseline lists a {check.check} check of ", query, " that no longer exists"]
    if check.status == "fixed":
        return [query, " now passes, and is still in the baseline"]
    if check.status in {"error", "unsupported"}:
        return [query, ": ", Prose(check.detail or "no usable answer came", 600)]
    detail: Words = [": ", Prose(check.detail, 600)] if check.detail else ""
    if check.is_refused_definition:  # Its texts are a probe that was never asked.
        return ["the engine refused the definition", detail]
    names_field = check.field and len(check.index_terms or ()) > 1
    in_field: Words = [" in the field ", Name(check.field or "")] if names_field else ""
    in_mode = "" if check.mode == "all" else f" as a {check.mode}"
    sentences: dict[str, Words] = {
        "parity": ["the two sides analyse ", query, " differently", in_field],
        "self": [query, " does not find itself"],
        "recall": [query, f"{in_mode} does not find ", document],
        "precision": [query, f"{in_mode} wrongly finds ", document],
        "ranking": [query, f"{in_mode} does not rank ", document, " above ", Quoted(check.rival or "")],
        "highlight": [query, " is not marked in ", document],
        "drift": [query, " is no longer indexed as it was", in_field],
    }
    locale: Words = [", in the locale ", Name(check.locale)] if check.locale else ""
    return [sentences[check.check], locale, detail]


def evidence(check: Check) -> list[tuple[str, Words]]:
    """Gives the observed terms, as labelled lines."""
    if check.document is None or check.status not in {"fail", "known"}:
        return []
    if check.check == "drift":
        return [("recorded", terms_words(check.recorded_terms)), ("today", terms_words(check.index_terms))]
    if check.index_terms is None and check.query_terms is None:
        return []
    lines = [("index", terms_words(check.index_terms)), ("query", terms_words(check.query_terms))]
    return [*lines, ("rival", terms_words(check.rival_terms))] if check.rival_terms else lines


def status_counts(checks: Iterable[Check]) -> str:
    counts = Counter(
        "required" if check.required else "ungated" if check.status == "fail" and not check.gated else check.status
        for check in checks
    )
    words = STATUS_WORDS | {"required": "unsupported and not in the baseline", "ungated": "failed but not gated"}
    return ", ".join(f"{counts[status]:,} {word}" for status, word in words.items() if counts[status]) or "no checks"


def headline_counts(checks: Iterable[Check]) -> str:
    return counts_after(check for check in checks if check.is_in_headline)


def counts_after(checks: Iterable[Check]) -> str:
    """The counts as the end of a line, or nothing where there are no checks."""
    listed = list(checks)
    return f": {status_counts(listed)}" if listed else ""


def target_notes(target: TargetResult) -> list[str]:
    """What a reader must know to weigh a target's figures."""
    notes = list(target.notes)
    if target.query_terms_from == "derived":
        notes.append("Query terms are derived, since the engine cannot show them.")
    for declared in target.parity:
        parity = declared.parity
        how = parity if isinstance(parity, str) else ", ".join(f"{field} {value}" for field, value in parity.items())
        where = ", ".join(declared.languages) if len(declared.languages) < 9 else f"{len(declared.languages)} languages"
        notes.append(f"Parity is {how} in {where}: {declared.reason}")
    notes += [f"Ignored {item.glob} ({item.cases:,} cases): {item.reason}" for item in target.ignored]
    return notes


class RankedCause(NamedTuple):
    """`lost` counts failing recall checks and `other` the rest. `advice` has an entry for each target."""

    cause: str
    lost: int
    other: int
    explanation: str | None
    advice: list[CauseAdvice]


def ranked_causes(result: Result) -> list[RankedCause]:
    """Causes by the recall checks that they cost the main input, then by their other failures. Known failures count."""
    failures = [check for check in result.checks if check.status in FAILING]
    counts = Counter((check.cause or UNKNOWN, check.check == "recall" and not check.is_secondary) for check in failures)
    ranked = []
    for cause in {cause for cause, _ in counts}:
        advice = [item for item in result.causes if item.cause == cause]
        explanation = advice[0].explanation if advice else None
        ranked.append(RankedCause(cause, counts[cause, True], counts[cause, False], explanation, advice))
    return sorted(ranked, key=lambda item: (-item.lost, -item.other, item.cause))
