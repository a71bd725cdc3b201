"""In one pass over the documents, one that holds the words of each search that missed."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from conformance.corpus.excerpts import excerpt_with
from conformance.corpus.logged_searches import Outcome
from conformance.languages import primary_language
from conformance.measure.held_words import HeldWords, Word, words_of
from conformance.model.corpus import CorpusDocument

_MOST_FORMS = 6
_PUNCTUATION = '.,;:!?()"«»“”„…'


class Missed(NamedTuple):
    """`document` holds `query`, which is the search, or the longest such word of a question."""

    document: CorpusDocument
    query: str
    excerpt: str
    estimate: bool


class _Wanted(NamedTuple):
    number: int
    words: list[Word]
    terms: list[str]
    estimate: bool


class MissedDocuments:
    """`missed` are outcomes by their numbers. `languages` are those of the documents, which may ask for no other."""

    def __init__(self, missed: Mapping[int, Outcome], languages: Collection[str], are_questions: bool) -> None:
        self._missed = missed
        self._are_questions = are_questions
        self._languages = {primary_language(lang) for lang in languages}
        self._words: dict[str, dict[int, list[Word]]] = {}
        self._held: dict[str, HeldWords] = {}

    def in_clicked(self, number: int, document: CorpusDocument) -> Missed | None:
        lang = self._prepared(document.lang)
        words = self._words[lang].get(number, [])
        found = self._held[lang].terms_in(document.text)
        held = [word for word in words if word.stem in found]
        if not held or len(held) < len(words) / (2 if self._are_questions else 1):
            return None
        if self._are_questions:
            held = [max(held, key=lambda word: len(word.typed))]
        estimate = self._are_questions or any(word.spelt not in found for word in held)
        query = held[0].typed if self._are_questions else self._missed[number].search.query
        return Missed(document, query, excerpt_with(document.text, _pieces(held, found)), estimate)

    def among(self, documents: Iterable[CorpusDocument], numbers: Collection[int]) -> dict[int, Missed]:
        """A document with the very words is preferred to one with other forms of them."""
        best: dict[int, Missed] = {}

        def is_settled(wanted: _Wanted) -> bool:
            return wanted.number in best and (wanted.estimate or not best[wanted.number].estimate)

        for wanted, document, found in self._holders(documents, numbers, is_settled):
            best[wanted.number] = self._missed_in(wanted, document, found)
        return best

    def forms(self, documents: Iterable[CorpusDocument]) -> dict[int, list[Missed]]:
        """For each search, a document for each of a few ways of writing its words, and the best hits that hold them."""
        kept: dict[tuple[int, bool], dict[object, Missed]] = defaultdict(dict)

        def is_settled(wanted: _Wanted) -> bool:
            return len(kept.get((wanted.number, wanted.estimate), ())) > _MOST_FORMS

        for wanted, document, found in self._holders(documents, self._missed, is_settled):
            if wanted.estimate and all(word.spelt in found for word in wanted.words):
                continue
            form: object = "among the best hits"
            if document.id not in self._missed[wanted.number].scores:
                pieces = [found[term] for term in wanted.terms]
                bare = [piece.strip(_PUNCTUATION) for piece in pieces]
                form = (*bare, bare == pieces)
            if form not in (known := kept[wanted.number, wanted.estimate]):
                known[form] = self._missed_in(wanted, document, found)
        forms: dict[int, list[Missed]] = defaultdict(list)
        for (number, _), known in kept.items():
            forms[number] += known.values()
        return forms

    def _missed_in(self, wanted: _Wanted, document: CorpusDocument, found: Mapping[str, str]) -> Missed:
        query = self._missed[wanted.number].search.query
        return Missed(document, query, excerpt_with(document.text, _pieces(wanted.words, found)), wanted.estimate)

    def _holders(
        self, documents: Iterable[CorpusDocument], numbers: Collection[int], is_settled: Callable[[_Wanted], bool]
    ) -> Iterator[tuple[_Wanted, CorpusDocument, dict[str, str]]]:
        """A search waits under one term that it needs, and moves to another when a document lacks that one.

        So it comes to rest under its rarest, and most documents look at few searches.
        """
        waiting_in: dict[str, dict[str, list[_Wanted]]] = {}
        for document in documents:
            if document.lang not in waiting_in:
                waiting_in[document.lang] = self._waiting(self._prepared(document.lang), numbers)
            if not (waiting := waiting_in[document.lang]):
                continue
            found = self._held[self._prepared(document.lang)].terms_in(document.text)
            for wanted in [one for term in sorted(found.keys() & waiting.keys()) for one in waiting.pop(term)]:
                if not is_settled(wanted):
                    lacking = next((term for term in wanted.terms if term not in found), None)
                    waiting.setdefault(lacking or wanted.terms[0], []).append(wanted)
                    if not lacking:
                        yield wanted, document, found

    def _waiting(self, lang: str, numbers: Collection[int]) -> dict[str, list[_Wanted]]:
        waiting = defaultdict(list)
        for number in numbers:
            if words := self._words[lang].get(number):
                waiting[words[0].spelt].append(_Wanted(number, words, [word.spelt for word in words], False))
                waiting[words[0].stem].append(_Wanted(number, words, [word.stem for word in words], True))
        return dict(waiting)

    def _prepared(self, tag: str) -> str:
        if (lang := primary_language(tag)) not in self._held:
            self._words[lang] = {
                number: words_of(outcome.search.query, lang, is_question=self._are_questions)
                for number, outcome in self._missed.items()
                if outcome.search.clicked or self._is_about(outcome, lang)
            }
            self._held[lang] = HeldWords(lang, (word for words in self._words[lang].values() for word in words))
        return lang

    def _is_about(self, outcome: Outcome, lang: str) -> bool:
        """A search in a language that no document has can only be after the others."""
        own = {primary_language(locale) for locale in outcome.locales}
        return lang in own or own.isdisjoint(self._languages)


def _pieces(words: Sequence[Word], found: Mapping[str, str]) -> set[str]:
    """Returns how the document writes each of the words."""
    return {found.get(word.spelt) or found[word.stem] for word in words}
