"""What chains show of an analyzer's purpose, and of how a field's two sides differ."""

from typing import NamedTuple

from conformance.engines.lucene.built_in import spelt_out
from conformance.engines.lucene.chain import Chain, Step
from conformance.engines.lucene.kinds import NGRAMS, OTHER_FORMS, SYNONYMS, Effect
from conformance.model.parity import Parity

_KEEPING_OPTIONS = ("preserve_original", "catenate_words", "catenate_numbers", "catenate_all")


class Expansion(NamedTuple):
    parity: Parity
    reason: str


def keeps_value_whole(chain: Chain) -> bool:
    """Says whether the chain is for sorting, facets or codes, and not for words."""
    return chain.does(Effect.KEEPS_VALUE_WHOLE) and not chain.does(Effect.SPLITS_AT_DELIMITERS)


def makes_ngrams(chain: Chain) -> bool:
    return any(NGRAMS in added_terms(step) for step in chain)


def designed_expansion(index: Chain, query: Chain) -> Expansion | None:
    """Returns the parity that the sides are made for. None if they are alike, or if declaring could excuse a fault."""
    indexing, searching = (list(spelt_out(chain) or chain) for chain in (index, query))
    only_index = [step for step in indexing if step not in searching]
    only_query = [step for step in searching if step not in indexing]
    in_index, in_query = (set().union(*map(added_terms, steps)) for steps in (only_index, only_query))
    if added := sorted(in_index - in_query):
        # A query term that is not indexed still fails, but one that the query drops would go unseen.
        if any(step.does(Effect.DROPS_TOKENS) for step in only_query):
            return None
        return Expansion("index-expands", f"only the index analyzer, {index.name}, adds {' and '.join(added)}")
    # Any other difference could make the query require a term that the index lacks, which `query-expands` allows.
    synonyms = [step for step in only_query if added_terms(step) == {SYNONYMS}]
    rest_of_index = [step for step in indexing if not step.does(Effect.TIDIES)]
    rest_of_query = [step for step in searching if not step.does(Effect.TIDIES) and step not in synonyms]
    if synonyms and rest_of_index == rest_of_query:
        return Expansion("query-expands", f"only the search analyzer, {query.name}, adds {SYNONYMS}")
    return None


def added_terms(step: Step) -> set[str]:
    """Returns what the step puts beside each token, in words for the user."""
    if by_inner_filters := set().union(*map(added_terms, step.inner)):
        return by_inner_filters
    if step.kind.adds:
        return {step.kind.adds}
    if step.type == "shingle":
        return {"shingles"} if step.is_on("output_unigrams") else set()
    if step.type == "cjk_bigram":
        return {"single characters"} if step.is_on("output_unigrams") else set()
    if step.type == "phonetic":
        return set() if step.is_on("replace") else {"phonetic codes"}
    return {OTHER_FORMS} if any(map(step.is_on, _KEEPING_OPTIONS)) else set()
