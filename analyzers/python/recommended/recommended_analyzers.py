"""The reference analyzers' folded field as plain functions. Any language code is an attribute: `tr.index`."""

from typing import NamedTuple

from conformance.reference import analyzer


class Sides(NamedTuple):
    lang: str

    def query(self, text: str) -> list[str]:
        return analyzer(self.lang).query_terms(text)

    def index(self, text: str) -> list[str]:
        """A plain list has no shared positions, so the expansions go last, where they part no phrase."""
        in_order = self.query(text)
        seen = set(in_order)
        return [*in_order, *(term for term in analyzer(self.lang).index_terms(text) if term not in seen)]


def __getattr__(lang: str) -> Sides:
    if not (lang.isalpha() and len(lang) <= 3):
        raise AttributeError(lang)
    return Sides(lang)
