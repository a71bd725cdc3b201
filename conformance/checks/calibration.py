"""What a target does with plain ASCII words, which no analyzer has a reason to get wrong."""

from collections.abc import Iterable
from typing import NamedTuple

from conformance.languages.tags import best_match
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError
from conformance.model.plain_words import PLAIN_WORD, SECOND_WORD
from conformance.model.trials import Answer, Document, LanguageRefusal, Observation, Query, Refusal, Trial

# Further words that are no language's stop word. The second is in no document.
_OTHER, _NONSENSE = "sandig", "zwyqxj"
# No stemmer or fuzzy query makes one of these prefixes of it.
_LONG_WORD, _LONG_PREFIXES = "bemlupkorvaz", ("beml", "bemlu", "bemlup")
_NATIVE_TEXTS = 5
_NO_NATIVE_TEXTS = frozenset({"routing", "length", "syntax", "word-order", "ranking"})


class QueryBehaviour(NamedTuple):
    """How a locale's query behaves. A query that the backend builds knows every mode.

    `finds_long_prefixes` may hold without the mode `prefix`, where the smallest n-gram has over three letters.
    `joiners` is the white space, such as U+202F, at which an OR has turned out not to split the query.
    """

    any_word_hits: bool = False
    modes: frozenset[str] = frozenset({"all", "phrase", "prefix"})
    finds_long_prefixes: bool = False
    joiners: frozenset[str] = frozenset()


def calibration_trials(lang: str) -> list[Trial]:
    alone = (Document(PLAIN_WORD, lang), Document(_OTHER, lang))
    two_words = (Document(f"{PLAIN_WORD} {SECOND_WORD}", lang),)
    phrases = (
        Query(f"{PLAIN_WORD} {SECOND_WORD}", lang, "phrase"),
        Query(f"{SECOND_WORD} {PLAIN_WORD}", lang, "phrase"),
    )
    prefixes = tuple(Query(prefix + wrong, lang, "prefix") for prefix in _LONG_PREFIXES for wrong in ("", "z"))
    return [
        Trial(
            alone,
            (Query(PLAIN_WORD, lang), Query(f"{PLAIN_WORD} {_NONSENSE}", lang), Query(_OTHER[:3], lang, "prefix")),
        ),
        Trial(two_words, phrases),
        Trial((Document(_LONG_WORD, lang),), prefixes),
    ]


def behaviour(lang: str, observations: list[Observation], builds_query: bool) -> QueryBehaviour:
    """Raises if the target cannot work at all, which would otherwise read as a loss of 100%."""
    alone, two_words, long_word = observations
    itself, with_nonsense, prefix = alone.queries
    if any(isinstance(outcome, LanguageRefusal) for outcome in (*alone.documents, itself)):
        return QueryBehaviour(modes=frozenset({"all"}))
    for outcome in (*alone.documents, itself):
        if isinstance(outcome, Refusal):
            raise ConformanceError(f"the plain word `{PLAIN_WORD}` cannot be searched in {lang}: {outcome.reason}")
    if not _hits(itself) or _hits(itself, 1):
        fault = f"also finds `{_OTHER}`" if _hits(itself, 1) else "does not find itself"
        sides = [getattr(outcome, "terms", None) for outcome in (alone.documents[0], itself)]
        seen = f" (index terms {sides[0]}, query terms {sides[1]})" if None not in sides else ""
        raise ConformanceError(
            f"the plain word `{PLAIN_WORD}` {fault} in {lang}{seen}, so the target is set up wrongly; "
            "check the analyzers, the searched field and any filter in the query"
        )
    for outcome in (with_nonsense, prefix, *two_words.queries):
        if isinstance(outcome, Refusal) and outcome.kind == "error":
            raise ConformanceError(f"plain words cannot be searched in {lang}: {outcome.reason}")
    if builds_query:
        return QueryBehaviour(_hits(with_nonsense))
    in_order, reversed_order = two_words.queries
    known = {"all": True, "prefix": _hits(prefix, 1), "phrase": _hits(in_order) and not _hits(reversed_order)}
    modes = frozenset(mode for mode, works in known.items() if works)
    # A wrong next letter also hits where words are only truncated, which is a stemmer and no prefix search.
    pairs = zip(long_word.queries[::2], long_word.queries[1::2], strict=True)
    return QueryBehaviour(_hits(with_nonsense), modes, any(_hits(right) and not _hits(wrong) for right, wrong in pairs))


def space_trial(lang: str, space: str) -> Trial:
    """Under an OR, a query finds its second word only if the engine splits it at that space."""
    queries = (Query(f"{_NONSENSE}{between}{PLAIN_WORD}", lang) for between in (" ", space))
    return Trial((Document(PLAIN_WORD, lang),), tuple(queries))


def joins_words(observation: Observation) -> bool:
    plain_space, other_space = observation.queries
    return _hits(plain_space) and isinstance(other_space, Answer) and not _hits(other_space)


def tie_trial(lang: str, locale: str) -> Trial:
    """Two documents that no ranking has a reason to tell apart."""
    documents = tuple(Document(f"{PLAIN_WORD} {other}", lang) for other in (SECOND_WORD, _OTHER))
    return Trial(documents, (Query(PLAIN_WORD, locale),), ranked=True)


def shows_ties(observation: Observation) -> bool:
    """False where scores are made from ranks, so that the order of indexing can pass for a lead."""
    (answer,) = observation.queries
    return isinstance(answer, Answer) and len(answer.scores) == 2 and answer.scores[0] == answer.scores[1]


def is_filtered_out(observations: list[Observation]) -> bool:
    """Whether the plain word misses itself through no visible fault of analysis, as when its language is detected."""
    stored, itself = observations[0].documents[0], observations[0].queries[0]
    if isinstance(stored, Refusal) or isinstance(itself, Refusal) or itself.scores:
        return False
    if stored.terms is None or itself.terms is None:
        return True
    return any(set(indexed) & set(asked) for indexed in stored.terms.values() for asked in itself.terms.values())


def native_trials(lang: str, cases: Iterable[Case]) -> list[Trial]:
    """The language's longest documents, which a detector is likeliest to know, as queries for themselves."""
    texts = [case.document for case in cases if case.trap not in _NO_NATIVE_TEXTS and best_match(case.lang, [lang])]
    return [
        Trial((Document(text, lang), Document(_OTHER, lang)), (Query(text, lang), Query(f"{text} {_NONSENSE}", lang)))
        for text in sorted(texts, key=len, reverse=True)[:_NATIVE_TEXTS]
    ]


def native_behaviour(observations: list[Observation], builds_query: bool) -> QueryBehaviour | None:
    """None unless a text finds itself. If one does, the target works, and what it loses is for the cases to show."""
    working = [seen for seen in observations if _hits(seen.queries[0]) and not _hits(seen.queries[0], 1)]
    if not working:
        return None
    any_word_hits = any(_hits(seen.queries[1]) for seen in working)
    return QueryBehaviour(any_word_hits) if builds_query else QueryBehaviour(any_word_hits, frozenset({"all"}))


def _hits(answer: Answer | Refusal, document: int = 0) -> bool:
    return isinstance(answer, Answer) and document in answer.scores
