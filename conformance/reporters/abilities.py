"""A target's abilities as a small table, since teams seldom know them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from conformance.model.abilities import SEARCHED, AbilityKey, Value, holds
from conformance.model.errors import some_of
from conformance.model.result import TargetResult
from conformance.reporters.document import Block, Line, Row, Table, columns
from conformance.reporters.plurals import counted
from conformance.reporters.spans import Name, Prose, Words, joined
from conformance.reporters.text import plain

_HEADINGS = ("Input", "Any case", "By word", "Prefix", "Typo", "Phrase", "Needs", "Norms", "Highlight", "Boost")
_OF_HIGHLIGHTS = {"highlight", "highlight-offsets", "highlight-ending", "highlight-prefix"}
_MOST_ROWS = 8
_LONGEST_LABEL = 22
# One input's abilities in one language, by their names and what else they are about.
_Values = Mapping[tuple[str, str | None], Value]


def blocks(target: TargetResult) -> list[Block]:
    """Inputs that can do the same share a row, in whichever language."""
    values: dict[tuple[str, str | None], dict[tuple[str, str | None], Value]] = defaultdict(dict)
    for ability in target.abilities:
        values[ability.lang, ability.input][ability.name, ability.other] = ability.value
    cells_of = {
        (lang, name or "text"): _cells(of_input)
        for (lang, name), of_input in values.items()
        if ("any-case", None) in of_input or of_input.get((SEARCHED, None)) is False
    }
    rows: dict[tuple[str, ...], dict[str, None]] = defaultdict(dict)
    rows_of_input = Counter(name for name, _ in {(name, cells) for (_, name), cells in cells_of.items()})
    for (lang, name), cells in cells_of.items():
        rows[cells][f"{name} ({lang})" if rows_of_input[name] > 1 else name] = None
    if not rows:
        return []
    listed = [Row([_label(list(names)), *cells]) for cells, names in rows.items()][:_MOST_ROWS]
    shown = [_HEADINGS, *([plain(cell) for cell in row.cells] for row in listed)]
    widths = [max(map(len, column)) + 2 for column in zip(*shown, strict=True)]
    sentences = " ".join(_of_the_target({ability.key: ability.value for ability in target.abilities}))
    if more := len(rows) - len(listed):
        sentences = f"For {counted(more, 'more row')}, see `abilities` in the JSON result. {sentences}"
    title: Words = ["What ", Name(target.name), " can do"]
    table = Table(columns(*_HEADINGS), listed, widths=widths)
    return [Line(title, "strong"), table, Line(Prose(sentences, 600))]


def _label(names: list[str]) -> Words:
    if len(", ".join(names)) <= _LONGEST_LABEL:
        return joined(map(Name, names), ", ")
    first = names[0] if len(names[0]) < _LONGEST_LABEL else f"{names[0][:10]}…{names[0][-8:]}"
    return [Name(first), f" +{len(names) - 1}" if names[1:] else ""]


def _cells(values: _Values) -> tuple[str, ...]:
    def of(name: str, wording: str = "yes") -> str:
        value = values.get((name, None))
        return wording.format(value) if holds(value) else "no"

    if not values.get((SEARCHED, None), True):
        return ("not found", *[""] * (len(_HEADINGS) - 2))
    needed = values.get(("words-needed", "5"))
    marks = [value for (name, _), value in values.items() if name in _OF_HIGHLIGHTS and value is not None]
    return (
        of("any-case"),
        of("one-word"),
        of("prefix", "{}+"),
        of("one-typo", "{}+"),
        "yes" if values.get(("phrase", None)) or values.get(("quotes", None)) else "no",
        "-" if not needed else {1: "any", 5: "all"}.get(int(needed), "some"),
        of("short-first"),
        "-" if not marks else "yes" if all(marks) else "badly" if any(marks) else "no",
        f"{weight:.2g}" if (weight := values.get(("weight", None))) else "-",
    )


def _of_the_target(abilities: Mapping[AbilityKey, Value]) -> Iterator[str]:
    def tried(name: str) -> list[Value]:
        return [value for key, value in abilities.items() if key.name == name and value is not None]

    def others(name: str) -> Iterable[str]:
        return dict.fromkeys(key.other or "" for key, value in abilities.items() if key.name == name and value)

    if shared := tried("shares-words"):
        how = "may be split between any inputs" if all(shared) else "may be split between some inputs"
        yield f"A query's words {how if any(shared) else 'must all be in one input'}."
    if tried("any-order") and not any(tried("any-order")):
        yield "Words must come in their order."
    if tried("quotes"):
        yield f"Typed quotes {'make a' if any(tried('quotes')) else 'make no'} phrase."
    if not all(tried("no-unrelated-hits")):
        yield "A query that fits nothing still returns documents."
    if filters := list(others("filters-by")):
        yield f"It filters by {some_of(filters)}."
    if any(tried("one-locale")):
        yield "It searches one locale at a time."
