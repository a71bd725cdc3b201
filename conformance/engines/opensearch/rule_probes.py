"""What the definition does not spell out about a filter's rules, asked of the engine with `_analyze`."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from conformance.engines.lucene.built_in import USUAL_ARTICLES
from conformance.engines.lucene.chain import Step
from conformance.engines.lucene.rules import Probes
from conformance.engines.opensearch.chains import component_of
from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.scratch import ClusterIndex

_NOUN = "obqf"
_TEXTS_PER_REQUEST = 500


class ClusterProbes(Probes):
    def __init__(self, index: ClusterIndex) -> None:
        self._index = index

    def articles(self, elision: Step) -> Sequence[str]:
        """Tries the usual articles on a filter whose list only the cluster has."""
        if elision.word_list.is_complete:
            return elision.word_list.entries
        texts = [f"{article}'{_NOUN}" for article in USUAL_ARTICLES]
        terms = _terms_of_each(self._index, {"tokenizer": "keyword", "filter": [component_of(elision)]}, texts)
        return [article for article, found in zip(USUAL_ARTICLES, terms, strict=True) if found == [_NOUN]]

    def let_through(self, condition: Step, tokenizer: Step, texts: Sequence[str]) -> set[str]:
        asked = list(dict.fromkeys(texts))
        # A condition names its filters, and this built-in one shows whether it ran.
        reversing = {"type": "condition", "script": condition.options.get("script", {}), "filter": ["reverse"]}
        plain, conditional = (
            _terms_of_each(self._index, {"tokenizer": component_of(tokenizer), "filter": filters}, asked)
            for filters in (["lowercase"], ["lowercase", reversing])
        )
        return {
            text
            for text, before, after in zip(asked, plain, conditional, strict=True)
            if before and after == [term[::-1] for term in before] and after != before
        }


def _terms_of_each(index: ClusterIndex, analysis: Json, texts: Sequence[str]) -> list[list[str]]:
    terms: list[list[str]] = []
    for start in range(0, len(texts), _TEXTS_PER_REQUEST):
        chunk = texts[start : start + _TEXTS_PER_REQUEST]
        # Offsets count UTF-16 units, and run on from one text to the next with a gap of one.
        ends = list(accumulate(len(text.encode("utf-16-le", "surrogatepass")) // 2 + 1 for text in chunk))
        found: list[list[str]] = [[] for _ in chunk]
        for token in index.request("POST", "_analyze", analysis | {"text": chunk})["tokens"]:
            found[min(bisect_right(ends, token["start_offset"]), len(chunk) - 1)].append(token["token"])
        terms += found
    return terms
