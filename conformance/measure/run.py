"""A whole `measure`: the sample, each target's figures, and the case file of the worst findings."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cached_property
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from msgspec import UNSET

from conformance.config.case_writer import require_replaceable, write_cases
from conformance.config.configuration import Config
from conformance.corpus.placement import Placement
from conformance.corpus.sampling.passages import PASSAGE_LENGTH, LanguageSample, PassageSample, sample_passages
from conformance.corpus.served import ServedDocuments
from conformance.corpus.unusable import Unusable
from conformance.languages.tags import served_as
from conformance.measure.coverage import LANGUAGES_NAMED, Coverage
from conformance.measure.merges import wrong_merges
from conformance.measure.occurrences import Occurrence, Population, survey
from conformance.measure.queries import TRAP, InputSearchers, WordVerdict
from conformance.measure.retypings import Retyping, retypings_for
from conformance.measure.sources import Source
from conformance.model.cases import Case
from conformance.model.corpus import CorpusDocument, CorpusOptions
from conformance.model.errors import ConformanceError, install_advice, shown_path
from conformance.model.measurement import CorpusLanguage, CorpusLoss, LostWord
from conformance.model.result import Check, Result, TargetProblem
from conformance.process.progress import Progress
from conformance.reference import library_versions
from conformance.run.redaction import redacted
from conformance.run.session import Session

_COMMAND = "measure"
_LOST_WORDS_LISTED = 5


class Method(NamedTuple):
    """`sample` is how many words are asked for each language and variant."""

    sample: int
    seed: int
    max_loss: float | None = None


class _Tally:
    def __init__(self, population: Population, occurrences: Iterator[Occurrence]) -> None:
        self.population = population
        self.occurrences = occurrences
        self.verdicts: list[tuple[Occurrence, WordVerdict]] = []

    @property
    def sampled(self) -> int:
        return sum(verdict != "stop-word" for _, verdict in self.verdicts)

    def commonest_losses(self) -> list[tuple[Occurrence, int]]:
        lost = [occurrence for occurrence, verdict in self.verdicts if verdict in {"lost", "lost-as-written"}]
        example = {(occurrence.typed, occurrence.input): occurrence for occurrence in lost}
        counts = Counter((occurrence.typed, occurrence.input) for occurrence in lost)
        return [(example[typed], count) for typed, count in counts.most_common(_LOST_WORDS_LISTED)]


class Measurement:
    """Making one validates the targets and the case file's place, before a long corpus is read."""

    finding = "Words"

    def __init__(self, config: Config, targets: Sequence[str], method: Method, out: Path | None = None) -> None:
        if out:
            require_replaceable(out, _COMMAND)
        self.targets = config.targets(targets)
        self.sessions = [Session(target) for target in self.targets]
        self.written: str | None = None
        self._config = config
        self._coverage = Coverage()
        self._method = method
        self._out = out
        self._findings: list[tuple[float, Case]] = []
        self._diagnosed: list[Check] = []
        self._notices: list[str] = []

    def run(self, source: Source, progress: Progress | None = None) -> Result:
        served = ServedDocuments.for_languages([lang for session in self.sessions for lang in session.target.languages])
        sample = sample_passages(source.documents, served, self._method.seed, source.is_whole, source.options)
        result = Result(targets=[], checks=[])
        for session in self.sessions:
            notes = [f"Measured with --sample {self._method.sample} --seed {self._method.seed}.", *source.notes]
            try:
                rows, languages = self._measure_target(session, sample, source.options, notes, progress)
            except ConformanceError as error:
                result.targets.append(session.describe())
                result.targets[-1].error = str(error)
                result.add_problems(TargetProblem.of_error(session.target.name, error))
                continue
            result.targets.append(session.describe())
            result.targets[-1].notes += dict.fromkeys(notes)
            result.corpus += rows
            result.corpus_languages += languages
            result.causes += session.advice(self._diagnosed)
        result.notices += dict.fromkeys(self._notices)
        if self._method.max_loss is not None and result.exit_code == 0:
            self._count_documents(source, sample)
            gaps = self._coverage.gaps(result.corpus, self._method.sample, self._method.max_loss)
            result.problems += [f"--max-loss cannot pass: {gap}" for gap in gaps]
        try:
            self._write_findings()
        except ConformanceError as error:
            result.problems.append(str(error))
        return redacted(result, [session.target for session in self.sessions])

    def _count_documents(self, source: Source, sample: PassageSample) -> None:
        coverage = self._coverage
        coverage.documents = source.left_out.total() + sum(kept.every.documents for kept in sample.languages.values())
        for reason, count in (source.left_out + Counter({Unusable.NO_TEXT: sample.wordless.total()})).items():
            counts = coverage.unmeasured if reason.may_have_words else coverage.wordless
            counts[f"with {reason.value}"] += count
        for lang, count in sample.unserved.items():
            if not self._is_accounted_for(lang):
                remedy = f"list it in `languages`, or give a target `ignore: {{{TRAP}/{lang}/*: REASON}}`"
                coverage.unmeasured[f"in {lang}, which no target serves ({remedy})"] = count
                coverage.documents += count

    def _is_accounted_for(self, lang: str) -> bool:
        """Whether some target serves the language, or ignores it with a reason."""
        is_served = served_as(lang, self._configured_languages)
        return bool(is_served) or any(_ignores_language(session, lang) for session in self.sessions)

    @cached_property
    def _configured_languages(self) -> set[str]:
        """Those of the targets that --target left out too, whose documents are for another run."""
        languages: set[str] = set()
        for name in self._config.target_names:
            with suppress(ConformanceError):  # Its variables need not be set in this run.
                languages.update(*(target.languages for target in self._config.targets([name])))
        return languages

    def _measure_target(
        self,
        session: Session,
        sample: PassageSample,
        options: CorpusOptions,
        notes: list[str],
        progress: Progress | None,
    ) -> tuple[list[CorpusLoss], list[CorpusLanguage]]:
        target = session.target
        documents = sample.unserved + Counter({lang: kept.every.documents for lang, kept in sample.languages.items()})
        languages = [
            CorpusLanguage(
                target=target.name, lang=lang, documents=count, served=bool(served_as(lang, target.languages))
            )
            for lang, count in sorted(documents.items())
        ]
        unserved = Counter({language.lang: language.documents for language in languages if not language.served})
        if unserved == documents:
            raise ConformanceError(
                f"nothing was measured: the target serves {', '.join(target.languages)}, and the corpus has "
                f"{counted(documents)}; choose targets with --target",
                target.location,
            )
        if unserved:
            notes.append(f"Not measured, since the target does not serve their language: {counted(unserved)}.")
        rows: list[CorpusLoss] = []
        with session.running():
            served = [language for language in languages if language.served]
            placement = Placement(session, options)
            placement.show(CorpusDocument("", "", row.lang, tuple(sample.outlines[row.lang].items())) for row in served)
            for language in served:
                kept = sample.languages[language.lang]
                if sample.outlines[language.lang]:
                    kept = _in_inputs(kept, session, placement, language.lang, notes)
                rows += self._measure_language(session, language, kept, notes, progress)
            self._notices += placement.notices()
        if not rows:
            raise ConformanceError("nothing was measured: the documents have no word to search for", target.location)
        return rows, languages

    def _measure_language(
        self,
        session: Session,
        language: CorpusLanguage,
        kept: LanguageSample,
        notes: list[str],
        progress: Progress | None,
    ) -> list[CorpusLoss]:
        lang, wanted, seed = language.lang, self._method.sample, self._method.seed
        done = total = 0

        def advance(count: int, more: int) -> None:
            nonlocal done, total
            done, total = done + count, total + more
            if progress:
                progress(f"{session.target.name}, {lang}", done, max(total, 1))

        advance(0, 0)
        asked_as = served_as(lang, session.target.languages) or lang
        retypings = list(self._usable_retypings(session, lang, asked_as, notes))
        populations, counts = survey(kept, retypings, wanted, Random(f"{seed} {lang} survey"))
        tallies = [
            _Tally(population, population.sample(wanted, Random(f"{seed} {lang} {population.retyping.name}")))
            for population in populations
        ]
        searcher = InputSearchers(session, asked_as)
        _fill(tallies, searcher, wanted, advance)
        language.merged = searcher.of("").merged(counts)
        if _has_dictionaries():
            language.wrong_merges = wrong_merges(session, asked_as, counts)
        if kept.every.chance < 1:
            notes.append(
                f"Words in {lang} were sampled from a random 1 in {1 / kept.every.chance:,.0f} passages, "
                "so a retyping that changes very few words may have no row."
            )
        if kept.every.has_cut:
            notes.append(f"Long documents were searched in passages of about {PASSAGE_LENGTH:,} characters.")
        if not counts:
            notes.append(f"The documents in {lang} have no words.")
        if dropped := [tally.population.retyping.name for tally in tallies if not tally.sampled]:
            notes.append(f"Every word sampled for {', '.join(dropped)} in {lang} is a stop word.")
        if tallies and not any(tally.sampled for tally in tallies):
            why = f"in {lang}, where {session.target.name} drops every word sampled as a stop word"
            self._coverage.unmeasured[why] = language.documents
        return self._rows(language, [tally for tally in tallies if tally.sampled], searcher)

    def _usable_retypings(self, session: Session, lang: str, asked_as: str, notes: list[str]) -> Iterator[Retyping]:
        for retyping in retypings_for(lang):
            name = f"{TRAP}/{lang}/{retyping.name}"
            if ignored := session.ignoring(name, asked_as):
                notes.append(f"Ignored {retyping.name} in {lang}: {ignored[1]}")
            elif retyping.estimate and not _has_dictionaries():
                needs = f"{retyping.name} in {lang}, which needs a dictionary; {install_advice('reference')}"
                notes.append(f"Left out {needs}")
                self._coverage.retypings.append(f"it left out {needs}, or give the target `ignore: {{{name}: REASON}}`")
            else:
                yield retyping

    def _rows(self, language: CorpusLanguage, tallies: list[_Tally], searcher: InputSearchers) -> list[CorpusLoss]:
        losses = {tally.population.retyping.name: tally.commonest_losses() for tally in tallies}
        findings = iter(
            searcher.findings([(name, lost) for name, commonest in losses.items() for lost, _ in commonest])
        )
        rows = []
        for tally in tallies:
            population, sampled = tally.population, tally.sampled
            verdicts = Counter(verdict for _, verdict in tally.verdicts)
            lost = verdicts["lost"] + verdicts["lost-as-written"]
            low, high = population.interval(lost, sampled, len(tally.verdicts))
            row = CorpusLoss(
                target=language.target,
                lang=language.lang,
                retyping=population.retyping.name,
                loss=lost / sampled,
                low=low,
                high=high,
                sampled=sampled,
                lost=lost,
                lost_as_written=verdicts["lost-as-written"],
                stop_words=verdicts["stop-word"],
                share=population.share,
                estimate=population.retyping.estimate,
                max_loss=self._method.max_loss,
            )
            for (occurrence, count), (case, cause) in zip(losses[row.retyping], findings, strict=False):
                word = LostWord(word=occurrence.word, typed=occurrence.typed, count=count, cause=cause)
                word.input = occurrence.input or UNSET
                row.lost_words.append(word)
                self._findings.append((row.share * count / sampled, case))
            rows.append(row)
        self._diagnosed += searcher.diagnosed
        return rows

    def _write_findings(self) -> None:
        cases: dict[str, Case] = {}
        for _, case in sorted(self._findings, key=lambda finding: -finding[0]):
            cases.setdefault(case.id, case)
        if self._out and cases:
            write_cases(
                self._out, list(cases.values()), _COMMAND, f"{self.finding} that are lost, the commonest first."
            )
            name, plural = shown_path(self._out), "s" * (len(cases) != 1)
            self.written = f"Wrote {name}: {len(cases):,} case{plural}. Run the file with `check --cases {name}`."


