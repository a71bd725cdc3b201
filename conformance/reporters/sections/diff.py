"""The wording and tables of `diff`, as every report shows them."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from conformance.model.diff import CaseFinding, Diff, LossKind, Metric, QueryChange, WordChangeKind
from conformance.model.result import Result
from conformance.reporters.document import (
    Alarm,
    Appendix,
    Block,
    Caption,
    Column,
    Fact,
    Fold,
    Gap,
    Heading,
    Note,
    Row,
    Section,
    Table,
    Test,
    columns,
    limit_test,
)
from conformance.reporters.plurals import counted
from conformance.reporters.spans import Excerpt, Name, Prose, Quoted, Words, first_of, joined, names
from conformance.reporters.text import part_of

TITLE = "The change"
ROWS = 5
CASES_LISTED = 40
_FEWEST_TIMED = 1_000
METRICS = {"zero_results": "Searches that find nothing", "mrr": "MRR@10", "recall": "Recall@10"}
COSTS = {"index_size": "index size", "index_time": "indexing time", "query_time": "query time"}
LOSSES: dict[LossKind, str] = {
    "cases": "of the cases' queries found their document and no longer do",
    "searches": "of the searches found something and now find nothing, or a fifth as much at most",
    "clicks": "of the clicked documents, net, left the first ten",
    "documents": "of the documents, net, are newly refused by the engine",
}
# The title of each kind's table, and the heading of its last column.
_WORDS: dict[WordChangeKind, tuple[str, str | None]] = {
    "merged": ("Words newly merged", "Now also finds"),
    "separated": ("Words no longer merged", "No longer finds"),
    "split": ("Words newly split", "Terms"),
    "dropped": ("Words newly dropped", None),
    "restored": ("Words no longer dropped", None),
}


class Changes(NamedTuple):
    """A table whose rows are the first of `total`. A reviewer must see one that `warns`."""

    title: str
    table: Table
    total: int
    warns: bool = False

    @property
    def caption(self) -> str:
        return f"{self.title} ({part_of(len(self.table.rows), self.total)})"

    @property
    def blocks(self) -> list[Block]:
        return [Caption(self.caption, self.warns), self.table]


def section(result: Result) -> Section:
    over: list[Words] = [["On ", Name(diff.target), f", {said}."] for diff in result.diff for said in over_limit(diff)]
    return Section(
        name="diff",
        title=TITLE,
        body=[block for diff in result.diff for block in _blocks(diff)],
        tests=[test for diff in result.diff for test in _tests(diff)],
        alarm=Alarm("The change loses more than --max-loss", over),
        leads=True,
    )


def _blocks(diff: Diff) -> list[Block]:
    """Only what got worse is unfolded."""
    listed = list(tables(diff, ROWS))
    shown = [block for changes in listed if changes.warns for block in changes.blocks]
    folded = [block for changes in listed if not changes.warns for block in changes.blocks]
    folded += [*case_lists(diff, ROWS), *(Note(Prose(note, 1_000)) for note in diff.notes)]
    if folded:
        shown.append(Fold("Other changes and notes", folded))
    return [Heading([title(diff), f": {gist(diff)}"]), *facts(diff), Appendix(["On ", Name(diff.target)], shown), Gap()]


def _tests(diff: Diff) -> Iterator[Test]:
    """Gives a test that holds the report, and one for each share that `--max-loss` limits."""
    report, has_limit = _blocks(diff), diff.max_loss is not None
    yield Test(diff.target, "diff", details=report)
    for kind in diff.lost:
        is_over = kind in diff.over_limit
        yield limit_test(diff.target, f"diff/{kind}", loss(diff, kind), report, has_limit=has_limit, is_over=is_over)


def title(diff: Diff) -> Words:
    namesake: Words = "" if diff.before_target == diff.target else [Name(diff.before_target), " in "]
    return [Name(diff.target), " against ", namesake, Name(diff.before)]


def gist(diff: Diff) -> str:
    """It has none of the user's text."""
    if not diff.has_changed:
        return "not fully compared" if diff.not_compared else "no change"
    parts = [{True: "reindex needed", False: "no reindex needed", None: "a reindex may be needed"}[diff.reindex]]
    if diff.cases.compared:
        parts.append(f"{counted(len(diff.cases.broken), 'case')} broke, {len(diff.cases.fixed):,} fixed")
    if diff.abilities_lost:
        parts.append(f"{counted(len(diff.abilities_lost), 'ability')} lost")
    if diff.cases.loss_before is not None:
        parts.append(f"recall loss {share(diff.cases.loss_before)} → {share(diff.cases.loss_after)}")
    if (mrr := diff.metrics.get("mrr")) and mrr.is_clear:
        parts.append(f"MRR {mrr.before:.3f} → {mrr.after:.3f}")
    if floods := len(groups(diff)["flood"]):
        parts.append(f"{counted(floods, 'search')} flooded")
    if fewer := len(groups(diff)["lose"]):
        parts.append(f"{counted(fewer, 'search')} lost hits")
    if diff.lost.get("searches"):
        parts.append(f"{share(diff.lost['searches'])} of searches newly find little or nothing")
    if diff.lost.get("clicks"):
        parts.append(f"{share(diff.lost['clicks'])} of clicks lost")
    if diff.lost.get("documents"):
        parts.append(f"{share(diff.lost['documents'])} of documents newly refused")
    return "; ".join(parts)


