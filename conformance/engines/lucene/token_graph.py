"""The branches of a token graph that Lucene's query parser loses.

A tokenizer may give a word whole and in parts, as nori does. Where a filter then removes a part, the parser keeps only
one of the two ways through the word. The index has both, though the analyzers of the two sides agree.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from conformance.model.trials import Answer, DeclaredParity, Observation, Query, Stored, Trial


class Token(NamedTuple):
    """`start` and `end` are offsets. A token that spans several `positions` has a branch beside it."""

    term: str
    start: int
    end: int
    positions: int

    def overlaps(self, other: "Token") -> bool:
        return self.start < other.end and other.start < self.end


def restore_lost_branches(
    trial: Trial, seen: Observation, parity: DeclaredParity, tokens_of: Callable[[Query, str], Sequence[Token]]
) -> None:
    """Only for a text that finds itself. Any other query keeps the parser's terms, which explain its hit or miss."""
    stored = seen.documents[0] if seen.documents else None
    if not isinstance(stored, Stored) or not stored.terms:
        return
    for number, (query, answer) in enumerate(zip(trial.queries, seen.queries, strict=True)):
        if query.text == trial.documents[0].text and isinstance(answer, Answer) and answer.terms and 0 in answer.scores:
            terms = dict(answer.terms)
            for field, asked in answer.terms.items():
                lacking = set(stored.terms.get(field, ())) - set(asked)
                if lacking and parity.of(field) in {"identical", "query-expands"}:
                    terms[field] = [*asked, *sorted(lacking & lost_branches(tokens_of(query, field), asked))]
            seen.queries[number] = Answer(terms, answer.scores)


def lost_branches(tokens: Sequence[Token], asked: Sequence[str]) -> set[str]:
    """The terms of a graph whose text the query reads by another way. Text that it does not read at all stays lost."""
    spanning = [token for token in tokens if token.positions > 1]
    kept = [token for token in tokens if token.term in asked]
    return {t.term for t in tokens if any(map(t.overlaps, spanning)) and any(map(t.overlaps, kept))} - set(asked)
