"""The other side of recall: unrelated words of a corpus that find each other."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import islice
from unicodedata import normalize

from conformance.languages import language_for, primary_language
from conformance.measure.lemmas import are_related, lemmas_of
from conformance.measure.retypings import same_word, unaccented
from conformance.model.measurement import WrongMerges
from conformance.model.trials import Answer, Document, Observation, Query, Refusal, Stored, Trial
from conformance.run.session import Session

_WORDS_COMPARED = 2_000
# Some engines are asked for each pair of query and document, so only the likeliest pairs are tried.
_SUSPECTS = 3
_EXAMPLES = 10


def wrong_merges(session: Session, tag: str, counts: Counter[str]) -> WrongMerges | None:
    """Each common word is a document and a query. A hit one way only, as of a prefix or a compound's part, is meant."""
    if not language_for(lang := primary_language(tag)).dictionary:
        return None
    spellings: dict[str, str] = {}
    for word, _ in counts.most_common(_WORDS_COMPARED):
        spellings.setdefault(same_word(word, tag), word)
    lemmas = {word: lemmas_of(normalize("NFC", word), lang) for word in spellings.values() if len(word) > 1}
    lemmas = {word: known for word, known in lemmas.items() if known}
    alone = _ask(session, tag, {word: [word] for word in lemmas})
    # A stop word does not find itself, and so is not compared.
    if not (compared := {word: seen for word, seen in alone.items() if _hits(seen)}):
        return None
    suspects: dict[str, list[str]] = defaultdict(list)
    for word, others in _look_alikes(compared):
        unrelated = (other for other in others if not are_related(lemmas[word], lemmas[other]))
        for other in islice(unrelated, _SUSPECTS):
            if other not in suspects[word]:
                suspects[word].append(other)
                suspects[other].append(word)
    found = {(word, suspects[word][at]) for word, seen in _ask(session, tag, suspects).items() for at in _hits(seen)}
    rank = {word: at for at, word in enumerate(compared)}
    # By the rarer word, so that pairs of two common words come first.
    pairs = sorted(
        ((word, other) for word, other in found if rank[word] < rank[other] and (other, word) in found),
        key=lambda pair: (rank[pair[1]], rank[pair[0]]),
    )
    merged = len({word for pair in pairs for word in pair})
    examples: list[list[str]] = []
    shown: set[str] = set()
    for word, other in pairs:
        if len(examples) < _EXAMPLES and shown.isdisjoint(both := lemmas[word] | lemmas[other]):
            examples.append([word, other])
            shown |= both
    return WrongMerges(share=merged / len(compared), merged=merged, compared=len(compared), examples=examples)


def _ask(session: Session, tag: str, documents: dict[str, list[str]]) -> dict[str, Observation]:
    """Each word as a query, among its own documents."""
    trials = {
        word: Trial(tuple(Document(text, tag) for text in texts), (Query(word, tag),))
        for word, texts in documents.items()
    }
    seen = session.observe(trials.values())
    return {word: seen[trial] for word, trial in trials.items()}


def _hits(seen: Observation) -> list[int]:
    return [*answer.scores] if isinstance(answer := seen.queries[0], Answer) else []


def _terms(outcome: Stored | Answer | Refusal) -> list[str]:
    by_field = {} if isinstance(outcome, Refusal) else outcome.terms or {}
    return sorted({term for terms in by_field.values() for term in terms})


def _look_alikes(words: dict[str, Observation]) -> Iterator[tuple[str, list[str]]]:
    """For each word, those that share most of its terms, or the next in the alphabet if the engine shows none."""
    holders: dict[str, list[str]] = defaultdict(list)
    for word, seen in words.items():
        for term in _terms(seen.documents[0]):
            holders[term].append(word)
    in_order = sorted(words, key=lambda word: unaccented(word).casefold())
    for at, word in enumerate(in_order):
        terms = _terms(words[word].queries[0]) or _terms(words[word].documents[0])
        shared = Counter(other for term in terms for other in holders.get(term, ()))
        yield word, [other for other, _ in shared.most_common()] if holders else in_order[at + 1 : at + 1 + _SUSPECTS]
