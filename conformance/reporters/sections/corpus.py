"""The wording and tables of `measure`, as every report shows them."""

from collections.abc import Iterator
from typing import NamedTuple

from conformance.model.files import CONFIG_FILE
from conformance.model.measurement import CorpusLanguage, CorpusLoss, LostWord
from conformance.model.result import Result
from conformance.model.shell import command_line
from conformance.model.verdict_causes import UNKNOWN
from conformance.reporters.document import (
    Alarm,
    Block,
    Column,
    Fact,
    Gap,
    Heading,
    Legend,
    Line,
    Row,
    Section,
    Table,
    Test,
    limit_test,
)
from conformance.reporters.failures import remedy_line
from conformance.reporters.plurals import counted
from conformance.reporters.sections import deployed
from conformance.reporters.spans import Name, Prose, Styled, Words, names
from conformance.reporters.text import fine_percent, percent
from conformance.reporters.typings import by_cost, remedy_of, typing

TITLE = "Your documents"
RETYPING = "Retyping"
_FIGURES = ["Loss", "95% interval", "Sampled", "Stop words", "Touches"]
LEGEND = (
    "Loss is the share of the retyped words that no longer find their document. Touches is the share of all words "
    "that the retyping changes. Stop words were drawn too, and are counted apart."
)
RARE_WORDS = "A search that is only read is asked for words that few documents hold, so that all their hits are seen."
ESTIMATES = "A retyping marked * is an estimate: it rests on this project's dictionary or segmenter."


class Measured(NamedTuple):
    """One language on one target."""

    language: CorpusLanguage
    rows: list[CorpusLoss]

    @property
    def documents(self) -> str:
        return counted(self.language.documents, "page" if self.language.deployed == "pages" else "document")

    @property
    def losing(self) -> list[CorpusLoss]:
        return by_cost(row for row in self.rows if row.lost)

    @property
    def merged(self) -> list[str]:
        return [" = ".join(words) for words in self.language.merged]

    @property
    def wrong_merges(self) -> str:
        """Empty where they were not measured."""
        if not (found := self.language.wrong_merges):
            return ""
        return f"{fine_percent(found.share)} of {found.compared:,} common words find an unrelated word (an estimate)"

    @property
    def wrongly_merged(self) -> list[str]:
        found = self.language.wrong_merges
        return [" = ".join(words) for words in found.examples] if found else []


def section(result: Result) -> Section:
    languages = list(measured(result))
    body = [block for language in languages for block in _blocks(language)]
    if result.corpus:
        body += [Legend([legend(result)]), Gap()]
    over_limit: list[Words] = [["On ", Name(row.target), f", {finding(row)}."] for row in result.corpus if row.blocks]
    return Section(
        name="corpus",
        title=TITLE,
        body=body,
        findings=[*deployed.findings(result), *_main_loss(result), *map(Line, over_limit)],
        tests=[_test(row) for row in result.corpus],
        alarm=Alarm("Recall loss is over --max-loss", over_limit),
        suite_output=[(found.language.target, _merges(found)) for found in languages if found.wrong_merges],
    )


def _blocks(found: Measured) -> Iterator[Block]:
    yield Heading([Name(found.language.lang), " on ", Name(found.language.target), f": {found.documents}"])
    rows = [Row(_cells(row), "failed" if row.blocks else "caution" if row.lost else None) for row in found.rows]
    yield Table([Column(RETYPING), *(Column(heading, is_figure=True) for heading in _FIGURES)], rows)
    for row in found.rows:
        if row.lost_words:
            explained = Styled(Prose(f" [{said}]"), "muted") if (said := remarks(row)) else ""
            yield Fact(f"{row.retyping} loses", [names(map(lost_word, row.lost_words)), explained])
    if found.wrong_merges:
        examples: Words = [": ", names(found.wrongly_merged)] if found.wrongly_merged else ""
        yield Fact("wrong merges", [found.wrong_merges, examples])
    if found.merged:
        yield Fact("same terms", names(found.merged))
    yield Gap()


