"""Draws each language's words, and makes the rows of figures and the cases of the lost words from their verdicts."""

from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatchcase
from random import Random
from typing import NamedTuple, Protocol

from msgspec import UNSET

from conformance.corpus.sampling.passages import LanguageSample
from conformance.languages.tags import served_as
from conformance.measure.coverage import DEFAULT_SAMPLE, READ_ONLY_SAMPLE, Coverage, words_needed
from conformance.measure.occurrences import Occurrence, survey
from conformance.measure.queries import TRAP
from conformance.measure.retypings import Retyping, retypings_for
from conformance.measure.tally import Tally
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError, install_advice
from conformance.model.measurement import CorpusLanguage, CorpusLoss, LostWord
from conformance.model.result import Check
from conformance.reference import library_versions
from conformance.run.session import Session

# Up to this many words are drawn for each that is asked. They replace stop words and, if read-only, common words.
_TRIES, _READ_ONLY_TRIES = 5, 30


class Method(NamedTuple):
    """`sample` is how many words are asked for each language and variant, if the user has said.

    `rate` and `max_searches` replace a read-only target's own.
    """

    sample: int | None
    seed: int
    max_loss: float | None = None
    rate: float | None = None
    max_searches: int | None = None

    def words_for(self, session: Session) -> int:
        if self.sample or not session.deployed:
            return self.sample or DEFAULT_SAMPLE
        return max(READ_ONLY_SAMPLE, 0 if self.max_loss is None else words_needed(self.max_loss))


class Explainer(Protocol):
    """Gives a case and a cause for each variant's lost word. `diagnosed` then has the checks behind the causes."""

    @property
    def diagnosed(self) -> list[Check]: ...

    def findings(self, losses: list[tuple[str, Occurrence]]) -> list[tuple[Case, str | None]]: ...


class RowMaker:
    """`findings` gathers the lost words' cases, each with what it costs, and `diagnosed` their checks."""

    def __init__(self, method: Method, coverage: Coverage) -> None:
        self.method = method
        self.coverage = coverage
        self.findings: list[tuple[float, Case]] = []
        self.diagnosed: list[Check] = []

    def tallies(
        self, session: Session, lang: str, kept: LanguageSample, notes: list[str]
    ) -> tuple[list[Tally], Counter[str]]:
        """Gives an empty tally for each variant that changes any word, and how often each word was met."""
        wanted, seed = self.method.words_for(session), self.method.seed
        retypings = list(self._usable_retypings(session, lang, notes))
        populations, counts = survey(kept, retypings, wanted, Random(f"{seed} {lang} survey"))
        drawn = wanted * (_READ_ONLY_TRIES if session.deployed else _TRIES)
        tallies = [
            Tally(population, population.sample(drawn, Random(f"{seed} {lang} {population.retyping.name}")))
            for population in populations
        ]
        if kept.every.chance < 1:
            notes.append(
                f"Words in {lang} were sampled from a random 1 in {1 / kept.every.chance:,.0f} passages, "
                "so a retyping that changes very few words may have no row."
            )
        if not counts:
            notes.append(f"The documents in {lang} have no words.")
        return tallies, counts

    def rows(self, language: CorpusLanguage, tallies: list[Tally], explainer: Explainer) -> list[CorpusLoss]:
        """Gives a row for each tally in which a word was found or lost."""
        losses = {tally: tally.commonest_losses() for tally in tallies if tally.sampled}
        named = [(tally.population.retyping.name, lost) for tally, commonest in losses.items() for lost, _ in commonest]
        findings = iter(explainer.findings(named))
        rows = []
        for tally, commonest in losses.items():
            row = tally.row(language, self.method.max_loss)
            for (occurrence, count), (case, cause) in zip(commonest, findings, strict=False):
                word = LostWord(word=occurrence.word, typed=occurrence.typed, count=count, cause=cause)
                word.input = occurrence.input or UNSET
                word.document = occurrence.document if language.deployed else UNSET
                row.lost_words.append(word)
                self.findings.append((row.share * count / row.sampled, case))
            rows.append(row)
        self.diagnosed += explainer.diagnosed
        return rows

    def _usable_retypings(self, session: Session, lang: str, notes: list[str]) -> Iterator[Retyping]:
        for retyping in retypings_for(lang):
            name = f"{TRAP}/{lang}/{retyping.name}"
            if ignored := session.ignoring(name, asked_as(session, lang)):
                notes.append(f"Ignored {retyping.name} in {lang}: {ignored[1]}")
            elif retyping.estimate and not has_dictionaries():
                needs = f"{retyping.name} in {lang}, which needs a dictionary; {install_advice('reference')}"
                notes.append(f"Left out {needs}")
                self.coverage.others.append(f"it left out {needs}, or give the target `ignore: {{{name}: REASON}}`")
            else:
                yield retyping


def asked_as(session: Session, lang: str) -> str:
    return served_as(lang, session.target.languages) or lang


def ignores_language(session: Session, lang: str) -> bool:
    globs = (glob for settings in session.backend.configured.values() for glob in settings.ignore)
    return any(fnmatchcase(f"{TRAP}/{lang}/as-written", glob) for glob in globs)


def has_dictionaries() -> bool:
    try:
        return bool(library_versions())
    except ConformanceError:
        return False
