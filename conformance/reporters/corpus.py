"""The wording and tables of `measure`, as every report shows them."""

from collections.abc import Iterator
from typing import NamedTuple

from conformance.model.measurement import CorpusLanguage, CorpusLoss, LostWord
from conformance.model.result import Result
from conformance.reporters.text import percent

HEADER = ["Retyping", "Loss", "95% interval", "Sampled", "Stop words", "Touches"]
LEGEND = (
    "Loss is the share of the retyped words that no longer find their document. Touches is the share of all words "
    "that the retyping changes. Stop words were drawn too, and are counted apart."
)
ESTIMATES = "A retyping marked * is an estimate: it rests on this project's dictionary or segmenter."


class Measured(NamedTuple):
    """One language on one target."""

    language: CorpusLanguage
    rows: list[CorpusLoss]

    @property
    def documents(self) -> str:
        return f"{self.language.documents:,} document{'s' * (self.language.documents != 1)}"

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


def measured(result: Result) -> Iterator[Measured]:
    for language in result.corpus_languages:
        if rows := [row for row in result.corpus if (row.target, row.lang) == (language.target, language.lang)]:
            yield Measured(language, rows)


def legend(result: Result) -> str:
    return f"{LEGEND} {ESTIMATES}" if any(row.estimate for row in result.corpus) else LEGEND


def fine_percent(share: float) -> str:
    """A decimal place, since a limit or an interval may be narrower than one per cent."""
    return "<0.1%" if 0 < share < 0.001 else ">99.9%" if 0.999 < share < 1 else f"{share:.1%}".replace(".0%", "%")


def name(row: CorpusLoss) -> str:
    return row.retyping + "*" * row.estimate


def interval(row: CorpusLoss) -> str:
    return "exact" if row.low == row.high else f"{fine_percent(row.low)} to {fine_percent(row.high)}"


def cells(row: CorpusLoss) -> list[str]:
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
    return shown + (f" ({lost.count})" if lost.count > 1 else "")


def written_form(lost: LostWord) -> str:
    """Of a long run, only what stands around the typed word."""
    if (at := lost.word.find(lost.typed)) < 0:
        return f"for {lost.word[:40]}"
    start, end = max(0, at - 12), at + len(lost.typed) + 12
    return f"in {'…' * (start > 0)}{lost.word[start:end]}{'…' * (end < len(lost.word))}"


def remarks(row: CorpusLoss) -> str:
    """What explains a row's lost words."""
    said = [*dict.fromkeys(lost.cause for lost in row.lost_words if lost.cause and lost.cause != "unknown")]
    if row.lost_as_written and any(lost.typed != lost.word for lost in row.lost_words):
        said.append(f"{row.lost_as_written:,} of {row.lost:,} are lost as written too")
    return "; ".join(said)


def finding(row: CorpusLoss) -> str:
    limit = f", over the limit of {fine_percent(row.max_loss or 0)}" if row.blocks else ""
    kind = " (an estimate)" if row.estimate else ""
    return f"{row.retyping} in {row.lang} loses {fine_percent(row.loss)} of {row.sampled:,} words{kind}{limit}"


def costliest(result: Result) -> CorpusLoss | None:
    """The row that loses the largest share of all its language's words; first, of those over the limit."""
    losing = (row for row in result.corpus if row.lost)
    return max(losing, key=lambda row: (row.blocks, row.loss * row.share), default=None)