def _main_loss(result: Result) -> Iterator[Block]:
    if not (row := costliest(result)):
        return
    words = f"{row.lost:,} of {row.sampled:,} sampled {typing(row).words}"
    estimate = " (an estimate)" if row.estimate else ""
    place: Words = [Name(row.lang), " on ", Name(row.target)]
    yield Line(["The main loss is in ", place, f": {words} miss their document{estimate}."])
    if remedy := remedy_of(result, row):
        yield remedy_line(remedy)


def _test(row: CorpusLoss) -> Test:
    test_name, words = f"corpus/{row.lang}/{row.retyping}", [Line(Name(lost_word(lost))) for lost in row.lost_words]
    return limit_test(
        row.target, test_name, finding(row), words, has_limit=row.max_loss is not None, is_over=row.blocks
    )


def _merges(found: Measured) -> Words:
    examples = ", ".join(found.wrongly_merged)
    return Prose(f"Wrong merges in {found.language.lang}: {found.wrong_merges}. {examples}", 2_000)


def measured(result: Result) -> Iterator[Measured]:
    for language in result.corpus_languages:
        if rows := [row for row in result.corpus if (row.target, row.lang) == (language.target, language.lang)]:
            yield Measured(language, rows)


def legend(result: Result) -> str:
    sentences = [LEGEND]
    if any(language.deployed for language in result.corpus_languages):
        sentences.append(RARE_WORDS)
    if any(row.estimate for row in result.corpus):
        sentences.append(ESTIMATES)
    return " ".join(sentences)


def name(row: CorpusLoss) -> str:
    return row.retyping + "*" * row.estimate


def interval(row: CorpusLoss) -> str:
    return "exact" if row.low == row.high else f"{fine_percent(row.low)} to {fine_percent(row.high)}"


def _cells(row: CorpusLoss) -> list[str]:
    return [
        name(row),
        fine_percent(row.loss),
        interval(row),
        f"{row.sampled:,}",
        f"{row.stop_words:,}",
        percent(row.share),
    ]


def lost_word(lost: LostWord) -> str:
    shown = lost.typed[:40] if lost.typed == lost.word else f"{lost.typed[:40]} {written_form(lost)}"
    if lost.input:
        shown += f" in the input {lost.input[:60]}"
    return shown + (f" ({lost.count})" if lost.count > 1 else "")


def written_form(lost: LostWord) -> str:
    """Of a long run, only what stands around the typed word."""
    if (at := lost.word.find(lost.typed)) < 0:
        return f"for {lost.word[:40]}"
    start, end = max(0, at - 12), at + len(lost.typed) + 12
    return f"in {'…' * (start > 0)}{lost.word[start:end]}{'…' * (end < len(lost.word))}"


def remarks(row: CorpusLoss) -> str:
    """What explains a row's lost words."""
    said = [*dict.fromkeys(lost.cause for lost in row.lost_words if lost.cause and lost.cause != UNKNOWN)]
    if row.lost_as_written and any(lost.typed != lost.word for lost in row.lost_words):
        said.append(f"{row.lost_as_written:,} of {row.lost:,} are lost as written too")
    if row.undecided:
        said.append(f"{row.undecided:,} more gave a full list of other hits")
    return "; ".join(said)


def finding(row: CorpusLoss) -> str:
    limit = f", over the limit of {fine_percent(row.max_loss or 0)}" if row.blocks else ""
    kind = " (an estimate)" if row.estimate else ""
    return f"{row.retyping} in {row.lang} loses {fine_percent(row.loss)} of {row.sampled:,} words{kind}{limit}"


def next_step(result: Result, target: str) -> str:
    config = next((described.file for described in result.targets if described.name == target), None) or CONFIG_FILE
    options = ["--queries", "LOG"] * bool(result.traffic) + ["--config", config] * (config != CONFIG_FILE)
    command = command_line(["conformance", "fix", "CORPUS", *options, "--target", target, "--out", "fixed"])
    return f"Next: apply the remedies below, or try `{command}`, which looks for a better setup and proves it."


def costliest(result: Result) -> CorpusLoss | None:
    """Of the targets that indexed the documents. A deployed search has findings of its own."""
    read_only = {language.target for language in result.corpus_languages if language.deployed}
    return next(iter(by_cost(row for row in result.corpus if row.lost and row.target not in read_only)), None)
