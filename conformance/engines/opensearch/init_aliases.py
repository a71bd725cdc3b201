"""For `init`: the indexes behind one alias, where each holds one language."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import reduce
from operator import and_

from conformance.engines.opensearch.definition import Definition
from conformance.languages import language_in


def by_language(indexes: Mapping[str, Definition], analysed: Callable[[Definition], set[str]]) -> dict[str, str]:
    """Maps each language to its index's name. It is empty unless each of several indexes has a language of its own.

    `analysed` gives the languages that a definition's fields and analyzers point to.
    """
    if len(indexes) < 2:
        return {}
    # What all the names share tells none of them apart, like the `es` of `es-products-de`.
    words = {name: re.split(r"[\W_]+", name) for name in indexes}
    shared = reduce(and_, map(Counter, words.values()))
    tags = {}
    for name, definition in indexes.items():
        own = "_".join(Counter(words[name]) - shared)
        found = {language_in(own)} - {None} or analysed(definition)
        if len(found) == 1:
            tags[str(found.pop())] = name
    return dict(sorted(tags.items())) if len(tags) == len(indexes) else {}


def lasting_name(name: str, indexes: Mapping[str, Definition]) -> str:
    """Gives an alias of this index alone, if it has one: the index's own name changes with each reindex."""
    others = {alias for other, definition in indexes.items() if other != name for alias in definition.aliases}
    own = (
        alias for alias, options in indexes[name].aliases.items() if alias not in others and not options.get("filter")
    )
    return min(own, key=len, default=name)
