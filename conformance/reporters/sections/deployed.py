"""What `measure` says first of a search that it only read: whose words are lost, what to type to see it, and why."""

from collections import defaultdict
from collections.abc import Iterator

from conformance.languages import language_for, primary_language
from conformance.model.measurement import CorpusLanguage, CorpusLoss, DeadSearch
from conformance.model.result import Result
from conformance.reporters.document import Block, Detail, Line
from conformance.reporters.failures import remedy_line
from conformance.reporters.spans import Name, Prose, Quoted, Words
from conformance.reporters.text import fine_percent
from conformance.reporters.typings import by_cost, remedy_of, typing

_LOSSES_SHOWN, _EXAMPLES_SHOWN = 2, 2
_LEAST_NOTABLE_LOSS, _LEAST_NOTABLE_SHARE = 0.05, 0.005
_IN_ONE_LANGUAGE = {
    ("de", "unaccented"): "words typed without umlauts",
    ("de", "digraphs"): "words typed with ae, oe, ue or ss",
}


def findings(result: Result) -> Iterator[Block]:
    """A dead search comes first, since nothing else matters until it runs."""
    languages = [language for language in result.corpus_languages if language.deployed]
    for language in sorted(languages, key=lambda language: (not language.dead, -language.documents)):
        rows = [row for row in result.corpus if (row.target, row.lang) == (language.target, language.lang)]
        place: Words = ["On ", Name(language.target), ", y"] if len(result.targets) > 1 else "Y"
        subject: Words = [place, "our ", Name(_language_name(language.lang, languages)), f" {language.deployed}"]
        if language.dead:
            yield from _of_a_dead_search(subject, language.dead, rows)
        elif losing := by_cost(filter(_is_notable, rows)):
            # Losses that one remedy mends stand together, with that remedy after them.
            by_remedy: dict[str | None, list[CorpusLoss]] = defaultdict(list)
            for row in _most_telling(losing):
                by_remedy[remedy_of(result, row)].append(row)
            for remedy, mended in by_remedy.items():
                yield from (block for row in mended for block in _of_a_loss(subject, row))
                if remedy:
                    yield remedy_line(remedy)
        elif any(row.lost for row in rows):
            yield Line([subject, " have only small losses, or losses of very few words. The table lists them."])
        elif rows:
            yield Line([subject, f" lose none of the {sum(row.sampled for row in rows):,} words that were tried."])


def _most_telling(losing: list[CorpusLoss]) -> list[CorpusLoss]:
    """Gives the costliest losses that are sure, and then estimates. One that few people type comes only alone."""
    usual = [row for row in losing if row.blocks or not typing(row).rare] or losing
    sure, estimates = ([row for row in usual if row.estimate is kind] for kind in (False, True))
    return [*sure[:_LOSSES_SHOWN], *estimates[:_LOSSES_SHOWN]]


def _is_notable(row: CorpusLoss) -> bool:
    """A few foreign names make no headline, and nor do a spelling's words that are lost as they are written too."""
    is_spelling = not row.estimate and any(lost.typed != lost.word for lost in row.lost_words)
    own_loss = (row.lost - row.lost_as_written) / row.sampled if is_spelling else row.loss
    return row.blocks or (own_loss >= _LEAST_NOTABLE_LOSS and row.share >= _LEAST_NOTABLE_SHARE)


def _of_a_dead_search(subject: Words, dead: DeadSearch, rows: list[CorpusLoss]) -> Iterator[Block]:
    yield Line([subject, " cannot be found at all: the search is dead, even for words as they are written."], "strong")
    if dead.error:
        yield Detail(Prose(dead.error), "error")
    for row in rows:
        yield from _examples(row)
    if dead.remedy:
        yield remedy_line(dead.remedy)


def _of_a_loss(subject: Words, row: CorpusLoss) -> Iterator[Block]:
    words = _IN_ONE_LANGUAGE.get((primary_language(row.lang), row.retyping)) or typing(row).words
    counts = f"{row.lost:,} of {row.sampled:,} tried{'; an estimate' if row.estimate else ''}"
    yield Line([subject, f" lose {fine_percent(row.loss)} of {words} ({counts})."], "strong")
    yield from _examples(row)


def _examples(row: CorpusLoss) -> Iterator[Block]:
    # A single character may be only a piece of a word.
    for lost in sorted(row.lost_words, key=lambda lost: len(lost.typed) == 1)[:_EXAMPLES_SHOWN]:
        written: Words = "" if lost.typed == lost.word else [", which has ", Quoted(lost.word)]
        yield Detail([Quoted(lost.typed), " does not find ", Name(lost.document or "", 120), written], "try")


def _language_name(tag: str, languages: list[CorpusLanguage]) -> str:
    """Adds the tag where the name alone would stand for two of them."""
    name = language_for(tag).name
    is_shared = any(other.lang != tag and language_for(other.lang).name == name for other in languages)
    return f"{name} ({tag})" if name and is_shared else name or tag
