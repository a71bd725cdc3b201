"""Text to tokens: words and runs take their positions, and neighbours are joined where spelling varies."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain

import icu
import regex

from conformance.languages import language_for
from conformance.languages.affixes import KOREAN_PARTICLES
from conformance.reference import analyzer, compounds, unspaced
from conformance.reference.text import MAX_WORD_LENGTH, Segment, segments
from conformance.reference.tokens import Analysis, Field, Token
from conformance.reference.words import Words

_CACHED_WORDS = 20_000
_UNSPACED = ("cjk", "southeast_asian")
# A hyphen at the end of a line is a hyphen still.
_HYPHEN = regex.compile(r"[-\u2010\u05be](?:\r?\n)?")
_SUSPENDED_HYPHEN = regex.compile(r"[-\u2010],? ")
_LONGEST_HYPHEN_CHAIN = 4
_SHORTEST_OPEN_PART = 3
# Written with or without their spaces and dots: 12 500, 512 GB, 34 KLM 782, TP.HCM.
_OPEN_CODE = regex.compile(r"[0-9]+ (?:[0-9]{3}|\p{L}{1,3})|[0-9]*\p{Lu}{1,3} [0-9]+|\p{L}{1,3}\.\p{L}{1,3}")
# Korean spacing varies, a line may break anywhere, and a dot parts the words of a foreign name.
_GAP_INSIDE_A_RUN = regex.compile(r"\s+|[・·‧]")


class Analyzer:
    """Both sides of one language's analysis.

    In each field, a text's query terms are among its index terms, and a query has one term to a position.
    """

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self._language = language_for(lang)
        self._words = Words(lang)
        self._rules_for_runs = lang if lang in ("ja", "ko") else "und"
        self._read = lru_cache(_CACHED_WORDS)(self._words.read)
        self._index_terms = lru_cache(_CACHED_WORDS)(self._all_terms)

    def __reduce__(self) -> tuple[Callable[[str], "Analyzer"], tuple[str]]:
        """The language is all of an analyzer's state."""
        return analyzer, (self.lang,)

    def index(self, text: str) -> Analysis:
        """The tokens to store."""
        analysis = Analysis([], [])
        position = 0
        last_unit = ""
        found = _segments(text)
        for number, segment in enumerate(found):
            if segment.kind in _UNSPACED:
                run = _run(segment, self._rules_for_runs, index=True)
                if last_unit and _GAP_INSIDE_A_RUN.fullmatch(segment.gap):
                    analysis.folded.append(Token(last_unit + run.units[0], position - 1))
                _extend(analysis, run.analysis, position)
                position += len(run.units)
                last_unit = run.units[-1]
            elif word := self._read(segment.kind, segment.text):
                terms = [*self._index_terms(segment.kind, segment.text), *self._closed_terms(found, number)]
                analysis.exact.append(Token(word.exact, position))
                analysis.folded.extend(Token(term, position) for term in dict.fromkeys(terms))
                position += 1
                last_unit = ""
        return analysis

    def query(self, text: str, prefix: bool = False) -> Analysis:
        """The tokens to search for. With `prefix`, the last word is unfinished, so it is not stemmed."""
        analysis = Analysis([], [])
        position = 0
        found = _query_segments(text)
        for number, segment in enumerate(found, 1):
            if segment.kind in _UNSPACED:
                run = _query_run(segment, self._rules_for_runs, index=False, prefix=prefix and number == len(found))
                if position and not segment.gap and segment.text in KOREAN_PARTICLES:
                    # It is attached to a word in another script: iPhone을.
                    run = run._replace(analysis=Analysis(run.analysis.exact, []))
                _extend(analysis, run.analysis, position)
                position += len(run.units)
            elif word := self._read(segment.kind, segment.text):
                analysis.exact.append(Token(word.exact, position))
                analysis.folded.append(Token(word.folded if prefix and number == len(found) else word.stem, position))
                position += 1
        return analysis

    def index_terms(self, text: str, field: Field = "folded") -> list[str]:
        """The terms to store, for an engine that takes a plain list."""
        return self.index(text).terms(field)

    def query_terms(self, text: str, field: Field = "folded") -> list[str]:
        """The terms to search for, for an engine that takes a plain list."""
        return self.query(text).terms(field)

    def _all_terms(self, kind: str, text: str) -> tuple[str, ...]:
        """What a query would ask for comes first, so no expansion rule can break parity."""
        word = self._read(kind, text)
        shared = (word.stem, word.folded) if word else ()
        return tuple(dict.fromkeys(filter(None, (*shared, *self._words.expansions(kind, text)))))

    def _closed_terms(self, found: list[Segment], number: int) -> Iterator[str]:
        for closed in chain(self._joined(found, number), self._completed(found, number)):
            if word := self._read(found[number].kind, closed):
                yield from (word.stem, word.folded)

    def _completed(self, found: list[Segment], number: int) -> Iterator[str]:
        """A word whose hyphen stands for the end of a later compound: Obstsaft in Obst- und Gemüsesaft."""
        following = found[number + 1 : number + _LONGEST_HYPHEN_CHAIN]
        if following and self._language.compounds and _SUSPENDED_HYPHEN.fullmatch(following[0].gap):
            for later in following[1:]:
                parts = compounds.parts(later.text, self.lang) if later.kind == "word" else ()
                if heads := [part for part in parts if later.text.endswith(part)]:
                    yield from (found[number].text + head for head in heads)
                    return

    def _joined(self, found: list[Segment], number: int) -> Iterator[str]:
        """A word written as one with those after it: e-mail as email, Auto Bahn as Autobahn."""
        first = found[number]
        closed = first.text
        for following in found[number + 1 : number + _LONGEST_HYPHEN_CHAIN]:
            joins = _HYPHEN.fullmatch(following.gap) or _OPEN_CODE.fullmatch(closed + following.gap + following.text)
            if following.kind != first.kind or not (joins or self._may_be_open(closed, following)):
                return
            closed += following.text
            yield closed
            if not joins:
                return

    def _may_be_open(self, first: str, second: Segment) -> bool:
        """Whether a space may stand where other writers of the language put none."""
        if not second.gap.isspace():
            return False
        if second.kind == "arabic":
            return self._language.borrows_arabic_script
        return bool(self._language.compounds) and min(len(first), len(second.text)) >= _SHORTEST_OPEN_PART


