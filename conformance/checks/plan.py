"""The trials that a case needs. They depend on the case and the target's behaviour alone."""

import re
import unicodedata
from collections.abc import Iterator

from conformance.checks.calibration import QueryBehaviour, tie_trial
from conformance.checks.experiments.counterparts import is_function_word
from conformance.languages.words import folded_words
from conformance.model.cases import Case, CaseMode
from conformance.model.trials import Document, Query, Trial

MAX_WORDS = 10
MAX_CHARACTERS = 200
_FIRST_WORDS = re.compile(rf"\s*(?:\S+\s+){{{MAX_WORDS - 1}}}\S+(?=\s+\S)")
UNUSUAL_SPACE = re.compile(r"[^\S ]")
_CONTROLS = ("qxqzq", "wjwvw", "fhfbf", "kpkgk", "79797")
DOCUMENT, CONTROL = 0, 1
# These test what is done with a query as a whole. Its single words and its terms are left to the other traps.
_WHOLE_QUERY_TRAPS = frozenset({"syntax", "word-order"})


class Plan:
    """A `whole` case is asked as it is written, whatever the behaviour, and its verdict is the engine's answer.

    An `obstacle` is a reason not to ask its queries at all.
    """

    def __init__(
        self,
        case: Case,
        behaviour: QueryBehaviour,
        *,
        mirrored: bool = True,
        whole: bool = False,
        obstacle: str | None = None,
        since_edition_3: bool = False,
    ) -> None:
        self.case = case
        # Such a case wants a hit without the query's function word, which an OR gives.
        self._spares_function_words = since_edition_3 and case.trap == "stop-words" and case.mode == "all"
        # Only `typeahead` tests how short a prefix may be. Other traps would blame their own rule for that miss.
        is_typeahead = case.trap == "typeahead" and case.mode == "prefix"
        self.knows_mode = case.mode in behaviour.modes or (is_typeahead and behaviour.finds_long_prefixes)
        tests_whole_query = case.trap in _WHOLE_QUERY_TRAPS and case.location is None
        self.by_word = behaviour.any_word_hits and not whole and not tests_whole_query
        self._joiners = behaviour.joiners
        can_ask = (whole or self.knows_mode) and not obstacle
        self.obstacle = obstacle
        # Each text is a document of its own, and the query for it.
        texts = map(shortened, case.texts if mirrored and not tests_whole_query else ())
        self.mirrors = {text: self._with_control(Document(text, case.lang), [text], "all") for text in texts}
        documents = tuple(case.documents())
        asked = [*case.match, *case.no_match]
        self.search = self._with_control(documents[0], asked, case.mode) if asked and can_ask else None
        self.contest = self.rematch = self.tie = None
        if case.outranks and can_ask:
            self.contest = Trial(documents, self._queries(list(case.match), case.mode), ranked=True)
            # The contest in the opposite order, which is run only if the engine does not show the tie.
            self.rematch = Trial(documents[::-1], self.contest.queries, ranked=True)
            self.tie = tie_trial(case.lang, case.locale)

    def trials(self) -> Iterator[Trial]:
        yield from self.mirrors.values()
        yield from filter(None, (self.search, self.contest, self.tie))

    def word_queries(self, query: Query) -> list[Query]:
        """Where any one word is enough for a hit, a hit proves nothing until each word is asked on its own."""
        words = re.findall(rf"[\S{''.join(sorted(self._joiners))}]+", query.text) if self.by_word else []
        if len(words) < 2:
            return []
        if self._spares_function_words and query.text in self.case.match:
            return [Query(word, query.locale) for word in words if not self._is_absent_function_word(word)]
        last_mode: CaseMode = "prefix" if query.mode == "prefix" else "all"
        return [*(Query(word, query.locale) for word in words[:-1]), Query(words[-1], query.locale, last_mode)]

    def _is_absent_function_word(self, word: str) -> bool:
        is_absent = set(folded_words(word)).isdisjoint(folded_words(self.case.document))
        return is_absent and is_function_word(word, self.case.lang)

    def _queries(self, texts: list[str], mode: CaseMode) -> tuple[Query, ...]:
        whole = [Query(text, self.case.locale, mode) for text in texts]
        return tuple(dict.fromkeys([*whole, *(word for query in whole for word in self.word_queries(query))]))

    def _with_control(self, document: Document, queries: list[str], mode: CaseMode) -> Trial:
        documents = (document, Document(_control_for(queries), self.case.lang))
        return Trial(documents, self._queries(queries, mode))


def unusual_spaces(case: Case) -> set[str]:
    return {space for text in case.texts for space in UNUSUAL_SPACE.findall(text)}


def shortened(text: str) -> str:
    """A long text cut to a size that every engine takes as a query."""
    if first_words := _FIRST_WORDS.match(text):
        text = first_words[0]
    if len(text) <= MAX_CHARACTERS:
        return text
    import regex

    end = 0
    for grapheme in regex.finditer(r"\X", text):
        if end and grapheme.end() > MAX_CHARACTERS:
            break
        end = grapheme.end()
    return text[:end]


def _control_for(queries: list[str]) -> str:
    """A document that shares no letter with the queries, so that even an n-gram or a prefix cannot fairly find it."""
    # Each character once, since normalising a long run of marks takes quadratic time.
    letters = set(unicodedata.normalize("NFKD", "".join(set("".join(queries)))).casefold())
    for control in _CONTROLS:
        if letters.isdisjoint(control):
            return control
    return next((control for control in _CONTROLS if all(q.casefold() not in control for q in queries)), _CONTROLS[0])
