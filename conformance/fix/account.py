"""What a change gains, the false hits that it adds, and what it costs."""

from collections import Counter
from collections.abc import Iterator

from conformance.compare.cases import CaseComparison
from conformance.compare.verdicts import failures
from conformance.fix.chooser import KeptStep
from conformance.fix.corpus_proof import CorpusProof, hits_of
from conformance.model.verdict_causes import UNKNOWN
from conformance.reporters.sections.diff import COSTS
from conformance.reporters.text import visible


def account(step: KeptStep, proof: CorpusProof | None) -> Iterator[str]:
    before, after = step.before, step.after
    cases = CaseComparison(before, after)
    causes = Counter(before[key].cause or UNKNOWN for key in cases.mended)
    gains = f"{causes.total():,} of the checks ({', '.join(f'{cause} {n:,}' for cause, n in causes.most_common())})"
    wrong = [key for key in failures(cases.broken) if key.check == "precision"]
    false_hits = f"{len(wrong):,} on the cases"
    if wrong:
        false_hits += f" ({after[wrong[0]].finding})"
    if proof:
        searches = proof.compare(step.old, step.new)
        added = proof.false_hits(searches)
        empty = searches.metrics["zero_results"]
        gains += f"; searches without a hit {empty.before:.1%} to {empty.after:.1%}"
        if mrr := searches.metrics.get("mrr"):
            gains += f"; MRR {mrr.before:.3f} to {mrr.after:.3f} (a change of {mrr.low:+.3f} to {mrr.high:+.3f} at 95%)"
        false_hits += f"; {added.total:,} likely ones among your searches' first ten"
        false_hits += f" ({visible(hits_of(added.example))})" if added.example else ""
        costs = {label: getattr(searches.cost, name) for name, label in COSTS.items()}
    else:
        terms = [(before[i].terms, after[i].terms) for i in before if i in after]
        costs = {}
        for side, label in enumerate(("terms stored", "terms looked up")):
            old, new = (sum(pair[at][side] for pair in terms if pair[0][side] and pair[1][side]) for at in (0, 1))
            costs[label] = new / old if old else None
    yield f"gains: {gains}"
    yield f"false hits added: {false_hits}"
    yield "cost: " + (", ".join(f"{label} ×{ratio:.2f}" for label, ratio in costs.items() if ratio) or "not known")


def grounds(proof: CorpusProof | None) -> str:
    if not proof:
        return (
            "The proof is on the cases alone. Give a CORPUS, and --queries LOG, to judge ranking and floods of hits "
            "on your own text, and to measure size and time."
        )
    data = proof.data
    documents = f"{len(data.documents):,}" + (f" of {data.size:,}" if len(data.documents) < data.size else "")
    searches = f"{len(data.searches):,} {'words drawn from them' if data.drawn else 'of your searches'}"
    unjudged = (
        "" if any(search.clicked for search in data.searches) else " Without clicks, ranking is not judged there."
    )
    return f"The proof is on the cases, and on {documents} documents with {searches}.{unjudged} Times are from one run."