def _segments(text: str) -> list[Segment]:
    return [
        segment._replace(text=segment.text[:MAX_WORD_LENGTH])
        if len(segment.text) > MAX_WORD_LENGTH and segment.kind not in _UNSPACED
        else segment
        for segment in segments(text)
    ]


def _run(segment: Segment, lang: str, *, index: bool, prefix: bool = False) -> unspaced.Run:
    if segment.kind == "cjk":
        return unspaced.cjk(segment.text, lang, index=index, prefix=prefix)
    return unspaced.southeast_asian(segment.text, index=index)


# One query goes through every language's analyzer in turn, and these steps are the same for nearly all.
_query_segments = lru_cache(maxsize=1)(_segments)
_query_run = lru_cache(maxsize=16)(_run)


def _extend(analysis: Analysis, run: Analysis, start: int) -> None:
    for tokens, more in zip(analysis, run, strict=True):
        tokens.extend((Token(term, start + position) for term, position in more) if start else more)


@lru_cache(maxsize=1024)
def language_of(tag: str) -> str:
    """Returns the code of the language whose rules serve a tag. Without a record, ICU unites its codes: yo for yor."""
    language = language_for(tag)
    if language.name:
        return language.code
    if not regex.fullmatch("[a-z]{2,3}", language.code):
        return "und"
    return str(icu.Locale.createCanonical(language.code).getLanguage()) or "und"


for_language = lru_cache(maxsize=128)(Analyzer)
