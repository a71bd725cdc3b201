"""What a definition shows of an analyzer's purpose, and of how a field's two analyzers differ."""

from typing import NamedTuple

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.definition import Definition
from conformance.engines.opensearch.mapping import is_off
from conformance.engines.opensearch.trimming import names_of
from conformance.model.parity import Parity

NGRAMS, SYNONYMS = "n-grams", "synonyms"
_ADDED_BY = {
    **dict.fromkeys(["ngram", "edge_ngram", "nGram", "edgeNGram"], NGRAMS),
    **dict.fromkeys(["synonym", "synonym_graph"], SYNONYMS),
    **dict.fromkeys(["dictionary_decompounder", "hyphenation_decompounder"], "compound parts"),
    **dict.fromkeys(["path_hierarchy", "PathHierarchy"], "parent paths"),
    "common_grams": "word pairs",
    "keyword_repeat": "unstemmed words",
}
_WHOLE_VALUE = {"keyword", "fingerprint", "path_hierarchy", "PathHierarchy"}
_TIDYING = {"flatten_graph", "remove_duplicates", "unique"}
_DROPPING = {"length", "limit", "keep", "keep_types", "predicate_token_filter"}
_STANDARD = {"tokenizer": "standard", "filter": ["lowercase"]}


class Expansion(NamedTuple):
    parity: Parity
    reason: str


def steps(definition: Definition, analyzer: str) -> list[Json]:
    """The components in their order, each with its `type`. A built-in analyzer but `standard` is one step."""
    own = definition.analysis.get("analyzer", {}).get(analyzer, {"type": analyzer})
    if own == {"type": "standard"}:
        own = _STANDARD
    if "tokenizer" not in own:
        return [own]
    return [step for kind in ("char_filter", "tokenizer", "filter") for step in _named(definition, kind, own.get(kind))]


def keeps_value_whole(definition: Definition, analyzer: str) -> bool:
    """Such an analyzer is for sorting, facets or codes, and not for words."""
    types = [str(step.get("type")) for step in steps(definition, analyzer)]
    return not _WHOLE_VALUE.isdisjoint(types) and not any(name.startswith("word_delimiter") for name in types)


def makes_ngrams(definition: Definition, analyzer: str) -> bool:
    return any(NGRAMS in _added(definition, step) for step in steps(definition, analyzer))


def designed_expansion(definition: Definition, index: str, search: str) -> Expansion | None:
    """None where the sides are alike, and where a declaration could excuse a fault."""
    indexing, searching = steps(definition, index), steps(definition, search)
    only_index = [step for step in indexing if step not in searching]
    only_search = [step for step in searching if step not in indexing]
    in_index, in_query = ([_added(definition, step) for step in own] for own in (only_index, only_search))
    if added := sorted(set().union(*in_index) - set().union(*in_query)):
        # A query term that is not indexed still fails, but one that the query drops would go unseen.
        if any(step.get("type") in _DROPPING for step in only_search):
            return None
        return Expansion("index-expands", f"only the index analyzer, {index}, adds {' and '.join(added)}")
    # Any other difference could make the query require a term that the index lacks, which `query-expands` allows.
    rest = [[step for step in own if step.get("type") not in _TIDYING] for own in (indexing, searching)]
    synonyms = [step for step, adds in zip(only_search, in_query, strict=True) if adds == {SYNONYMS}]
    if synonyms and rest[0] == [step for step in rest[1] if step not in synonyms]:
        return Expansion("query-expands", f"only the search analyzer, {search}, adds {SYNONYMS}")
    return None


def _named(definition: Definition, kind: str, written: object) -> list[Json]:
    return [definition.analysis.get(kind, {}).get(name, {"type": name}) for name in names_of(written)]


def _added(definition: Definition, step: Json, *, is_inner: bool = False) -> set[str]:
    """What the step adds beside each token."""
    kind = str(step.get("type"))

    def is_on(key: str, default: bool = False) -> bool:
        return not is_off(step.get(key, default))

    if kind in {"multiplexer", "condition"} and not is_inner:
        inner = _named(definition, "filter", step.get("filters", step.get("filter")))
        added = {what for one in inner for what in _added(definition, one, is_inner=True)}
        return added or (
            {"other forms of a word"} if kind == "multiplexer" and is_on("preserve_original", True) else set()
        )
    if kind == "shingle":
        return {"shingles"} if is_on("output_unigrams", True) else set()
    if kind == "phonetic":
        return set() if is_on("replace", True) else {"phonetic codes"}
    if kind == "cjk_bigram":
        return {"single characters"} if is_on("output_unigrams") else set()
    if kind in _ADDED_BY:
        return {_ADDED_BY[kind]}
    keeps = is_on("preserve_original", kind == "pattern_capture") or any(is_on(k) for k in step if "catenate" in k)
    return {"other forms of a word"} if keeps else set()
