"""Compares two setups' terms for a corpus's words: which are newly merged, separated, split or dropped."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from conformance.model.diff import WordChange, WordChangeKind
from conformance.model.trials import Document, TermsByField

_OTHERS_LISTED = 5


class Terms(NamedTuple):
    """A text's terms as a document and, if it was asked, as a query."""

    stored: TermsByField
    query: TermsByField | None


def word_changes(
    words: Sequence[Document],
    counts: Mapping[str, Counter[str]],
    before: Mapping[Document, Terms],
    after: Mapping[Document, Terms],
) -> list[WordChange]:
    """Returns the changes, the commonest word's first. `counts` has each language's words."""
    changes: list[WordChange] = []
    for lang in counts:
        known = [word for word in words if word.lang == lang and word in before and word in after]
        old, new = ({word.text: terms[word] for word in known} for terms in (before, after))
        changes += _changes(lang, counts[lang], old, new)
    return sorted(changes, key=lambda change: -change.count)


def _changes(lang: str, counts: Counter[str], old: dict[str, Terms], new: dict[str, Terms]) -> Iterator[WordChange]:
    found_before, found_after = _Finder(old), _Finder(new)
    told: set[tuple[str, str]] = set()

    def change(kind: WordChangeKind, word: str, others: list[str]) -> WordChange:
        return WordChange(change=kind, word=word, lang=lang, count=counts[word], others=others[:_OTHERS_LISTED])

    for word in old:
        was, now = _tokens(old[word]), _tokens(new[word])
        if bool(was) != bool(now):
            yield change("dropped" if was else "restored", word, [])
            continue
        if len(was) == 1 and sum(len(term) < len(was[0]) for term in now) > 1:
            yield change("split", word, now)
        then, today = found_before.words(word), found_after.words(word)
        kinds: dict[WordChangeKind, set[str]] = {"merged": today - then, "separated": then - today}
        for kind, differing in kinds.items():
            # A group is told once, under its commonest word, and a dropped word only as that.
            others = [o for o in differing if (o, word) not in told and _tokens(old[o]) and _tokens(new[o])]
            if others:
                told.update((word, other) for other in others)
                yield change(kind, word, sorted(others, key=lambda other: (-counts[other], other)))


def _tokens(terms: Terms) -> list[str]:
    """Returns those of the field that has most."""
    return max((list(dict.fromkeys(listed)) for listed in terms.stored.values()), key=len, default=[])


class _Finder:
    """Tells which other words a word finds: those that are indexed under all of its terms, in any one field."""

    def __init__(self, terms: dict[str, Terms]) -> None:
        self._terms = terms
        self._postings: dict[tuple[str, str], set[str]] = defaultdict(set)
        for word, seen in terms.items():
            for field, listed in seen.stored.items():
                for term in listed:
                    self._postings[field, term].add(word)

    def words(self, word: str) -> set[str]:
        index, query = self._terms[word]
        found: set[str] = set()
        for field, listed in index.items():
            # The query's other terms are alternatives, such as synonyms.
            if needed := set(listed).intersection((query or {}).get(field, ())) or set(listed):
                found |= set.intersection(*sorted((self._postings[field, term] for term in needed), key=len))
        return found - {word}
