"""What became of each logged search on one target, and why the lost ones were lost."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from conformance.corpus.index import Searcher
from conformance.corpus.logged_searches import Outcome
from conformance.languages import primary_language
from conformance.measure.examiner import Candidate, Examiner
from conformance.measure.missed_documents import Missed, MissedDocuments
from conformance.measure.other_hits import MissedBehindHits, missed_behind_hits
from conformance.model.cases import Case
from conformance.model.corpus import CorpusDocument
from conformance.model.errors import ConformanceError
from conformance.model.result import Check
from conformance.model.searches import Search, Verdict
from conformance.model.verdict_causes import UNKNOWN
from conformance.process.progress import Progress

TRAP = "searches"
_LONGEST_EXCERPT = 300


class SearchedDocuments(NamedTuple):
    """What can be read of the searched documents, each under the tag that serves it. `every` may be a sample.

    `live` searches them, if they are in an index that the target may not describe.
    """

    languages: Collection[str]
    every: Callable[[], Iterable[CorpusDocument]]
    with_ids: Callable[[Collection[str]], Iterable[CorpusDocument]]
    live: Searcher[str] | None = None


class Judged(NamedTuple):
    """`cases` has a case for each lost search that one can show, by the search's place, and `checks` their checks.

    `partly` has the found searches that miss their words' other forms, and `stray` those that only a lesser part of
    their words finds.
    """

    searches: list[Search]
    cases: dict[int, Case]
    checks: list[Check]
    partly: dict[int, Missed]
    stray: set[int]


def judge(
    examiner: Examiner, outcomes: Sequence[Outcome], documents: SearchedDocuments, progress: Progress | None
) -> Judged:
    mode = examiner.mode
    sought = enumerate(map(_for_most_clicked, outcomes))
    missed = {
        n: outcome
        for n, outcome in sought
        if not (outcome.reciprocal_rank() if outcome.search.clicked else outcome.hits)
    }
    wanted = {name for outcome in missed.values() for name in outcome.search.clicked}
    clicked: dict[str, list[CorpusDocument]] = defaultdict(list)  # Translations may share an id.
    for document in documents.with_ids(wanted) if wanted else ():
        clicked[document.id].append(document)
    outranked = _outranked(examiner, missed, clicked)
    missed = {number: outcome for number, outcome in missed.items() if number not in outranked}
    finder = MissedDocuments(missed, documents.languages, mode == "any")
    lost: dict[int, Missed] = {}
    for number, outcome in missed.items():
        holding = (finder.in_clicked(number, document) for name in outcome.search.clicked for document in clicked[name])
        if found := min(filter(None, holding), key=lambda found: found.estimate, default=None):
            lost[number] = found
    if empty := [number for number, outcome in missed.items() if not outcome.hits and number not in lost]:
        lost |= finder.among(documents.every(), empty)
    lost = {number: found for number, found in lost.items() if examiner.is_searched(found)}
    # A click on a document that lacks the words says nothing of those that have them.
    unexplained = {number for number in missed if mode == "all" and number not in lost}
    unclicked = {
        number: outcome._replace(search=replace(outcome.search, clicked={}))
        for number, outcome in enumerate(outcomes)
        if outcome.hits and (number in unexplained or not outcome.search.clicked)
    }
    behind = MissedBehindHits({}, {}, set())
    if unclicked:
        behind = missed_behind_hits(examiner, unclicked, documents.every(), documents.languages, documents.live)
    lost |= behind.lost

    def verdict(number: int, outcome: Outcome) -> Verdict:
        if number in lost:
            return "lost"
        if number not in missed:
            return "outranked" if number in outranked else "found"
        # Keywords that find other documents than the clicked one are found. A question is not answered by those.
        is_answered = outcome.hits if mode == "all" else outcome.reciprocal_rank()
        return "found" if is_answered else "absent"

    searches = [
        Search(
            target=examiner.session.target.name,
            query=outcome.search.query,
            lang=outcome.search.lang or outcome.lang,
            count=outcome.search.count,
            hits=outcome.hits,
            verdict=verdict(number, outcome),
            document=outranked.get(number),
        )
        for number, outcome in enumerate(outcomes)
    ]
    cases, checks = _diagnosed(examiner, outcomes, lost, progress)
    for number, found in lost.items():
        search = searches[number]
        search.cause = (checks[number].cause if number in checks else None) or UNKNOWN
        search.document, search.excerpt = found.document.id, found.excerpt[:_LONGEST_EXCERPT]
        search.inputs = [name for name, _ in found.to_index(is_whole=False).fields] or UNSET
        search.estimate, search.lang = found.estimate, outcomes[number].search.lang or found.document.lang
    return Judged(searches, cases, list(checks.values()), behind.partly, behind.stray - lost.keys())


def _for_most_clicked(outcome: Outcome) -> Outcome:
    """A hit that few people click must not hide that the document which most of them want is missed."""
    clicked = outcome.search.clicked
    if len(clicked) < 2 or not outcome.reciprocal_rank():
        return outcome
    most = max(clicked.values())
    return outcome._replace(search=replace(outcome.search, clicked={d: n for d, n in clicked.items() if n == most}))


def _outranked(
    examiner: Examiner, missed: Mapping[int, Outcome], clicked: Mapping[str, list[CorpusDocument]]
) -> dict[int, str]:
    """The clicked document that each search does match. Below the best hits, only asking for it alone can tell."""
    below: dict[int, str] = {}
    candidates: list[tuple[int, Candidate]] = []
    for number, outcome in missed.items():
        if name := next((name for name in outcome.search.clicked if name in outcome.scores), None):
            below[number] = name
        elif outcome.hits:
            for document in (document for name in outcome.search.clicked for document in clicked.get(name, ())):
                candidates.append((number, Candidate(outcome, document.id, document.to_index())))
    matches = examiner.matches([candidate for _, candidate in candidates])
    for (number, candidate), is_match in zip(candidates, matches, strict=True):
        if is_match:
            below.setdefault(number, candidate.name)
    return below


def _diagnosed(
    examiner: Examiner, outcomes: Sequence[Outcome], lost: Mapping[int, Missed], progress: Progress | None
) -> tuple[dict[int, Case], dict[int, Check]]:
    """The excerpt is tried first, and the whole document where the excerpt is found."""
    cases: dict[int, Case] = {}
    failures: dict[int, Check] = {}
    step: Progress | None = progress and (lambda name, done, total: progress(f"{name}, naming causes", done, total))
    for is_whole in (False, True):
        tried = {n: _case(outcomes[n], found, is_whole) for n, found in lost.items() if n not in failures}
        checks = examiner.checks(list(tried.values()), step) if tried else []
        for (number, case), check in zip(tried.items(), checks, strict=True):
            if check.status == "error":
                raise ConformanceError(f"no answer came for `{case.match[0][:60]}`: {check.detail}")
            if check.status == "fail":
                cases[number], failures[number] = case, check
    return cases, failures


def _case(outcome: Outcome, found: Missed, is_whole: bool) -> Case:
    lang, count = found.document.lang, outcome.search.count
    same = (locale for locale in outcome.locales if primary_language(locale) == primary_language(lang))
    locale = lang if lang in outcome.locales else next(same, outcome.locales[0])
    digest = sha256(f"{locale} {found.query}".encode()).hexdigest()[:10]
    document = found.to_index(is_whole=is_whole)
    return Case(
        id=f"{TRAP}/{lang}/{digest}",
        trap=TRAP,
        lang=lang,
        locale=locale,
        document=document.text,
        fields=document.fields,
        match=(found.query,),
        why=f"Searched for {count:,} time{'s' * (count > 1)}, and document {found.document.id[:80]} was not found.",
    )
