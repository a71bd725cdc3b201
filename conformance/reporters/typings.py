"""How reports describe each retyping, which of their losses matter most, and what mends them."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import replace

from conformance.model.measurement import CorpusLoss
from conformance.model.result import CauseAdvice, Result
from conformance.model.verdict_causes import UNKNOWN


class Typing(NamedTuple):
    """`words` describes a retyping's queries. `remedy` is for any engine. Few people type a `rare` one."""

    words: str
    remedy: str
    rare: bool = False


_LOWER_CASE = "Lower-case the index and the query by the rules of the language."
_NORMALISE = "Normalise the index and the query to NFC or NFKC, before the tokenizer."
_DROP_MARKS = "Remove the optional marks from the index and the query, before the tokenizer."
TYPINGS = {
    "as-written": Typing("words typed exactly as written", "Analyse documents and queries in the same way."),
    "lower-case": Typing("words typed in lower case", _LOWER_CASE),
    "upper-case": Typing("words typed in capitals", _LOWER_CASE),
    "unaccented": Typing("words typed without accents", "Fold accents in the index and the query."),
    "digraphs": Typing("words typed with digraphs (oe for ö)", "Map each letter and its digraph to one spelling."),
    "nfd": Typing("words pasted with decomposed letters (NFD)", _NORMALISE, rare=True),
    "nfc": Typing("words typed with composed letters (NFC)", _NORMALISE),
    "without-marks": Typing("words typed without vowel marks", _DROP_MARKS),
    "with-marks": Typing("words typed with a vowel mark", _DROP_MARKS, rare=True),
    "without-hamza": Typing("words typed without the hamza on alef", "Map the forms of alef to the bare letter."),
    "other-width": Typing("words typed in the other character width", "Normalise both sides to NFKC.", rare=True),
    "without-clitic": Typing(
        "words typed without their attached article or particle", "Also index each word without its clitics."
    ),
    "dictionary-form": Typing("words typed in their dictionary form", "Add a stemmer for the language."),
    "compound-part": Typing("compounds searched by one of their parts", "Add a decompounder to the index side."),
    "word-in-run": Typing("words inside text without spaces", "Index bigrams, or use a segmenter for the language."),
}


def typing(row: CorpusLoss) -> Typing:
    return TYPINGS.get(row.retyping) or Typing(f"words retyped as {row.retyping}", "")


def advice(result: Result, row: CorpusLoss) -> list[CauseAdvice]:
    """What the result says of the causes of a row's lost words."""
    causes = {lost.cause for lost in row.lost_words} - {UNKNOWN}
    typed = {lost.typed for lost in row.lost_words}
    return [
        replace(item, remedy=item.general_remedy or None) if item.about and item.about.query not in typed else item
        for item in result.causes
        if item.target == row.target and item.cause in causes
    ]


def remedy_of(result: Result, row: CorpusLoss) -> str | None:
    """Gives the search's own remedy, or else that of the lost words' causes, or else the usual one."""
    return next(
        filter(None, [row.remedy or None, *(item.remedy for item in advice(result, row)), typing(row).remedy]), None
    )


def by_cost(rows: Iterable[CorpusLoss]) -> list[CorpusLoss]:
    return sorted(rows, key=_cost, reverse=True)


def _cost(row: CorpusLoss) -> tuple[bool, bool, float]:
    """Over the limit first; then what people often type, by the share of all its language's words that it loses."""
    return row.blocks, not typing(row).rare, row.loss * row.share
