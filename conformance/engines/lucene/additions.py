"""Puts filter groups into a user's chain, or makes the chains of a new field of them."""

from collections.abc import Sequence

from conformance.engines.lucene.built_in import spelt_out, stop_filters
from conformance.engines.lucene.chain import Chain, Sides, Step
from conformance.engines.lucene.filter_groups import FilterGroup, record_dictionaries
from conformance.engines.lucene.kinds import Effect

# An index side with one of these differs from its query side on purpose.
_EXPANDING = Effect.NGRAMS | Effect.DECOMPOUNDS | Effect.SHINGLES | Effect.CAPTURES | Effect.BRANCHES
_EXPANDING |= Effect.SPLITS_AT_DELIMITERS | Effect.SYNONYMS
_OTHER_EXPANDING_TYPES = {"cjk_bigram", "common_grams", "path_hierarchy"}


def stems(chain: Chain) -> bool:
    """Says whether a chain stems. An analyzer that cannot be taken apart is a language's or a plugin's."""
    if steps := spelt_out(chain):
        return steps.does(Effect.STEMS)
    return chain.tokenizer.type not in {"standard", "pattern", "stop", "fingerprint"}


def can_make_bigrams(chain: Chain) -> bool:
    steps = spelt_out(chain)
    return steps is not None and steps.tokenizer.type in {"standard", "icu_tokenizer"}


def with_groups(chain: Chain, groups: Sequence[FilterGroup], *, is_query: bool, name: str) -> Chain:
    """Returns a copy of the chain with these groups in it, or the chain itself if it cannot be taken apart."""
    copy = spelt_out(chain)
    if copy is None or not groups:
        return chain
    added = [step for group in groups for step in group.char_filters]
    char_filters, copy.char_filters = [*_markup_filters(copy), *added, *copy.char_filters], []
    for step in char_filters:
        if step not in copy.char_filters:
            copy.char_filters.append(step)
    for group in groups:
        copy.filters = _with_group(copy.filters, group, is_query)
    return copy.copy(_side_name(name, groups, is_query))


def _with_group(filters: list[Step], group: FilterGroup, is_query: bool) -> list[Step]:
    added = list(group.filters_of(is_query=is_query))
    outdone: list[Step] = []
    at = len(filters)
    if group.name == "casing":
        # Stop words and synonyms are written for the place that they have, so the new casing takes the old one's.
        outdone = [step for step in filters if step.does(Effect.LOWERCASES)]
        at = filters.index(outdone[0]) if outdone else 0
        if outdone and not added[0].language:  # The user's may be a language's own, and stays.
            added, outdone, at = added[1:], [], at + 1
    elif group.name == "cjk-bigrams":
        outdone = [step for step in filters if step.type == "cjk_bigram"]
        # Pairs are made of the tokenizer's letters, before a stemmer marks or repeats them.
        later = outdone or [step for step in filters if step.does(Effect.REPEATS | Effect.STEMS)]
        at = filters.index(later[0]) if later else at
    head, tail = filters[:at], filters[at:]
    return [
        *head,
        *(step for step in added if step not in head),
        *(step for step in tail if step not in outdone and step not in added),
    ]


def like_the_index_side(index: Chain, query: Chain) -> Chain:
    """Returns the index chain for queries too, with the synonyms and stop words that the query side has."""
    ours, theirs = spelt_out(index), spelt_out(query)
    if ours and (ours.does(_EXPANDING) or any(step.kind.type in _OTHER_EXPANDING_TYPES for step in ours)):
        return query
    lists = theirs.filters_that(Effect.SYNONYMS | Effect.DROPS_STOP_WORDS) if theirs else []
    lists = [step for step in lists if not ours or step not in ours.filters]
    if not lists:
        return index
    if ours is None:
        return query
    lowercasing = ours.filters_that(Effect.LOWERCASES)
    at = ours.filters.index(lowercasing[0]) + 1 if lowercasing else 0
    ours.filters[at:at] = lists
    return ours.copy(f"{index.name}_search")


def new_sides(name: str, groups: Sequence[FilterGroup], tokenizer: Step, beside: Chain) -> Sides:
    """Returns the chains of a new field. It drops the markup and the stop words that the chain `beside` drops."""
    record_dictionaries(groups)
    char_filters = [*_markup_filters(beside), *(step for group in groups for step in group.char_filters)]
    sides = {}
    for side in ("index", "query"):
        filters: list[Step] = []
        for group in groups:
            filters += group.filters_of(is_query=side == "query")
            if group.name == "casing":
                filters += stop_filters(beside)
        sides[side] = Chain(list(char_filters), tokenizer, filters, _side_name(name, groups, side == "query"))
    return sides


def _markup_filters(chain: Chain) -> list[Step]:
    return [step for step in chain.char_filters if step.does(Effect.STRIPS_MARKUP)]


def _side_name(name: str, groups: Sequence[FilterGroup], is_query: bool) -> str:
    if is_query and any(group.query_filters is not None for group in groups):
        return f"{name}_search"
    return name
