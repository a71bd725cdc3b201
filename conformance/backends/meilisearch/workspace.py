"""Searches that behave as if the index held given documents and no other.

Other documents change a verdict in two ways. They decide whether Han text in a query is read as Chinese or Japanese.
And they crowd out a word's variants, since only its commonest split and a limited number of typos are tried.
The second can cost a hit but never gives one. So a hit in a shared index stands unless there is Han or kana text,
and everything else is asked of an index that holds nothing more.
"""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

from conformance.backends.meilisearch.scratch import ScratchIndex
from conformance.backends.meilisearch.server import Json, TaskFailedError
from conformance.model.trials import Refusal

# Each document's attribute and text.
Contents = tuple[tuple[str, str], ...]
# A search's parameters as JSON, which makes them a key.
Search = str
Hits = dict[int, float]
Outcome = dict[Search, Hits] | Refusal

_HAN_OR_KANA = re.compile(
    "[\u2e80-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef\U0001aff0-\U0001f2ff\U00020000-\U0003ffff]"
)
_FEWEST_TO_SHARE = 8


def as_search(parameters: Json, limit: int) -> Search:
    return json.dumps(parameters | {"limit": limit}, ensure_ascii=False)


def observe_each(index: ScratchIndex, wanted: Mapping[Contents, set[Search]]) -> dict[Contents, Outcome]:
    settled = _hits_in_a_shared_index(index, wanted)
    outcomes: dict[Contents, Outcome] = {}
    for contents, searches in wanted.items():
        found = settled.get(contents, {})
        rest = sorted(searches - found.keys())
        try:
            if rest or contents not in settled:
                index.hold([{attribute: text} for attribute, text in contents])
            outcomes[contents] = found | dict(zip(rest, index.search(list(map(json.loads, rest))), strict=True))
        except TaskFailedError as error:
            outcomes[contents] = Refusal("rejected", error.message)
    index.require_same()
    return outcomes


def _hits_in_a_shared_index(
    index: ScratchIndex, wanted: Mapping[Contents, set[Search]]
) -> dict[Contents, dict[Search, Hits]]:
    singles = [contents for contents in wanted if len(contents) == 1 and not _HAN_OR_KANA.search(contents[0][1])]
    if len(singles) >= _FEWEST_TO_SHARE:
        with suppress(TaskFailedError):  # One at a time, the refused document shows itself.
            index.hold([dict(contents) for contents in singles])
            return _ask_about_each(index, singles, wanted)
    return {}


def _ask_about_each(
    index: ScratchIndex, singles: Sequence[Contents], wanted: Mapping[Contents, set[Search]]
) -> dict[Contents, dict[Search, Hits]]:
    asked = [(n, search) for n, one in enumerate(singles) for search in wanted[one] if not _HAN_OR_KANA.search(search)]
    replies = index.search([json.loads(search) | {"filter": f"'{index.key}' = {n}"} for n, search in asked])
    settled: dict[Contents, dict[Search, Hits]] = {contents: {} for contents in singles}
    for (number, search), hits in zip(asked, replies, strict=True):
        if number in hits:
            settled[singles[number]][search] = {0: hits[number]}
    return settled