def over_limit(diff: Diff) -> list[str]:
    return [f"{loss(diff, kind)}, which is over --max-loss {share(diff.max_loss)}" for kind in diff.over_limit]


def loss(diff: Diff, kind: LossKind) -> str:
    said = f"{share(diff.lost[kind])} {LOSSES[kind]}"
    return f"{said} (in {diff.input_losing_most[:60]})" if kind == "cases" and diff.input_losing_most else said


def facts(diff: Diff) -> Iterator[Fact]:
    yield from (Fact("Over the limit", f"{said}.", True) for said in over_limit(diff))
    for kind, lost in diff.lost.items():
        if lost and kind not in diff.over_limit:
            yield Fact("Lost", f"{loss(diff, kind)}.", True)
    if diff.not_compared:
        files = first_of([Quoted(name) for name in diff.not_compared], 5)
        yield Fact(
            "Not compared", ["Both sides read today's ", files, ". What follows leaves out any change there."], True
        )
    yield Fact("Reindex", _reindex(diff), bool(diff.reindex))
    cases = diff.cases
    if cases.compared:
        said = f"{len(cases.broken):,} broke and {len(cases.fixed):,} fixed, of {cases.compared:,}."
        if cases.loss_before is not None:
            said += f" Recall loss on them: {share(cases.loss_before)} → {share(cases.loss_after)}."
        yield Fact("Cases", said, bool(cases.broken))
    if diff.abilities_lost or diff.abilities_gained:
        said = f"{len(diff.abilities_lost):,} lost and {len(diff.abilities_gained):,} gained."
        yield Fact("Abilities", said, bool(diff.abilities_lost))
    if diff.searches:
        flood, lose, gain = map(len, groups(diff).values())
        source = "drawn from" if diff.drawn else "on"
        said = f"{gain + flood:,} gain hits, {lose:,} lose hits and {diff.reordered:,} only change their first ten, "
        yield Fact("Searches", f"{said}of {diff.searches:,} {source} {counted(diff.documents, 'document')}.")
        if flood:
            first = groups(diff)["flood"][0]
            said = f" jumps from {first.before:,} to {first.after:,} documents"
            more = f", and {flood - 1:,} more like it" if flood > 1 else ""
            yield Fact("Floods", [Quoted(first.query), f"{said}{more}. Such a jump is usually junk."], True)
    for name, metric in diff.metrics.items():
        is_worse = metric.low > 0 if name == "zero_results" else metric.high < 0
        said = f"{value(name, metric.before)} → {value(name, metric.after)}: {judgement(name, metric)}"
        yield Fact(METRICS.get(name) or Quoted(name), f"{said}.", is_worse)
    if ratios := cost(diff):
        said = ", ".join(f"{name} ×{ratio:.2f}" for name, ratio in ratios.items())
        rough = " On so few documents, these say little." * (diff.documents < _FEWEST_TIMED)
        yield Fact("Cost", f"{said}, from one run.{rough}")
    if len(set(diff.engines)) > 1:
        yield Fact("Engine", joined(map(Quoted, diff.engines), " → "))
    if diff.languages_added:
        yield Fact("New languages", [joined(map(Quoted, diff.languages_added)), ", whose cases were not compared."])
    if diff.max_loss is not None and not diff.blocks:
        yield Fact("Limit", f"within --max-loss {share(diff.max_loss)}.")


def _reindex(diff: Diff) -> Words:
    if diff.reindex is None:
        return "unknown, since the two sides show no terms to compare."
    if not diff.reindex:
        return f"not needed: all {diff.texts:,} texts that were compared are indexed as before."
    if not (example := diff.reindexed):
        return "needed."
    differing = (name for name, terms in example.after.items() if sorted(terms) != sorted(example.before.get(name, ())))
    field = next(differing, None) or next(iter(example.after), "")
    was, now = (
        Quoted(" ".join(terms[field])) if terms.get(field) else "nothing" for terms in (example.before, example.after)
    )
    where: Words = [" in the field ", Quoted(field)] if len(example.before | example.after) > 1 else ""
    count = f"needed: {diff.texts_changed:,} of {diff.texts:,} texts are indexed differently. "
    return [count, Quoted(example.text), " was ", was, " and is ", now, where, "."]


