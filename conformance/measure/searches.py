"""A whole `measure --queries`: the log on each target, the traffic's shares, and the cases of the costliest losses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean

from conformance.corpus.clicks import ClickedDocuments
from conformance.corpus.left_out import with_known_clicks
from conformance.corpus.log.reading import LoggedSearch
from conformance.corpus.logged_searches import LEAST_ANSWERED, LogMode, Outcome, ask_log, mode_note, proves_nothing
from conformance.measure.examiner import Examiner, ScratchExaminer
from conformance.measure.read_only.asking import MORE_SEARCHES
from conformance.measure.read_only.log import ReadOnlyExaminer
from conformance.measure.run import Measurement, counted
from conformance.measure.search_sources import Opener, Searchable
from conformance.measure.search_verdicts import Judged, judge
from conformance.model.errors import ConformanceError, some_of
from conformance.model.result import Result, TargetProblem
from conformance.model.searches import Search, SearchCause, Traffic
from conformance.process.progress import Progress
from conformance.run.redaction import redacted
from conformance.run.session import Session

MOST_CASES = 100


class SearchMeasurement(Measurement):
    finding = "Searches"

    def run_log(
        self, log: Sequence[LoggedSearch], mode: LogMode, opener: Opener, progress: Progress | None = None
    ) -> Result:
        result = Result(targets=[], checks=[], notices=list(self._notices))
        for session in self.sessions:
            notes: list[str] = []
            error, clicks = None, ClickedDocuments(log)
            try:
                with session.running(only_searches=True), opener(session, clicks, progress) as source:
                    self._measure_log(session, source, log, clicks, mode, result, notes, progress)
            except ConformanceError as fault:
                error = str(fault)
                result.add_problems(TargetProblem.of_error(session.target.name, error))
            described = session.describe()
            described.error, described.parity = error, []
            described.notes += notes
            result.targets.append(described)
        self._maker.findings = sorted(self._maker.findings, key=lambda finding: -finding[0])[:MOST_CASES]
        try:
            self._write_findings()
        except ConformanceError as error:
            result.problems.append(str(error))
        return redacted(result, [session.target for session in self.sessions])

    def _measure_log(
        self,
        session: Session,
        source: Searchable,
        log: Sequence[LoggedSearch],
        clicks: ClickedDocuments,
        mode: LogMode,
        result: Result,
        notes: list[str],
        progress: Progress | None,
    ) -> None:
        target = session.target
        if not source.served:
            raise ConformanceError(
                f"nothing was measured: the target serves {', '.join(target.languages)}, and the corpus has "
                f"{counted(source.unserved)}; choose targets with --target",
                target.location,
            )
        languages = [lang for lang, _ in source.served.most_common()]
        examiner: Examiner
        whole_log = log
        if source.read_only:
            examiner = ReadOnlyExaminer(source.read_only.searcher, mode)
            log = source.read_only.commonest_that_fit(whole_log, progress)
        else:
            examiner = ScratchExaminer(session, mode)
            session.calibrate(languages)
        asked, click_notes = with_known_clicks(log, source.known_ids)
        notes += [mode_note(session, mode, languages), *source.notes, *click_notes]
        answers = ask_log(source.searcher, asked, mode, languages)
        outcomes = [outcome for outcome in answers if outcome]
        unasked: Counter[str] = Counter()
        for search, outcome in zip(log, answers, strict=True):
            unasked.update({} if outcome else {search.lang or "": search.count})
        if not outcomes:
            raise ConformanceError(
                f"nothing was measured: the target serves {', '.join(target.languages)}, and the searches are in "
                f"{some_of(sorted(unasked), 5)}; to ask each in the corpus's languages, give --query-lang-column ''",
                target.location,
            )
        notes += _caveats(source, outcomes, unasked)
        judged = judge(examiner, outcomes, source.documents, progress)
        doubts = list(_left_open(examiner, judged, log, whole_log))
        result.notices += [f"On {target.name}, {reason}." for _, reason in doubts]
        notes += source.read_only.searcher.notes() if source.read_only else []
        result.notices += [notice for notice in source.placement.notices() if notice not in result.notices]
        traffic = _traffic(session, outcomes, judged, source)
        traffic.max_loss = self._method.max_loss
        partly = sum(judged.searches[number].count for number in judged.partly) / traffic.searches
        if partly:
            notes.append(f"Counted as found, though {_partly_found(judged, partly)}.")
        result.traffic.append(traffic)
        result.searches += judged.searches
        self._maker.findings += [(judged.searches[number].count, case) for number, case in judged.cases.items()]
        if traffic.blocks:
            return
        if doubt := clicks.misdirected(outcomes) or _unanswered(judged):
            result.add_problems(TargetProblem.of_error(target.name, doubt))
        elif traffic.max_loss is not None:
            unseen = [*self._unseen(traffic, source, unasked), *doubts]
            if partly:
                unseen.append(
                    (partly, f"{_partly_found(judged, partly)}; match those forms, or give a log with clicks")
                )
            is_too_much = round(traffic.lost + sum(share for share, _ in unseen), 12) > traffic.max_loss
            gaps = [reason for share, reason in unseen if share and is_too_much]
            if unknown := clicks.unknown():
                gaps.append(unknown)
            for gap in gaps:
                result.add_problems(TargetProblem.of_error(target.name, f"--max-loss cannot pass: {gap}"))

    def _unseen(self, traffic: Traffic, source: Searchable, unasked: Counter[str]) -> Iterator[tuple[float, str]]:
        """Gives each share of the traffic that may be lost without our seeing it, with the reason."""
        if searches := self._served_nowhere(unasked):
            yield searches.total() / (searches.total() + traffic.searches), _unserved(searches, "searches")
        if source.is_sample:
            yield (
                traffic.absent,
                f"{traffic.absent:.1%} of the searches have no document in the sample, and may be lost too; "
                "export the documents and give them as CORPUS",
            )
            return
        documents = self._served_nowhere(source.unserved)
        reasons = [_unserved(documents, "documents")] if documents else []
        reasons += [f"{count:,} documents with {why.value} were not looked at" for why, count in source.unread.items()]
        left_out = documents.total() + source.unread.total()
        yield min(traffic.absent, left_out / (left_out + traffic.documents)), "; ".join(reasons)

    def _served_nowhere(self, by_language: Counter[str]) -> Counter[str]:
        return Counter({lang: count for lang, count in by_language.items() if not self._is_accounted_for(lang)})


def _left_open(
    examiner: Examiner, judged: Judged, asked: Sequence[LoggedSearch], log: Sequence[LoggedSearch]
) -> Iterator[tuple[float, str]]:
    """Gives each share of the traffic that a deployed search left undecided, with the reason."""
    if len(asked) < len(log):
        share = 1 - sum(search.count for search in asked) / sum(search.count for search in log)
        only = f"only the {len(asked):,} commonest of {len(log):,} searches were asked"
        yield share, f"{only}, which leaves out {share:.1%} of the traffic; {MORE_SEARCHES}"
    undecided = [s for s in judged.searches if s.query in examiner.undecided and s.verdict != "lost"]
    if undecided:
        share = sum(search.count for search in undecided) / sum(search.count for search in judged.searches)
        yield (
            share,
            f'{share:.1%} of the searches, such as "{undecided[0].query[:60]}", may be lost too: their document is '
            "either missed, or below the last hit that is listed, or not live",
        )


def _unserved(by_language: Counter[str], what: str) -> str:
    return (
        f"no target serves {by_language.total():,} {what} in {some_of(sorted(by_language), 5)}; "
        "list them in `languages`, or give a target `ignore: {corpus/LANG/*: REASON}`"
    )


def _unanswered(judged: Judged) -> str | None:
    """Gives the reason, if too little of the traffic is about the documents for a loss to show."""
    absent = [search for n, search in enumerate(judged.searches) if search.verdict == "absent" or n in judged.stray]
    answered = 1 - sum(search.count for search in absent) / sum(search.count for search in judged.searches)
    return proves_nothing(answered, absent[0].query) if round(answered, 9) < LEAST_ANSWERED else None


def _partly_found(judged: Judged, share: float) -> str:
    commonest = max(judged.partly, key=lambda number: judged.searches[number].count)
    missed = judged.partly[commonest]
    return (
        f"{share:.1%} of the searches find a word in no other form, as "
        f'"{missed.query[:60]}" misses "{missed.excerpt[:80]}" in document {missed.document.id[:80]}'
    )


def _caveats(source: Searchable, outcomes: Sequence[Outcome], unasked: Counter[str]) -> Iterable[str]:
    if source.unserved:
        yield f"Not searched, since the target does not serve their language: {counted(source.unserved)}."
    if unasked:
        languages = some_of(sorted(unasked), 5)
        yield f"Not asked, since the target does not serve their language: {unasked.total():,} searches in {languages}."
    if refused := source.refused():
        yield f"Documents that the engine rejected, and so never finds: {len(refused):,} ({refused[0].reason})."
    if rejected := [(outcome.search.query, outcome.refusal.reason) for outcome in outcomes if outcome.refusal]:
        query, reason = rejected[0]
        yield f'Searches that the engine rejected find nothing: {len(rejected):,}, such as "{query[:60]}" ({reason}).'
    if capped := [outcome.hits for outcome in outcomes if outcome.capped]:
        yield f"Hits were counted up to {min(capped):,}."


def _traffic(session: Session, outcomes: Sequence[Outcome], judged: Judged, source: Searchable) -> Traffic:
    total = sum(search.count for search in judged.searches)

    def share(searches: Iterable[Search]) -> float:
        return sum(search.count for search in searches) / total

    by_verdict: dict[str, list[Search]] = defaultdict(list)
    by_cause: dict[str, list[Search]] = defaultdict(list)
    for search in judged.searches:
        by_verdict[search.verdict].append(search)
        if search.cause:
            by_cause[search.cause].append(search)
    advice = {item.cause: item for item in session.advice(judged.checks)}
    causes = [
        SearchCause(
            cause=cause,
            searches=sum(search.count for search in lost),
            estimated=sum(search.count for search in lost if search.estimate),
            share=share(lost),
            explanation=advice[cause].explanation if cause in advice else _FOUND_ALONE,
            remedy=advice[cause].remedy if cause in advice else None,
        )
        for cause, lost in by_cause.items()
    ]
    clicked = [outcome for outcome in outcomes if outcome.search.clicked]
    weights = [outcome.search.count for outcome in clicked]
    return Traffic(
        target=session.target.name,
        searches=total,
        distinct=len(outcomes),
        documents=source.served.total(),
        zero_results=share(search for search in judged.searches if not search.hits),
        lost=share(by_verdict["lost"]),
        estimated=share(search for search in by_verdict["lost"] if search.estimate),
        outranked=share(by_verdict["outranked"]),
        absent=share(by_verdict["absent"]),
        clicked=sum(weights),
        mrr=fmean([outcome.reciprocal_rank() for outcome in clicked], weights) if clicked else None,
        recall=fmean([outcome.recall() for outcome in clicked], weights) if clicked else None,
        sampled=source.served.total() if source.is_sample else None,
        causes=sorted(causes, key=lambda cause: (-cause.searches, cause.cause)),
    )


_FOUND_ALONE = "The document is found when it is indexed alone, so the searched index is stale, filtered or different."
