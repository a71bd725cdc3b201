"""Which of two texts in one input comes first, and by how much."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from conformance.checks.abilities.probing import Finding, Probe, Subject, scores
from conformance.checks.verdicts import RELATIVE_SCORE_MARGIN
from conformance.model.abilities import Value
from conformance.model.plain_words import distinct_words
from conformance.model.trials import Query

# Endings that the stemmers of many languages remove.
ENDINGS = ("s", "en", "e", "a", "lar")
_SIGNIFICANT_DIGITS = 3


class _Contest(NamedTuple):
    name: str
    query: str
    winner: str
    rivals: Sequence[str]


def contests(subject: Subject) -> Probe:
    """All share one index, in which each has words of its own. The last is between equal texts."""
    *listed, tie = _contests()
    texts = [text for contest in (*listed, tie) for text in (*contest.rivals, contest.winner)]
    queries = [Query(contest.query, subject.lang) for contest in (*listed, tie)]
    *answers, tied = yield from scores(list(map(subject.document, texts)), queries)
    if tied is None:
        return [Finding(contest.name, False) for contest in listed]
    chance = abs(lead_of(tied, len(texts) - 1, [len(texts) - 2]) or 0)
    return [Finding("ties", chance <= RELATIVE_SCORE_MARGIN)] + [
        Finding(contest.name, _outcome(contest, found or {}, texts.index(contest.winner), chance))
        for contest, found in zip(listed, answers, strict=True)
    ]


def _outcome(contest: _Contest, found: Mapping[int, float], winner: int, chance: float) -> Value:
    """A winner that is not found has lost. One without a rival has no lead to measure."""
    if winner not in found:
        return False
    return beyond(chance, lead_of(found, winner, range(winner - len(contest.rivals), winner)))


def lead_of(found: Mapping[int, float], winner: int, rivals: Sequence[int]) -> float | None:
    """Gives the share by which a document scores more than its best rival. None unless it and a rival are found."""
    rival_scores = [found[rival] for rival in rivals if rival in found]
    if winner not in found or not rival_scores:
        return None
    best = max(rival_scores)
    return (found[winner] - best) / (abs(best) or abs(found[winner]) or 1)


def beyond(chance: float, lead: float | None) -> Value:
    """`chance` is what equal texts get over each other, where scores are random or made from ranks."""
    if lead is None or (chance > RELATIVE_SCORE_MARGIN and lead <= 3 * chance):
        return None
    return rounded(lead) if lead > RELATIVE_SCORE_MARGIN else False


def rounded(value: float) -> float:
    return float(f"{value:.{_SIGNIFICANT_DIGITS}g}")


def _contests() -> Iterator[_Contest]:
    filler, *unused = distinct_words(22)
    words = iter(unused)

    def fillers(count: int) -> str:
        return " ".join([filler] * count)

    word = next(words)
    yield _Contest("short-first", word, f"{word} {filler}", [f"{word} {fillers(20)}"])
    word = next(words)
    yield _Contest("repeats-first", word, f"{word} {filler} {word} {filler}", [f"{word} {fillers(3)}"])
    word = next(words)
    yield _Contest("start-first", word, f"{word} {fillers(5)}", [f"{fillers(5)} {word}"])
    word = next(words)
    yield _Contest("whole-text-first", word, word, [f"{word} {filler}"])
    word = next(words)
    yield _Contest("capitals-first", word, word.title(), [f"{filler} {word}".title()])
    word, second = next(words), next(words)
    yield _Contest(
        "phrase-first", f"{word} {second}", f"{word} {second} {fillers(8)}", [f"{word} {fillers(8)} {second}"]
    )
    word, second = next(words), next(words)
    near, far = f"{word} {filler} {second} {fillers(7)}", f"{word} {fillers(8)} {second}"
    yield _Contest("near-first", f"{word} {second}", near, [far])
    word, second = next(words), next(words)
    yield _Contest("all-words-first", f"{word} {second}", f"{word} {filler} {second}", [f"{word} {fillers(2)}"])
    word = next(words)
    yield _Contest("exact-form-first", word, f"{word} {filler}", [f"{word}{ending} {filler}" for ending in ENDINGS])
    word = next(words)
    yield _Contest("whole-word-first", word, f"{word} {filler}", [f"{word}qxjw {filler}"])
    word = next(words)
    yield _Contest("right-spelling-first", word, f"{word} {filler}", [f"{word[:-2]}x{word[-1]} {filler}"])
    word = next(words)
    yield _Contest("prefix-first", word, f"{word}qxjw {filler}", [f"qxjw{word} {filler}"])
    word = next(words)
    # In an index of letter pairs, one that the other word shares would count.
    first, second, *_ = (other for other in words if set(pairwise(other)).isdisjoint(pairwise(word)))
    yield _Contest("tie", word, f"{word} {first}", [f"{word} {second}"])
