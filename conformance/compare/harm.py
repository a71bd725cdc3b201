"""Defines what harm a change does, for `diff` and `fix` alike.

A loss is something that was found and no longer is. `diff --max-loss` fails on losses, and `fix` leaves out a change
with the same losses. Nobody reviews each change that `fix` tries, so it also weighs the checks that get worse, and
leaves out a change that worsens the ranking or floods searches with junk. `diff` only reports those.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from conformance.compare.cases import CaseComparison
from conformance.compare.searches import Pair, SearchComparison, metrics, traffic
from conformance.compare.verdicts import CheckKey, Verdicts, failures
from conformance.corpus.metrics import DEPTH
from conformance.languages.words import folded_words
from conformance.model.diff import LossKind
from conformance.model.verdict_causes import DOCUMENT_REJECTED, QUERY_REJECTED

FLOOD_HITS, FLOOD_FACTOR = 10, 5
MOST_MRR_LOST = 0.01
Losses = dict[LossKind, float]


def case_losses(cases: CaseComparison) -> Losses:
    """Returns the share of the `match` queries that stopped finding their document, which no gain offsets.

    It is that of the input that loses most, so that sound inputs do not dilute it.
    """
    shares = losses_by_input(cases)
    return {"cases": max(shares.values())} if shares else {}


def losses_by_input(cases: CaseComparison) -> dict[str | None, float]:
    """Returns the share of its own `match` queries that each input loses. None is the main one."""
    asked, lost = (Counter(key.input for key in keys) for keys in (cases.recall_pairs, lost_queries(cases)))
    return {name: lost[name] / count for name, count in asked.items()}


def input_losing_most(cases: CaseComparison) -> str | None:
    """Returns None for the main input, which also wins a tie."""
    shares = losses_by_input(cases)
    return max(shares, key=lambda name: (shares[name], name is None), default=None)


def lost_queries(cases: CaseComparison) -> Verdicts:
    return {key: new for key, (old, new) in cases.recall_pairs.items() if old.status == "pass" and new.status != "pass"}


def gate_breaks(cases: CaseComparison) -> Verdicts:
    """Returns the gated checks that got worse or are new failures, and any check that no longer proves anything."""
    new = {key: verdict for key, verdict in cases.new_failures.items() if verdict.gated}
    worse = {key: verdict for key, verdict in cases.broken.items() if verdict.gated and cases.before[key].gated}
    return new | worse | cases.undecided


def worse_checks(cases: CaseComparison) -> Verdicts:
    """Returns the checks that got worse, gated or not.

    `parity` cannot get worse where it failed already, or in a case that misses before and after. Nor is it worse
    that a false hit can no longer be judged, where the engine used to refuse the text.
    """
    failed, missing = failures(cases.before), _still_missing(cases)

    def is_excused(key: CheckKey) -> bool:
        if key.check == "precision" and key in failed and key in cases.after:
            return failed[key].cause in {DOCUMENT_REJECTED, QUERY_REJECTED} and cases.after[key].status == "unsupported"
        return key.check == "parity" and (key in failed or (key.case, key.input) in missing)

    return {key: verdict for key, verdict in (cases.broken | gate_breaks(cases)).items() if not is_excused(key)}


def better_checks(cases: CaseComparison) -> Verdicts:
    """Returns the checks that were mended, as they were before.

    `parity` is no gain in a case that misses as it did, since a declared expansion may be all that mends it.
    """
    unhelped = _still_missing(cases) - {(key.case, key.input) for key in cases.mended if key.check != "parity"}
    return {key: cases.before[key] for key in cases.mended if (key.case, key.input) not in unhelped}


def _still_missing(cases: CaseComparison) -> set[tuple[str, str | None]]:
    failing = failures(cases.before).keys() & failures(cases.after).keys()
    return {(key.case, key.input) for key in failing if key.check in {"recall", "self"}}


def search_gain(searches: SearchComparison) -> float:
    """Returns the share of the traffic that gets its first hits, and the change in MRR.

    A search with clicks is rescued only by a clicked document. Of many changes that are tried, some raise MRR by
    chance, so where any search falls, a rise counts only by the low end of its interval.
    """
    pairs = searches.pairs
    if not pairs:
        return 0
    rescued = (p for p in pairs if not p.before.hits and (p.after.recall() if p.after.search.clicked else p.after.hits))
    emptied = (pair for pair in pairs if pair.before.hits and not pair.after.hits)
    gain = (traffic(rescued) - traffic(emptied)) / traffic(pairs)
    if mrr := searches.metrics.get("mrr"):
        judged = (pair for pair in pairs if pair.before.search.clicked)
        none_fell = all(new.reciprocal_rank() >= old.reciprocal_rank() for old, new in judged)
        change = mrr.after - mrr.before
        gain += change if none_fell or change < 0 else max(0.0, mrr.low)
    return gain


def corpus_losses(searches: SearchComparison) -> Losses:
    """Returns the `search_losses`, and the share of the documents that the engine newly refuses."""
    losses = search_losses(searches.pairs)
    if searches.newly_refused:
        losses["documents"] = searches.newly_refused / searches.documents
    return losses


def search_losses(pairs: Sequence[Pair]) -> Losses:
    """Returns the share of the traffic that is lost, which no gain offsets, and the fall in the clicks' recall."""
    losses: Losses = {}
    if pairs:
        losses["searches"] = traffic(filter(is_lost, pairs)) / traffic(pairs)
    if recall := metrics(pairs).get("recall"):
        losses["clicks"] = max(0.0, round(recall.before - recall.after, 12))
    return losses


def is_lost(pair: Pair) -> bool:
    """Says whether a search that found something now finds nothing, or collapses to a small part of its hits.

    Clicked documents that are still among the first ten, and no fewer, vouch for a collapse.
    """
    old, new = pair
    if old.hits and not new.hits:
        return True
    if new.capped or old.hits < max(FLOOD_HITS, FLOOD_FACTOR * new.hits):
        return False
    return not (new.search.clicked and 0 < new.recall() >= old.recall())


def is_flood(pair: Pair, text_of: Callable[[str], str]) -> bool:
    """Says whether the hits jump, with nothing to vouch for it. `text_of` gives a document's text by its id.

    A clicked document that rises vouches for it. So do, for a search that found nothing, best hits that all have
    its words in another case or with other accents.
    """
    old, new = pair
    if old.capped or new.hits < max(FLOOD_HITS, FLOOD_FACTOR * old.hits):
        return False
    if new.search.clicked and new.reciprocal_rank() > old.reciprocal_rank():
        return False
    best = [*new.scores][:DEPTH]
    return bool(old.hits) or not all(has_words(text_of(hit), new.search.query) for hit in best)


def is_junk_flood(pair: Pair, text_of: Callable[[str], str], false_hits: int) -> bool:
    """Says whether a flood's new best hits are mostly false. A new stemmer floods a search too, with good ones."""
    new_best_hits = min(DEPTH, pair.after.hits) - pair.before.hits
    return false_hits > 0 and 2 * false_hits >= new_best_hits and is_flood(pair, text_of)


def worsens_ranking(searches: SearchComparison) -> bool:
    """Says whether MRR falls clearly, or by much."""
    mrr = searches.metrics.get("mrr")
    return mrr is not None and (mrr.high < 0 or mrr.before - mrr.after > MOST_MRR_LOST)


def has_words(text: str, query: str) -> bool:
    """Says whether the text has all the query's words, whatever their case and accents."""
    return set(folded_words(query)) <= set(folded_words(text))
