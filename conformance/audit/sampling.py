"""The part of a corpus that one target is audited on."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from random import Random
from typing import NamedTuple

from conformance.corpus.judgements import Judgements
from conformance.model.corpus import CorpusDocument
from conformance.model.errors import ConformanceError
from conformance.model.trials import Document


class Corpus(NamedTuple):
    """`read` streams the documents anew. `size` is how many are drawn from them."""

    read: Callable[[], Iterable[CorpusDocument]]
    judgements: Judgements | None
    size: int
    seed: int


class Sample(NamedTuple):
    """`drawn` keeps the languages' proportions. `searched` adds every judged document, whose places are `judged`.

    `served` and `unserved` count the whole corpus's documents by language.
    """

    drawn: dict[str, list[Document]]
    searched: list[Document]
    judged: dict[str, int]
    served: Counter[str]
    unserved: Counter[str]


def draw(corpus: Corpus, audited_as: Callable[[str], str | None]) -> Sample:
    """One pass counts the languages, and a second takes each one's share, so memory does not grow with the corpus."""
    wanted = corpus.judgements.documents if corpus.judgements else {}
    served: Counter[str] = Counter()
    unserved: Counter[str] = Counter()
    found: set[str] = set()
    for one in corpus.read():
        if lang := audited_as(one.lang):
            served[lang] += 1
        else:
            unserved[one.lang] += 1
        if one.id in wanted:
            if one.id in found:
                raise ConformanceError(f"the corpus has two documents with the judged id `{one.id}`", wanted[one.id])
            found.add(one.id)
    if corpus.judgements:
        corpus.judgements.require_documents(found)
    share = min(1.0, corpus.size / (served.total() or 1))
    chosen = {
        lang: set(Random(f"{corpus.seed} {lang}").sample(range(count), max(1, round(count * share))))
        for lang, count in served.items()
    }
    drawn: dict[str, list[Document]] = defaultdict(list)
    searched: list[Document] = []
    judged: dict[str, int] = {}
    passed: Counter[str] = Counter()
    for one in corpus.read():
        if not (lang := audited_as(one.lang)):
            continue
        is_chosen = passed[lang] in chosen.get(lang, ())
        passed[lang] += 1
        if one.id in wanted:
            judged[one.id] = len(searched)
        if is_chosen or one.id in wanted:
            searched.append(Document(one.text, lang))
        if is_chosen:
            drawn[lang].append(searched[-1])
    if passed != served:
        raise ConformanceError("the corpus changed while it was read; run again on a copy")
    return Sample(dict(sorted(drawn.items())), searched, judged, served, unserved)