def judgement(name: str, metric: Metric) -> str:
    if metric.low == metric.high == 0:
        return "no change"
    is_better = (metric.after < metric.before) == (name == "zero_results")
    word = ("better" if is_better else "worse") if metric.is_clear else "no clear difference"
    low, high = (f"{end * 100:+.1f}" if name == "zero_results" else f"{end:+.3f}" for end in (metric.low, metric.high))
    return f"{word} (95% interval {low} to {high}{' points' * (name == 'zero_results')})"


def value(name: str, figure: float) -> str:
    return share(figure) if name == "zero_results" else f"{figure:.3f}"


def share(part: float | None) -> str:
    if part is None:
        return "-"
    return "0%" if not part else "under 0.1%" if part < 0.0005 else f"{part:.1%}".replace(".0%", "%")


def cost(diff: Diff) -> dict[str, float]:
    return {label: ratio for name, label in COSTS.items() if (ratio := getattr(diff.cost, name)) is not None}


def groups(diff: Diff) -> dict[str, list[QueryChange]]:
    return {
        "flood": [change for change in diff.queries if change.flood],
        "lose": [change for change in diff.queries if change.after < change.before],
        "gain": [change for change in diff.queries if change.after > change.before and not change.flood],
    }


def distinct(changes: Sequence[QueryChange]) -> list[QueryChange]:
    """Without those that repeat an earlier one in another case."""
    first: dict[tuple[str, int, int], QueryChange] = {}
    for change in changes:
        first.setdefault((change.query.lower(), change.before, change.after), change)
    return list(first.values())


def case_lists(diff: Diff, shown: int) -> Iterator[Fact]:
    """The cases that no table has: the broken ones past the first `shown`, and the fixed ones."""
    in_table = {item.case for item in (*diff.cases.findings[:shown], *diff.abilities_lost[:shown])}
    others = [case for case in diff.cases.broken if case not in in_table]
    for label, cases in (("Other cases that broke", others), ("Cases that were fixed", diff.cases.fixed)):
        if cases:
            yield Fact(label, first_of([Name(case) for case in cases], CASES_LISTED))


def tables(diff: Diff, most: int) -> Iterator[Changes]:
    """What got worse comes first."""
    if diff.abilities_lost:
        yield _ability_table("Abilities that were lost", diff.abilities_lost, most)._replace(warns=True)
    if broken := {*diff.cases.broken} - {lost.case for lost in diff.abilities_lost}:
        rows = [
            Row([Name(item.case), Name(item.finding), Name(item.cause or "-")]) for item in diff.cases.findings[:most]
        ]
        table = Table([Column("Case", is_pasted=True), *columns("Finding", "Cause")], rows)
        yield Changes("Cases that broke", table, len(broken), True)
    titles = {
        "flood": "Searches flooded with hits",
        "lose": "Searches that lose most",
        "gain": "Searches that gain most",
    }
    for kind, changes in groups(diff).items():
        if changes:
            header = ["Search", *["Made"] * (not diff.drawn), "Hits", "Such as"]
            rows = [_search_row(change, diff.drawn) for change in distinct(changes)[:most]]
            yield Changes(titles[kind], Table(columns(*header), rows), len(changes), kind != "gain")
    if diff.abilities_gained:
        yield _ability_table("Abilities that were gained", diff.abilities_gained, most)
    for change, (heading, last) in _WORDS.items():
        if words := [word for word in diff.words if word.change == change][:most]:
            header = ["Word", "Occurs", *filter(None, [last])]
            cells: list[list[Words]] = [[Name(word.word), f"{word.count:,}", names(word.others)] for word in words]
            table = Table(columns(*header), [Row(row[: len(header)]) for row in cells])
            yield Changes(heading, table, diff.word_counts.get(change, len(words)))


def _ability_table(heading: str, changes: Sequence[CaseFinding], most: int) -> Changes:
    rows = [Row([Name(change.case), Name(change.finding)]) for change in changes[:most]]
    return Changes(heading, Table([Column("Ability", is_pasted=True), Column("Finding")], rows), len(changes))


def _search_row(change: QueryChange, drawn: bool) -> Row:
    example: Words = "-"
    if change.document and change.excerpt:
        example = Excerpt(change.document, change.excerpt)
    elif either := change.document or change.excerpt:
        example = Name(either)
    made = [] if drawn else [f"{change.count:,}"]
    return Row([Name(change.query), *made, f"{change.before:,} → {change.after:,}", example])
