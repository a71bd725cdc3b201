"""A field's `parity` failures as one finding, where they are all one kind of expansion."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from conformance.config.environment import escaped
from conformance.config.yaml_file import yaml_line
from conformance.model.errors import some_of
from conformance.model.parity import Parity, sides_agree
from conformance.model.result import DECIDED, FAILING, Check, Declaration, Result, TargetResult
from conformance.reporters import text
from conformance.reporters.document import Block, Line
from conformance.reporters.spans import Name, Quoted, Styled, Words
from conformance.reporters.writers import plain as plain_text

_SIDES: dict[Parity, tuple[str, str]] = {"index-expands": ("index", "query"), "query-expands": ("query", "index")}


class Expansion(NamedTuple):
    """`keys` declare all the expansions of these `languages`, and keep what was declared. None means the target."""

    target: TargetResult
    field: str
    parity: Parity
    checks: list[Check]
    languages: list[str] | None
    keys: list[str]

    @property
    def title(self) -> Words:
        return [Styled(self.parity, "strong"), " on ", Name(self.target.name)]

    @property
    def summary(self) -> str:
        more, fewer = _SIDES[self.parity]
        return (
            f"In all {len(self.checks):,} parity failures of the field {text.quoted(self.field)}, "
            f"the {more} has every term of the {fewer}, and more."
        )

    @property
    def example(self) -> list[Words]:
        first = self.checks[0]
        lines: list[Words] = [["text:  ", Quoted(first.query or "")]]
        for side, terms in {"index": first.index_terms or {}, "query": first.query_terms or {}}.items():
            lines.append([f"{side}: ", text.terms_words({self.field: terms.get(self.field, [])})])
        return lines

    @property
    def advice(self) -> str:
        place = f"the target {text.quoted(self.target.name)}"
        if self.languages:
            place = f"{text.visible(', '.join(self.languages))} in the languages of {place}"
        return f"If that is on purpose, paste this under {place}, in place of any parity and reason there:"

    @property
    def details(self) -> list[Block]:
        example = [Line(line, indent=1) for line in self.example]
        return [Line(self.summary), *example, Line(self.advice), *(Line(Name(key), indent=2) for key in self.keys)]

    @property
    def report(self) -> str:
        return plain_text.write(self.details)


def fold(result: Result) -> tuple[list[Expansion], Result]:
    """The expansions that turn the gate red, and the result without their checks."""
    red = {check.target for check in result.checks if check.check == "parity" and check.status == "fail"}
    found = []
    for target in (target for target in result.targets if target.name in red):
        declared = {lang: number for number, declaration in enumerate(target.parity) for lang in declaration.languages}
        groups: dict[int | None, list[Check]] = defaultdict(list)
        for check in result.checks:
            if check.target == target.name and check.document is not None:
                groups[declared.get(check.lang)].append(check)
        for number, checks in groups.items():
            languages = sorted({check.lang for check in checks}) if len(groups) > 1 else None
            found += _expansions(target, None if number is None else target.parity[number], checks, languages)
    folded = {id(check) for expansion in found for check in expansion.checks}
    return found, replace(result, checks=[c for c in result.checks if id(c) not in folded]) if found else result


def _expansions(
    target: TargetResult, declared: Declaration | None, checks: list[Check], languages: list[str] | None
) -> list[Expansion]:
    by_field: dict[str, list[Check]] = defaultdict(list)
    for check in checks:
        if check.check == "parity" and check.field is not None and check.status in DECIDED:
            by_field[check.field].append(check)
    unfound = {(check.lang, check.query) for check in checks if check.check == "self" and check.status in FAILING}
    found: dict[str, tuple[Parity, list[Check]]] = {}
    for field, of_field in by_field.items():
        failing = sorted((check for check in of_field if check.status in FAILING), key=lambda check: not check.blocks)
        if len(failing) < 2 or not failing[0].blocks:
            continue
        parity = next((parity for parity in _SIDES if all(_agrees(check, field, parity) for check in of_field)), None)
        # Extra query terms that keep a text from finding itself are required ones, as when only the index drops words.
        if parity == "query-expands" and any((check.lang, check.query) in unfound for check in failing):
            continue
        if parity:
            found[field] = parity, failing
    before = declared.parity if declared else {}
    parities = dict(before) if isinstance(before, dict) else dict.fromkeys(by_field, before)
    parities |= {field: parity for field, (parity, _) in found.items()}
    reasons = [declared.reason] if declared and declared.reason else []
    for kind, (side, _) in _SIDES.items():
        if fields := [field for field, (parity, _) in found.items() if parity == kind]:
            reasons.append(f"the {side} side adds terms in {some_of(fields)}")
    keys = [f"parity: {yaml_line(parities)}", f"reason: {yaml_line(escaped('; '.join(reasons)))}"]
    return [
        Expansion(target, field, *of_field, languages, list(map(text.visible, keys)))
        for field, of_field in found.items()
    ]


def _agrees(check: Check, field: str, parity: Parity) -> bool:
    """Whether the check would pass under that declaration, which excuses no empty side."""
    if check.index_terms is None or check.query_terms is None:
        return False
    return sides_agree(check.index_terms.get(field, []), check.query_terms.get(field, []), parity)
