"""Asking one target about words of one language."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Set
from hashlib import sha256
from typing import Literal
from unicodedata import category

import regex
from msgspec.structs import replace

from conformance.corpus.excerpts import excerpt
from conformance.languages.words import place_of
from conformance.measure.occurrences import Occurrence
from conformance.measure.retypings import same_word, unaccented
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError
from conformance.model.result import Check
from conformance.model.trials import Document, Stored, TermsByField, Trial
from conformance.run.session import Session

TRAP = "corpus"
# The last three are of a deployed search. A rare word that gives a full list of other hits is `undecided`, and any
# other `too-common`. An `unfound` word's document is returned by no search at all.
WordVerdict = Literal["found", "lost", "lost-as-written", "stop-word", "undecided", "too-common", "unfound"]
_CASES_AT_ONCE = 1_000
_LONGEST_STOP_WORD = 20
_EXCERPT_REACH = 40
_WORDS_COMPARED = 2_000
_MERGES_LISTED = 5


class WordSearcher:
    """Asks about the words that stand in one input, or with no `input_name` in a plain text."""

    def __init__(self, session: Session, lang: str, input_name: str | None = None) -> None:
        self._input = input_name
        self._session = session
        self._lang = lang
        self._is_stop_word: dict[str, bool] = {}
        self.diagnosed: list[Check] = []

    def verdicts(
        self, occurrences: Iterable[Occurrence], advance: Callable[[int], None]
    ) -> dict[Occurrence, WordVerdict]:
        # In order, so that a passage is indexed once for all of its words.
        waiting = sorted(set(occurrences))
        verdicts: dict[Occurrence, WordVerdict] = {}
        for start in range(0, len(waiting), _CASES_AT_ONCE):
            batch = waiting[start : start + _CASES_AT_ONCE]
            checks = self._ask(_case(self._lang, passage, word, typed) for passage, word, typed, *_ in batch)
            sought = [[checks[occurrence.passage, word] for word in _sought(occurrence)] for occurrence in batch]
            misses = [[check for check in its_checks if check.status == "fail"] for its_checks in sought]
            self._find_stop_words([miss for its_checks in misses for miss in its_checks])
            for occurrence, its_checks in zip(batch, misses, strict=True):
                as_written = checks[occurrence.passage, occurrence.word]
                if any(self._is_stop_word[miss.query or ""] for miss in its_checks):
                    verdicts[occurrence] = "stop-word"
                elif checks[occurrence.passage, occurrence.typed].status == "pass":
                    verdicts[occurrence] = "found"
                else:
                    verdicts[occurrence] = "lost" if as_written.status == "pass" else "lost-as-written"
            advance(len(batch))
        return verdicts

    def findings(self, losses: list[tuple[str, Occurrence]]) -> list[tuple[Case, str | None]]:
        """For each variant's lost word, a case and its cause. Its document is an excerpt, if that loses it too."""
        short = [finding_case(self._lang, retyping, lost, excerpt_around(lost)) for retyping, lost in losses]
        checks = self._session.check(short, mirrored=False, in_input=self._input)
        self.diagnosed += checks
        found = [
            (case, check.cause)
            if check.status == "fail"
            else (finding_case(self._lang, retyping, lost, lost.passage), None)
            for (retyping, lost), case, check in zip(losses, short, checks, strict=True)
        ]
        return [(replace(case, fields=self._document(case.document).fields), cause) for case, cause in found]

    def merged(self, counts: Counter[str]) -> list[list[str]]:
        """Common words that are different words, and get the same terms in every searched field."""
        spellings: dict[str, str] = {}
        totals: Counter[str] = Counter()
        for word, count in counts.most_common(_WORDS_COMPARED):
            key = same_word(word, self._lang)
            spellings.setdefault(key, word)
            totals[key] += count
        keys_of = {spellings[key]: key for key, _ in totals.most_common()}
        by_terms: dict[object, list[str]] = defaultdict(list)
        for word, stored in self._stored_terms(keys_of).items():
            if field_terms := frozenset((field, term) for field, terms in stored.items() for term in terms):
                by_terms[field_terms].append(keys_of[word])
        groups = sorted((keys for keys in by_terms.values() if keys[1:]), key=lambda keys: -totals[keys[1]])
        # A stemmer's merges are many, and would crowd out those of folding.
        folded = [keys for keys in groups if len({*map(unaccented, keys)}) < len(keys)][:_MERGES_LISTED]
        listed = folded + [keys for keys in groups if keys not in folded][: 2 * _MERGES_LISTED - len(folded)]
        return [[spellings[key] for key in keys[:_MERGES_LISTED]] for keys in groups if keys in listed]

    def _find_stop_words(self, misses: list[Check]) -> None:
        """A stop word is left out of a query, or of the index where that harms no query, for the word that it is.

        A limit on length, or a script that the tokenizer does not know, drops the word's look-alikes too.
        """
        suspects: dict[str, list[list[Case]]] = {}
        unindexed = self._harmlessly_unindexed({miss.query or "" for miss in misses} - self._is_stop_word.keys())
        for miss in misses:
            if (word := miss.query or "") in self._is_stop_word:
                continue
            self._is_stop_word[word] = False
            if len(word) <= _LONGEST_STOP_WORD and (word in unindexed or not any((miss.query_terms or {}).values())):
                # Where no terms are shown, a word is known to be left out if it does not spoil another's hit.
                beside = f"{word} " if miss.query_terms is None else ""
                suspects[word] = [
                    [_case(self._lang, like, like, beside + like) for like in likes] for likes in _look_alikes(word)
                ]
        checks = self._ask(case for proofs in suspects.values() for proof in proofs for case in proof)
        for word, proofs in suspects.items():
            self._is_stop_word[word] = any(
                all(checks[case.document, query].status == "pass" for case in proof for query in case.match)
                for proof in proofs
            )

    def _harmlessly_unindexed(self, words: set[str]) -> set[str]:
        """An OR still finds a document by its other words, while a query that needs every word is spoilt."""
        if not (words and self._session.any_word_hits(self._lang)):
            return set()
        return {word for word, terms in self._stored_terms(sorted(words)).items() if not any(terms.values())}

    def _stored_terms(self, words: Iterable[str]) -> dict[str, TermsByField]:
        """Of each word as a document of its own, where the engine shows them."""
        trials = {word: Trial((self._document(word),), ()) for word in words}
        seen = self._session.observe(trials.values())
        stored = {word: seen[trial].documents[0] for word, trial in trials.items()}
        return {
            word: outcome.terms
            for word, outcome in stored.items()
            if isinstance(outcome, Stored) and outcome.terms is not None
        }

    def _document(self, text: str) -> Document:
        return self._session.document_in(text, self._lang, self._input)

    def _ask(self, cases: Iterable[Case]) -> dict[tuple[str | None, str | None], Check]:
        checks = self._session.check(list(dict.fromkeys(cases)), diagnose=False, mirrored=False, in_input=self._input)
        for check in checks:
            # Leaving such words out could hide the very ones that are lost.
            if check.status in {"error", "unsupported"}:
                raise ConformanceError(
                    f"no answer came for `{(check.query or '')[:60]}` in {self._lang}: {check.detail}",
                    self._session.target.location,
                )
        return {(check.document, check.query): check for check in checks}


