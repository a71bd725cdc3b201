"""A whole `measure`: the sample, each target's figures, and the case file of the worst findings."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from conformance.config.case_writer import require_replaceable, write_cases
from conformance.config.configuration import Config
from conformance.corpus.inputs import for_targets
from conformance.corpus.placement import Placement
from conformance.corpus.sampling.passages import PASSAGE_LENGTH, LanguageSample, PassageSample, sample_passages
from conformance.corpus.served import ServedDocuments
from conformance.corpus.unusable import Unusable
from conformance.languages.tags import served_as
from conformance.measure.coverage import LANGUAGES_NAMED, Coverage
from conformance.measure.merges import wrong_merges
from conformance.measure.queries import TRAP, InputSearchers
from conformance.measure.read_only.asking import ReadOnlySearcher
from conformance.measure.read_only.run import ReadOnlyRows
from conformance.measure.rows import Method, RowMaker, asked_as, has_dictionaries, ignores_language
from conformance.measure.sources import ONE_SOURCE, Origin, Source, listed_source, sessions_for
from conformance.measure.tally import Tally
from conformance.model.cases import Case
from conformance.model.corpus import CorpusDocument, CorpusOptions
from conformance.model.errors import ConformanceError, shown_path, some_of
from conformance.model.measurement import CorpusLanguage, CorpusLoss
from conformance.model.result import Result, TargetProblem
from conformance.plugin.deployed import DeployedSearch
from conformance.plugin.hit_ids import KnownIds
from conformance.process.progress import Progress
from conformance.run.redaction import redacted
from conformance.run.session import Session

_COMMAND = "measure"


class _SampledCorpus(NamedTuple):
    """`ids` are kept only for a read-only target."""

    source: Source
    sample: PassageSample
    ids: KnownIds


class Measurement:
    """Making one validates the targets and the case file's place, before a long corpus is read."""

    finding = "Words"

    def __init__(
        self, config: Config, targets: Sequence[str], method: Method, origin: Origin, out: Path | None = None
    ) -> None:
        if out:
            require_replaceable(out, _COMMAND)
        sessions = [Session(target) for target in config.targets(targets)]
        self.sessions = sessions_for(origin, sessions, are_named=bool(targets))
        paces = [session.deployed.pace for session in self.sessions if session.deployed]
        if (method.rate or method.max_searches) and not paces:
            raise ConformanceError("--rate and --max-searches need a read-only target, or --site")
        for pace in paces:
            pace.rate, pace.most = method.rate or pace.rate, method.max_searches or pace.most
        self.written: str | None = None
        self._config = config
        self._origin = origin
        self._coverage = Coverage()
        self._method = method
        self._out = out
        self._maker = RowMaker(method, self._coverage)
        unfit = [session.target.name for session in sessions if session not in self.sessions]
        self._notices = [f"Not measured, since they take other documents: {some_of(unfit)}."] if unfit else []

    def options_for(self, options: CorpusOptions) -> CorpusOptions:
        """Gives the options with which the documents are read. A deployed search names its hits by their ids."""
        needs_ids = options.needs_ids or any(session.deployed for session in self.sessions)
        return for_targets(options, [session.target for session in self.sessions])._replace(needs_ids=needs_ids)

    def run(self, source: Source | None, progress: Progress | None = None, lang: str | None = None) -> Result:
        """Without a `source`, each target must list its own documents, and `lang` replaces their languages."""
        corpus = source and self._sampled(source, self.sessions)
        result = Result(targets=[], checks=[])
        for session in self.sessions:
            notes = [f"Measured with --sample {self._method.words_for(session)} --seed {self._method.seed}."]
            try:
                if session.deployed:
                    rows, languages = self._measure_deployed(session, session.deployed, corpus, lang, notes, progress)
                else:
                    rows, languages = self._measure_target(session, _required(corpus), notes, progress)
                if not rows:
                    raise ConformanceError("nothing was measured: the documents have no word to search for")
            except ConformanceError as fault:
                error = fault.reworded(fault.message, fault.location or session.target.location)
                result.targets.append(session.describe())
                result.targets[-1].error = str(error)
                result.add_problems(TargetProblem.of_error(session.target.name, error))
                continue
            result.targets.append(session.describe())
            result.targets[-1].notes += dict.fromkeys(notes)
            result.corpus += rows
            result.corpus_languages += languages
            result.causes += session.advice(self._maker.diagnosed)
        result.notices += dict.fromkeys(self._notices)
        if self._method.max_loss is not None and result.exit_code == 0:
            gaps = self._coverage.gaps(result.corpus, self._method.sample, self._method.max_loss)
            result.problems += [f"--max-loss cannot pass: {gap}" for gap in gaps]
        try:
            self._write_findings()
        except ConformanceError as error:
            result.problems.append(str(error))
        return redacted(result, [session.target for session in self.sessions])

    def _sampled(self, source: Source, sessions: Sequence[Session]) -> _SampledCorpus:
        served = ServedDocuments.for_languages([lang for session in sessions for lang in session.target.languages])
        ids = KnownIds(reads_links=self._origin != "listed")
        documents = ids.noting(source.documents) if any(session.deployed for session in sessions) else source.documents
        sample = sample_passages(documents, served, self._method.seed, source.is_whole, source.options)
        if self._method.max_loss is not None:
            self._count_documents(source, sample)
        return _SampledCorpus(source, sample, ids)

    def _count_documents(self, source: Source, sample: PassageSample) -> None:
        coverage = self._coverage
        coverage.documents += source.left_out.total()
        coverage.documents += sum(kept.every.documents for kept in sample.languages.values())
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
        return bool(is_served) or any(ignores_language(session, lang) for session in self.sessions)

    @cached_property
    def _configured_languages(self) -> set[str]:
        """Those of the targets that --target left out too, whose documents are for another run."""
        languages: set[str] = set()
        for name in self._config.target_names:
            with suppress(ConformanceError):  # Its variables need not be set in this run.
                languages.update(*(target.languages for target in self._config.targets([name])))
        return languages

    def _measure_deployed(
        self,
        session: Session,
        deployed: DeployedSearch,
        corpus: _SampledCorpus | None,
        lang: str | None,
        notes: list[str],
        progress: Progress | None,
    ) -> tuple[list[CorpusLoss], list[CorpusLanguage]]:
        with session.running(only_searches=True):
            corpus = corpus or self._sampled(listed_source(session, deployed, lang), [session])
            languages = self._languages(session, corpus, notes)
            searcher = ReadOnlySearcher(session, deployed, corpus.ids)
            maker = ReadOnlyRows(searcher, self._maker, notes)
            rows = maker.measure([row for row in languages if row.served], corpus.sample.languages, progress)
        self._notices += maker.notices
        return rows, languages

    def _languages(self, session: Session, corpus: _SampledCorpus, notes: list[str]) -> list[CorpusLanguage]:
        """Gives the corpus's languages. Raises if the target serves none of them."""
        target, sample = session.target, corpus.sample
        notes += corpus.source.notes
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
        return languages

    def _measure_target(
        self, session: Session, corpus: _SampledCorpus, notes: list[str], progress: Progress | None
    ) -> tuple[list[CorpusLoss], list[CorpusLanguage]]:
        languages, sample = self._languages(session, corpus, notes), corpus.sample
        rows: list[CorpusLoss] = []
        with session.running():
            served = [language for language in languages if language.served]
            placement = Placement(session, corpus.source.options)
            placement.show(CorpusDocument("", "", row.lang, tuple(sample.outlines[row.lang].items())) for row in served)
            for language in served:
                kept = sample.languages[language.lang]
                if sample.outlines[language.lang]:
                    kept = _in_inputs(kept, session, placement, language.lang, notes)
                rows += self._measure_language(session, language, kept, notes, progress)
            self._notices += placement.notices()
        return rows, languages

    def _measure_language(
        self,
        session: Session,
        language: CorpusLanguage,
        kept: LanguageSample,
        notes: list[str],
        progress: Progress | None,
    ) -> list[CorpusLoss]:
        lang = language.lang
        done = total = 0

        def advance(count: int, more: int) -> None:
            nonlocal done, total
            done, total = done + count, total + more
            if progress:
                progress(f"{session.target.name}, {lang}", done, max(total, 1))

        advance(0, 0)
        tallies, counts = self._maker.tallies(session, lang, kept, notes)
        searcher = InputSearchers(session, asked_as(session, lang))
        _fill(tallies, searcher, self._method.words_for(session), advance)
        language.merged = searcher.of("").merged(counts)
        if has_dictionaries():
            language.wrong_merges = wrong_merges(session, asked_as(session, lang), counts)
        if kept.every.has_cut:
            notes.append(f"Long documents were searched in passages of about {PASSAGE_LENGTH:,} characters.")
        if dropped := [tally.population.retyping.name for tally in tallies if not tally.sampled]:
            notes.append(f"Every word sampled for {', '.join(dropped)} in {lang} is a stop word.")
        if tallies and not any(tally.sampled for tally in tallies):
            why = f"in {lang}, where {session.target.name} drops every word sampled as a stop word"
            self._coverage.unmeasured[why] = language.documents
        return self._maker.rows(language, tallies, searcher)

    def _write_findings(self) -> None:
        cases: dict[str, Case] = {}
        for _, case in sorted(self._maker.findings, key=lambda finding: -finding[0]):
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
    tag = asked_as(session, lang)
    routes = placement.routes(tag)
    reached = {name for names in routes.values() for name in names if name}
    others = session.inputs.of(tag)[1:] if reached else []
    left_out = {found.name: found.takes for found in others if found.name in reached and found.takes != "words"}
    if values := [str(name) for name, takes in left_out.items() if takes]:
        notes.append(f"No words were drawn from {', '.join(values)}, where only whole values are searched.")
    of_words = {column: [name for name in names if name not in left_out] for column, names in routes.items()}
    return LanguageSample(*(reservoir.in_inputs(of_words) for reservoir in kept))


def _fill(tallies: list[Tally], searcher: InputSearchers, wanted: int, advance: Callable[[int, int], None]) -> None:
    """Ask in rounds, each of which replaces the stop words of the one before."""
    while any(tried := [list(islice(tally.occurrences, wanted - tally.sampled)) for tally in tallies]):
        distinct = {occurrence for batch in tried for occurrence in batch}
        advance(0, len(distinct))
        verdicts = searcher.verdicts(distinct, lambda count: advance(count, 0))
        for tally, batch in zip(tallies, tried, strict=True):
            tally.verdicts += [(occurrence, verdicts[occurrence]) for occurrence in batch]


def _required(corpus: _SampledCorpus | None) -> _SampledCorpus:
    if corpus is None:
        raise ConformanceError(ONE_SOURCE)
    return corpus


def counted(documents: Counter[str]) -> str:
    named = ", ".join(f"{count:,} in {lang}" for lang, count in documents.most_common(LANGUAGES_NAMED))
    more = " and others" if len(documents) > LANGUAGES_NAMED else ""
    return f"{documents.total():,} document{'s' * (documents.total() > 1)} ({named}{more})"
