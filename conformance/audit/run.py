"""A whole `audit`: each target's probes, biases and ranking."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from random import Random

from conformance.audit.advice import advice_on
from conformance.audit.biases import Bias, measure_biases
from conformance.audit.languages import audited_as, probed_languages
from conformance.audit.ranking import Question, evaluate
from conformance.audit.statistics import StatisticsGroups, probe_layout
from conformance.corpus.judgements import Judgements
from conformance.corpus.placement import Placement
from conformance.corpus.sampling.by_language import CorpusToSample, ProportionalSample, sample_by_language
from conformance.model.audit import Audit
from conformance.model.corpus import CorpusDocument
from conformance.model.errors import ConformanceError, some_of
from conformance.model.result import Result, TargetProblem
from conformance.model.trials import Document
from conformance.process.progress import Progress
from conformance.run.redaction import redacted
from conformance.run.session import Session

MOST_QUERIES = 20_000
_STEPS = 3


def run_audit(sessions: Sequence[Session], corpus: CorpusToSample | None, progress: Progress | None = None) -> Result:
    """Every input is read before an engine is touched. A target that breaks down has no figures."""
    auditors = [_Auditor(session, corpus) for session in sessions]
    result = Result(targets=[], checks=[])
    for session, auditor in zip(sessions, auditors, strict=True):
        error = None
        try:
            with session.running():
                audit = auditor.run(progress or (lambda *_: None))
            result.audit.append(audit)
            result.notices += [notice for notice in auditor.notices if notice not in result.notices]
            result.add_problems(*(TargetProblem.of_error(session.target.name, problem) for problem in auditor.problems))
        except ConformanceError as fault:
            error = str(fault)
            result.add_problems(TargetProblem.of_error(session.target.name, error))
        described = session.describe()
        described.error, described.parity = error, []
        result.targets.append(described)
    return redacted(result, [session.target for session in sessions])


class _Auditor:
    """`problems` say what the audit was asked about and could not see."""

    def __init__(self, session: Session, corpus: CorpusToSample | None) -> None:
        self._session = session
        self._corpus = corpus
        self._audited_as = cache(partial(audited_as, session))
        # Whole documents are drawn later, since only a running target can place their columns.
        self._sample = sample_by_language(corpus, self._audited_as) if corpus and not corpus.options.inputs else None
        self._audit = Audit(target=session.target.name)
        self.problems: list[str] = []
        self.notices: list[str] = []

    def run(self, progress: Progress) -> Audit:
        session, audit = self._session, self._audit
        sample = self._placed_sample(self._corpus) if self._corpus else None
        if sample:
            self._describe(sample)
        progress(audit.target, 0, _STEPS)
        served, stand_ins = probed_languages(session, sample.drawn if sample else ())
        layout = self._probe(served, stand_ins)
        progress(audit.target, 1, _STEPS)
        if sample and layout:
            self._measure(sample, layout)
        progress(audit.target, 2, _STEPS)
        if sample and self._corpus and self._corpus.judgements:
            self._evaluate(sample, self._corpus.judgements, self._corpus.seed)
        elif sample and layout and not audit.length_bias:
            self.problems.append("the corpus gave no figure, since no language's bias could be measured")
        progress(audit.target, _STEPS, _STEPS)
        only_language = served[0] if len(served) == len(stand_ins) == 1 else None
        audit.advice = advice_on(audit, session.backend.statistics_remedy, only_language)
        return audit

    def _placed_sample(self, corpus: CorpusToSample) -> ProportionalSample:
        placement = Placement(self._session, corpus.options)
        placed = corpus._replace(read=lambda: placement.placed(corpus.read()))
        sample = self._sample or sample_by_language(placed, self._audited_as)
        placement.show(CorpusDocument("", "", lang) for lang in sample.drawn)
        self.notices = placement.notices()
        if any(document.fields for document in sample.searched):
            self._audit.notes.append("Statistics are kept for each field, and the biases are those of the main input.")
        return sample._replace(drawn={lang: self._main_texts(lang, drawn) for lang, drawn in sample.drawn.items()})

    def _main_texts(self, lang: str, documents: list[Document]) -> list[Document]:
        """Gives what the probes' field holds of each document. Where it is always empty, the other texts stand in."""
        main = self._session.inputs.of(lang)[0].name if any(document.fields for document in documents) else None
        texts = [dict(document.fields).get(main or "", "") for document in documents]
        return [Document(text, lang) for text in (texts if any(texts) else [document.text for document in documents])]

    def _describe(self, sample: ProportionalSample) -> None:
        audit, target = self._audit, self._session.target
        if not sample.drawn:
            raise ConformanceError(
                f"the target serves {', '.join(target.languages)}, and the corpus has no document in any of them"
                + (f": it has {_counted(sample.unserved)}" if sample.unserved else ""),
                target.location,
            )
        audit.documents = {lang: len(documents) for lang, documents in sample.drawn.items()}
        if sample.unserved:
            audit.notes.append(
                f"Documents in languages that the target does not serve were left out: {_counted(sample.unserved)}."
            )
        if self._corpus and (drawn := sum(audit.documents.values())) < sample.served.total():
            ranking = f" Ranking adds every judged document, which makes {len(sample.searched):,}, and is easier "
            audit.notes.append(
                f"A sample of {drawn:,} of the {sample.served.total():,} documents was used, in the languages' "
                f"proportions (--sample {self._corpus.size} --seed {self._corpus.seed})."
                + (
                    f"{ranking}than among all."
                    if sample.judged and len(sample.searched) < sample.served.total()
                    else ""
                )
            )

    def _probe(self, served: list[str], stand_ins: list[str]) -> StatisticsGroups | None:
        audit, languages = self._audit, served + stand_ins
        if not self._session.engine.bm25:
            audit.notes.append("The engine does not score by BM25, so its statistics and biases are unsupported.")
            return None
        if len(languages) < 2:
            audit.notes.append("The target has one language, so there is nothing to share; list the index's others.")
            return StatisticsGroups(audit.statistics, languages, [], {})
        if stand_ins:
            audit.notes.append(f"The probes used {' and '.join(stand_ins)} in place of any other language.")
        layout = probe_layout(self._session, languages)
        audit.statistics, audit.sharing = layout.statistics, layout.sharing
        audit.notes += _reasons("The statistics could not be probed", layout.unknown)
        if layout.unknown and layout.statistics.document_count == "unsupported":
            self.problems.append(f"the statistics could not be probed for {some_of(sorted(layout.unknown))}")
        if layout.statistics.document_length == "unsupported" and not layout.unknown:
            audit.notes.append("Document length was not probed: the backend cannot store a document in two languages.")
        return layout

    def _measure(self, sample: ProportionalSample, layout: StatisticsGroups) -> None:
        audit = self._audit
        mixed = [lang for lang in sample.drawn if any(lang in group for group in layout.sharing)]
        outcomes: dict[str, Bias | str] = {lang: Bias(1.0, 0.0, []) for lang in sample.drawn if lang in layout.alone}
        outcomes |= measure_biases(self._session, sample.drawn, mixed) if mixed else {}
        biases = {lang: bias for lang in sample.drawn if isinstance(bias := outcomes.get(lang), Bias)}
        audit.length_bias = {lang: _rounded(bias.length) for lang, bias in biases.items()}
        audit.idf_bias = {lang: _rounded(bias.idf) for lang, bias in biases.items() if bias.idf is not None}
        audit.common_words = [word for bias in biases.values() for word in bias.words]
        for word in audit.common_words:
            word.idf, word.idf_alone = _rounded(word.idf), _rounded(word.idf_alone)
        audit.notes += _reasons("No bias was measured", {k: v for k, v in outcomes.items() if isinstance(v, str)})
        unasked = [lang for lang, bias in biases.items() if bias.idf is None]
        audit.notes += _reasons("No IDF bias was measured", dict.fromkeys(unasked, "no query finds its common terms"))

    def _evaluate(self, sample: ProportionalSample, judgements: Judgements, seed: int) -> None:
        audit = self._audit
        questions = []
        left_out: Counter[str] = Counter()
        for query in judgements.queries:
            relevant = [sample.judged[name] for name in query.relevant if name in sample.judged]
            if not query.relevant:
                left_out["have no relevant document"] += 1
            elif relevant and (lang := self._audited_as(query.lang or sample.searched[relevant[0]].lang)):
                questions.append(Question(query.text, lang, frozenset(relevant)))
            else:
                left_out["are in or about languages that the target does not serve"] += 1
        audit.notes += [f"Queries that {why} were left out: {count:,}." for why, count in left_out.items()]
        if len(questions) > MOST_QUERIES:
            audit.notes.append(f"A sample of {MOST_QUERIES:,} of the {len(questions):,} queries was used.")
            questions = Random(seed).sample(questions, MOST_QUERIES)
        if not questions:
            self.problems.append(
                "ranking was not measured: no judged query is in, and about, a language that the target serves"
            )
            return
        self._session.calibrate(question.lang for question in questions)
        ranking = evaluate(self._session, sample.searched, questions)
        if ranking.unsupported:
            self.problems.append(f"ranking was not measured: {ranking.unsupported}")
            return
        audit.mrr, audit.recall = ranking.mrr, ranking.recall
        audit.queries = dict(sorted(Counter(question.lang for question in questions).items()))
        audit.notes += ranking.notes


def _rounded(value: float) -> float:
    """Further digits are 32-bit noise."""
    return round(value, 4) + 0.0


def _counted(languages: Counter[str]) -> str:
    return ", ".join(f"{count:,} in {lang}" for lang, count in languages.most_common())


def _reasons(what: str, by_language: Mapping[str, str]) -> Iterator[str]:
    languages = defaultdict(list)
    for lang, reason in by_language.items():
        languages[reason].append(lang)
    for reason, tags in languages.items():
        yield f"{what} for {', '.join(tags)}: {reason}."
