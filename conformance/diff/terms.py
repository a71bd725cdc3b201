"""What the two sides' terms show: whether to reindex, and which words are merged, split or dropped."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from conformance.diff.side import SideResult, Terms
from conformance.languages.words import folded
from conformance.model.diff import Diff, Reindexed, WordChange, WordChangeKind
from conformance.model.trials import Document, TermsByField

WORDS_LISTED = 20
_OTHERS_LISTED = 5
_TERMS_SHOWN = 12


def compare_indexing(diff: Diff, before: SideResult, after: SideResult) -> None:
    """A field that is no longer searched needs no reindex."""
    old, new = _indexed(before), _indexed(after)
    shared = [text for text in new if text in old]
    changed = [
        text
        for text in shared
        if any(sorted(terms) != sorted(old[text].get(field, ())) for field, terms in new[text].items())
    ]
    diff.texts, diff.texts_changed = len(shared), len(changed)
    diff.reindex = bool(changed) if shared else None
    if changed:
        text = min(
            changed, key=lambda one: (Document(*one) not in after.terms, not one[0].isalpha(), abs(len(one[0]) - 8))
        )
        diff.reindexed = _example(text[0], old[text], new[text])
    if before.described.backend != after.described.backend and not changed:
        engines = {before.described.backend, after.described.backend}
        diff.reindex = True
        diff.notes.append(f"The backends differ ({' and '.join(sorted(engines))}), and cannot share an index.")


def _indexed(seen: SideResult) -> dict[tuple[str, str], TermsByField]:
    of_cases = {
        ((check.query if check.check in {"parity", "self"} else check.document) or "", check.lang): check.index_terms
        for check in seen.checks
        if check.index_terms is not None
    }
    return of_cases | {(text.text, text.lang): terms.stored for text, terms in seen.terms.items()}


def _example(text: str, before: TermsByField, after: TermsByField) -> Reindexed:
    """Of a long text, only the terms that differ and the words that they seem to come from."""
    if len(words := text.split()) > _TERMS_SHOWN:
        before, after = _only_in(before, after), _only_in(after, before)
        starts = {folded(term)[:4] for terms in (*before.values(), *after.values()) for term in terms}
        text = " ".join(word for word in words if folded(word)[:4] in starts) or text
    before, after = ({field: listed[:_TERMS_SHOWN] for field, listed in terms.items()} for terms in (before, after))
    return Reindexed(text=text[:200], before=before, after=after)


def _only_in(terms: TermsByField, other: TermsByField) -> TermsByField:
    return {field: list(Counter(listed) - Counter(other.get(field, ()))) for field, listed in terms.items()}


def compare_words(
    diff: Diff, words: list[Document], counts: Mapping[str, Counter[str]], before: SideResult, after: SideResult
) -> None:
    changes: list[WordChange] = []
    for lang, own in counts.items():
        known = [word for word in words if word.lang == lang and word in before.terms and word in after.terms]
        changes += _changes(lang, own, *({word.text: seen.terms[word] for word in known} for seen in (before, after)))
    listed: Counter[WordChangeKind] = Counter()
    for change in sorted(changes, key=lambda change: -change.count):
        listed[change.change] += 1
        if listed[change.change] <= WORDS_LISTED:
            diff.words.append(change)
    diff.word_counts = dict(listed)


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
    """Those of the field that has most."""
    return max((list(dict.fromkeys(listed)) for listed in terms.stored.values()), key=len, default=[])


class _Finder:
    """Which other words a word finds: those that are indexed under all of its terms, in any one field."""

    def __init__(self, terms: dict[str, Terms]) -> None:
        self._terms = terms
        self._postings: dict[tuple[str, str], set[str]] = defaultdict(set)
        for word, own in terms.items():
            for field, listed in own.stored.items():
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