def _in_inputs(
    kept: LanguageSample, session: Session, placement: Placement, lang: str, notes: list[str]
) -> LanguageSample:
    """Moves the passages from their columns to the inputs. Only one that takes words is meant to be found by them."""
    tag = served_as(lang, session.target.languages) or lang
    routes = placement.routes(tag)
    reached = {name for names in routes.values() for name in names if name}
    others = session.inputs.of(tag)[1:] if reached else []
    left_out = {found.name: found.takes for found in others if found.name in reached and found.takes != "words"}
    if values := [str(name) for name, takes in left_out.items() if takes]:
        notes.append(f"No words were drawn from {', '.join(values)}, where only whole values are searched.")
    of_words = {column: [name for name in names if name not in left_out] for column, names in routes.items()}
    return LanguageSample(*(reservoir.in_inputs(of_words) for reservoir in kept))


def _fill(tallies: list[_Tally], searcher: InputSearchers, wanted: int, advance: Callable[[int, int], None]) -> None:
    """Ask in rounds, each of which replaces the stop words of the one before."""
    while any(tried := [list(islice(tally.occurrences, wanted - tally.sampled)) for tally in tallies]):
        distinct = {occurrence for batch in tried for occurrence in batch}
        advance(0, len(distinct))
        verdicts = searcher.verdicts(distinct, lambda count: advance(count, 0))
        for tally, batch in zip(tallies, tried, strict=True):
            tally.verdicts += [(occurrence, verdicts[occurrence]) for occurrence in batch]


def _ignores_language(session: Session, lang: str) -> bool:
    globs = (glob for settings in session.backend.configured.values() for glob in settings.ignore)
    return any(fnmatchcase(f"{TRAP}/{lang}/as-written", glob) for glob in globs)


def _has_dictionaries() -> bool:
    try:
        return bool(library_versions())
    except ConformanceError:
        return False


def counted(documents: Counter[str]) -> str:
    named = ", ".join(f"{count:,} in {lang}" for lang, count in documents.most_common(LANGUAGES_NAMED))
    more = " and others" if len(documents) > LANGUAGES_NAMED else ""
    return f"{documents.total():,} document{'s' * (documents.total() > 1)} ({named}{more})"
