"""The moves that edits are made of."""

from collections.abc import Callable, Sequence

from conformance.engines.lucene.chain import Chain, Sides, Step
from conformance.engines.lucene.filter_groups import rewriting
from conformance.engines.lucene.kinds import Effect
from conformance.engines.lucene.stemmers import lucene_language


class Editor:
    """Changes one field's chains in place. `lang` is None where several languages share the field."""

    def __init__(self, sides: Sides, lang: str | None) -> None:
        self.lang = lang
        self.language = lucene_language(lang)
        self.chains = list(sides.values())
        self.index, *self.queries = self.chains

    def insert(self, chain: Chain, steps: Sequence[Step], before: Effect) -> None:
        """Puts the filters that the chain lacks before its first filter with one of these effects, or else last."""
        at = next((at for at, step in enumerate(chain.filters) if step.does(before)), len(chain.filters))
        chain.filters[at:at] = [step for step in steps if step not in chain.filters]

    def remove(self, effects: Effect, chains: Sequence[Chain] | None = None) -> None:
        for chain in chains or self.chains:
            chain.filters = [step for step in chain.filters if not step.does(effects)]

    def move_before(self, moved: Effect, anchor: Effect) -> None:
        """Moves the filters that come after the first `anchor` to just before it."""
        for chain in self.chains:
            chain.filters = _moved_before(chain.filters, moved, anchor)

    def move_after(self, moved: Effect, anchor: Effect) -> None:
        """Moves the filters that come before the last `anchor` to just after it."""
        for chain in self.chains:
            chain.filters = _moved_before(chain.filters[::-1], moved, anchor)[::-1]

    def change(self, effects: Effect, changed: Callable[[Step], Step], chains: Sequence[Chain] | None = None) -> None:
        for chain in chains or self.chains:
            chain.filters = [changed(step) if step.does(effects) else step for step in chain.filters]

    def rewrite(self, name: str, pattern: str, replacement: str) -> None:
        """Replaces a pattern in the text of every side, before the tokenizer."""
        for chain in self.chains:
            if chain.tokenizer.type != "keyword":
                chain.char_filters.append(rewriting(name, pattern, replacement))


def _moved_before(filters: list[Step], moved: Effect, anchor: Effect) -> list[Step]:
    at = next((at for at, step in enumerate(filters) if step.does(anchor)), len(filters))
    late = [step for step in filters[at + 1 :] if step.does(moved)]
    return [*filters[:at], *late, *(step for step in filters[at:] if step not in late)]
