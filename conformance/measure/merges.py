"""The other side of recall: unrelated words of a corpus that find each other."""

from collections import Counter
from unicodedata import normalize

from conformance.measure.lemmas import DICTIONARIES, are_related, lemmas_of
from conformance.measure.retypings import same_word
from conformance.model.languages import primary_language
from conformance.model.measurement import WrongMerges
from conformance.model.trials import Answer, Document, Query, Trial
from conformance.run.session import Session

_WORDS_COMPARED = 2_000
_HITS_READ = 100
_EXAMPLES = 10


def wrong_merges(session: Session, tag: str, counts: Counter[str]) -> WrongMerges | None:
    """Each common word is a document and a query. A hit one way only, as of a prefix or a compound's part, is meant."""
    if (lang := primary_language(tag)) not in DICTIONARIES:
        return None
    spellings: dict[str, str] = {}
    for word, _ in counts.most_common(_WORDS_COMPARED):
        spellings.setdefault(same_word(word, tag), word)
    lemmas = {word: own for word in spellings.values() if (own := lemmas_of(normalize("NFC", word), lang))}
    if not (words := [*lemmas]):
        return None
    documents, queries = tuple(Document(word, tag) for word in words), tuple(Query(word, tag) for word in words)
    trial = Trial(documents, queries, limit=_HITS_READ, scores_only=True)
    answers = session.observe([trial])[trial].queries
    # A stop word finds nothing, and so is not compared.
    hits = {at: answer.scores for at, answer in enumerate(answers) if isinstance(answer, Answer) and answer.scores}
    if not hits:
        return None
    # By the rarer word, so that pairs of two common words come first.
    pairs = [
        (words[other], words[at])
        for at, found in hits.items()
        for other in sorted(found)
        if other < at and at in hits.get(other, ()) and not are_related(lemmas[words[at]], lemmas[words[other]])
    ]
    merged = len({word for pair in pairs for word in pair})
    examples: list[list[str]] = []
    shown: set[str] = set()
    for one, other in pairs:
        if len(examples) < _EXAMPLES and shown.isdisjoint(both := lemmas[one] | lemmas[other]):
            examples.append([one, other])
            shown |= both
    return WrongMerges(share=merged / len(hits), merged=merged, compared=len(hits), examples=examples)