class InputSearchers:
    """Asks about each word in the input in which it stands."""

    def __init__(self, session: Session, lang: str) -> None:
        self._session = session
        self._lang = lang
        self._searchers: dict[str, WordSearcher] = {}

    @property
    def diagnosed(self) -> list[Check]:
        return [check for searcher in self._searchers.values() for check in searcher.diagnosed]

    def of(self, input_name: str) -> WordSearcher:
        if input_name not in self._searchers:
            self._searchers[input_name] = WordSearcher(self._session, self._lang, input_name or None)
        return self._searchers[input_name]

    def verdicts(self, occurrences: Set[Occurrence], advance: Callable[[int], None]) -> dict[Occurrence, WordVerdict]:
        verdicts: dict[Occurrence, WordVerdict] = {}
        for name in sorted({occurrence.input for occurrence in occurrences}):
            verdicts |= self.of(name).verdicts((found for found in occurrences if found.input == name), advance)
        return verdicts

    def findings(self, losses: list[tuple[str, Occurrence]]) -> list[tuple[Case, str | None]]:
        found: dict[tuple[str, Occurrence], tuple[Case, str | None]] = {}
        for name in sorted({lost.input for _, lost in losses}):
            in_input = [loss for loss in losses if loss[1].input == name]
            found.update(zip(in_input, self.of(name).findings(in_input), strict=True))
        return [found[loss] for loss in losses]


def _case(lang: str, document: str, *queries: str, name: str = "word", why: str | None = None) -> Case:
    match = tuple(dict.fromkeys(queries))
    return Case(id=f"{TRAP}/{lang}/{name}", trap=TRAP, lang=lang, locale=lang, document=document, match=match, why=why)


def finding_case(lang: str, retyping: str, lost: Occurrence, document: str) -> Case:
    digest = sha256(f"{lost.word} {lost.typed}{lost.input}".encode()).hexdigest()[:8]
    why = f"The corpus has {lost.word[:80]}, and the retyping is {retyping}."
    return _case(lang, document, lost.typed, name=f"{retyping}-{digest}", why=why)


def _sought(occurrence: Occurrence) -> list[str]:
    """The word that the searcher means: a token, such as `il` of `qu'il`, may be a stop word where the whole is not."""
    word, typed = occurrence.word, occurrence.typed
    if occurrence.is_another_word:
        return [word, typed]
    return [typed if len(typed) < len(word) and typed.lower() in word.lower() else word]


def _look_alikes(word: str) -> Iterator[list[str]]:
    """Lists of words of the same length and letters. It is proof enough if all of one list can be found."""
    letters = regex.findall(r"\P{M}\p{M}*", word) or [word]
    if len(letters) == 1:
        neighbours = (chr(ord(word[0]) + step) for step in (1, -1, 2, -2))
        yield from ([letter + word[1:]] for letter in neighbours if category(letter) == category(word[0]))
        return
    # The second keeps both ends in place, in case the word is dropped for how it starts or ends.
    orders = letters[::-1], [letters[0], *letters[-2:0:-1], letters[-1]]
    if anagrams := {*map("".join, orders)} - {word}:
        yield sorted(anagrams)
    if len(set(letters)) > 1:
        yield [letter * len(letters) for letter in sorted(set(letters))]


def excerpt_around(lost: Occurrence) -> str:
    start = place_of(lost.word, lost.passage)
    return excerpt(lost.passage, [(start, start + len(lost.word))], reach=_EXCERPT_REACH)
