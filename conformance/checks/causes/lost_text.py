"""The causes that lose a part of the text, or keep a part that means nothing."""

import html
import re
from typing import TYPE_CHECKING
from unicodedata import category

from conformance.checks.causes import stage_kinds as kinds
from conformance.checks.causes.cause import Cause, Example, Family, UsualStep
from conformance.checks.diagnosis.characters import is_unspaced
from conformance.checks.diagnosis.failure import Failure
from conformance.checks.diagnosis.folds import WINDOW, skeleton
from conformance.checks.diagnosis.sides import LONG_WORD_BYTES, side
from conformance.languages.scripts import script_of
from conformance.languages.words import split_at_function_words
from conformance.model.remedy import Remedy

if TYPE_CHECKING:  # They are built on the catalogue.
    from conformance.checks.diagnosis.false_hits import FalseHit
    from conformance.checks.diagnosis.word_pairs import WordsCompared

_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,200}>")
_INLINE_TAG = re.compile(r"</?(?:b|i|u|em|strong|mark|span|su[bp]|wbr)(?: [^<>]{0,200})?/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,7}|#x[0-9a-fA-F]{1,6});")
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f]")
_NAME_WITH_SYMBOL = re.compile(r"(?<!\w)(\w{1,20})([+#]+)(?!\w)")
# A word that is lost nearer the start than this is taken to be dropped, and not to be past a limit.
_EARLIEST_CUT = 35
VALUE_LEFT_OUT = Remedy(
    "{stage} leaves out a value that long. Raise the limit, or search a text field.", has="ignore_above"
)
_DROPPED = [
    VALUE_LEFT_OUT,
    Remedy("{stage} removes the word by its length. Widen its limits.", blamed="length"),
    Remedy(
        "{stage} gives no term for a word under its least size. Keep the whole word beside its n-grams.",
        blamed=kinds.NGRAM,
    ),
    Remedy(
        "Folding by {other} turns the word into a stop word of {stage}. Fold accents after it, or search unfolded "
        "text too.",
        blamed=f"{kinds.STOP}|dictionary",
        after=kinds.FOLDING,
    ),
    Remedy(
        "{stage} comes before lowercasing, so it removes the word in one letter case only. Lowercase first.",
        blamed=kinds.STOP,
        before=kinds.LOWERCASE,
    ),
    Remedy(
        "{stage} takes the word for a stop word. Use a list of this language that lacks it, or none, or search a "
        "field without stop words beside this one.",
        blamed=f"{kinds.STOP}|dictionary",
    ),
    Remedy(
        "{stage} skips these characters. Use a tokenizer that keeps them, or map them to letters before it.",
        blamed="tokenizer|parser",
    ),
]


def without_markup(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub(" ", _INLINE_TAG.sub("", text)))


MARKUP = Cause(
    name="markup",
    meaning="HTML tags and entities are analysed as text.",
    is_one_sided=True,
    examples=[Example("fr", "caf&eacute;", "café")],
    remedy="Remove tags and decode entities before indexing.",
    usual_step=UsualStep(
        kind="html_?strip",
        if_not_enough="{stage} leaves this markup. Turn the HTML into text before indexing.",
        on_both_sides=False,
    ),
    fixes=["strip-markup"],
)


def _is_parted_by_control(failure: Failure) -> bool:
    """Tells whether the word that missed is in the document once both texts are without control characters."""
    texts = (failure.document.text, failure.query.text)
    if not failure.is_miss or not failure.unmatched or not any(map(_CONTROL.search, texts)):
        return False
    document, query = (side(_CONTROL.sub("", text), None, None) for text in texts)
    return set(query.words.values()) <= set(document.words.values())


CONTROL_CHARACTER = Cause(
    name="control-character",
    meaning="A control character stands inside a word, and parts it or stays in its term.",
    in_texts=_is_parted_by_control,
    examples=[Example("en", "gar\x02den", "garden", stored="gar den")],
    remedy="Remove control characters (category Cc), except white space, before the tokenizer, on both sides.",
    fixes=["invisible-breaks", "invisible-characters"],
)


def _drops_symbol(failure: Failure) -> bool:
    """Tells whether a query of symbols gave no terms, or a name lost the + or # that sets it apart."""
    typed, terms = failure.query.text[:WINDOW], "".join(failure.query.terms or ())
    if failure.is_miss:
        return not failure.words and not terms and any(category(character) == "So" for character in typed)
    text = failure.document.text.lower()
    asked, found = (set(_NAME_WITH_SYMBOL.findall(written)) for written in (typed.lower(), text))
    names = {name for name, signs in asked ^ found if signs[0] not in terms}
    return bool(asked - found or not asked) and any(
        bare in names and bare in failure.document.words.values() for bare in failure.words.values()
    )


SYMBOL_DROPPED = Cause(
    name="symbol-dropped",
    meaning="The tokenizer drops a meaningful symbol.",
    in_texts=_drops_symbol,
    examples=[Example("en", "C#", "C++", "c", "c", check="precision"), Example("en", "pizza 🍕", "🍕", "pizza", "")],
    remedy="Treat the symbol as a word character, or map it to letters before tokenizing, on both sides.",
    fixes=["symbols", "symbol-names", "symbol-words"],
)


def _ends_early(failure: Failure) -> bool:
    """Tells whether the terms end before the place where the document first has the query's word."""
    if not failure.is_legible_miss:
        return False
    document, letters = failure.document, failure.document.run_together
    if not failure.lost:
        # An engine may show the one term of a value that it left out for its length.
        is_whole_value = list(document.terms or ()) == [document.text] and len(letters) > _EARLIEST_CUT
        return is_whole_value and bool(failure.query.terms) and not failure.missing and not failure.check.locale
    if failure.check.check == "self":
        return False
    bare = min(failure.lost.values(), key=letters.find)
    if not document.terms:
        return len(letters) > WINDOW // 2 and bare in letters and not is_unspaced(letters[:WINDOW])
    at = letters.find(bare)
    if at < _EARLIEST_CUT or any(bare in term or len(term) >= WINDOW for term in document.skeletons):
        return False
    longest = max(LONG_WORD_BYTES, *(len(term.encode()) + 1 for term in document.skeletons))
    if any(bare in other and len(other.encode()) >= longest for other in document.words.values()):
        return False
    after = letters[at : at + WINDOW]
    starts = {term[:5] for term in document.skeletons if term[:5] in after}
    return all(letters.find(start) < at for start in starts)


DOCUMENT_CUT = Cause(
    name="document-cut",
    meaning="All or the end of a long document is not indexed.",
    is_one_sided=True,
    in_texts=_ends_early,
    examples=[
        Example(
            "en", "Opening hours, ticket prices, guided tours and parking", "parking", stored="opening hours ticket"
        )
    ],
    remedy="Raise the character or token limit, or index the document in passages.",
    stage_remedies=[
        VALUE_LEFT_OUT,
        Remedy("{stage} ends the document early. Raise its limit, or remove it.", has="limit"),
        Remedy(
            "{stage} is the likeliest to shorten the text. Index all of it, in passages if need be.",
            has=r"prepare_document|\b(?:left|substr|substring)\(",
        ),
    ],
    fixes=["whole-words", "no-limits"],
)


def _requires_stop_word(failure: Failure) -> bool:
    """Tells whether the document has every word of the query but its function words."""
    if not failure.is_legible_miss or failure.is_prefix or failure.check.locale:
        return False
    if not failure.lost or len(failure.lost) == len(failure.words):
        return False
    if not all(bare in failure.document_words for word, bare in failure.words.items() if word not in failure.lost):
        return False
    return all(_is_listed_function_word(failure, word, bare) for word, bare in failure.lost.items())


def _is_listed_function_word(failure: Failure, word: str, bare: str) -> bool:
    """Tells whether the language lists the word, and the document has it neither respelt nor in a longer word."""
    if failure.language.lower(word) not in failure.language.words_without_topic:
        return False
    is_in_document = any(bare == other or (len(bare) > 2 and bare in other) for other in failure.document_words)
    return not is_in_document and not failure.document.has_run_together(bare)


def _lacks_only_particles(failure: Failure) -> bool:
    """Tells whether the document has all of a query without spaces but its listed function words."""
    language, letters = failure.language, failure.document.run_together
    if failure.is_prefix or failure.check.locale or not language.is_unspaced:
        return False
    pieces = split_at_function_words(list(failure.words), language)
    lacking = {piece for piece in pieces if skeleton(piece) not in letters}
    keywords = [piece for piece in pieces if piece not in language.words_without_topic]
    # One character beside what looks like a particle is as likely to be a word's stem beside its ending.
    has_keywords = len(keywords) > 1 and all(len(keyword) > 1 for keyword in keywords)
    return has_keywords and bool(lacking) and lacking <= language.words_without_topic


STOP_WORD_REQUIRED = Cause(
    name="stop-word-required",
    meaning="The query requires a likely stop word that the document lacks, or that is not indexed.",
    in_texts=_requires_stop_word,
    last_resort=_lacks_only_particles,
    examples=[Example("en", "museum tickets", "the museum"), Example("ja", "京都 ホテル", "京都のホテル")],
    remedy="If it is a function word, remove it with a stop filter, or make it optional.",
    stage_remedies=[
        Remedy(
            "Accents are folded before {stage}, so the word is not on its list. Fold them after it.",
            query_has=kinds.STOP,
            after=kinds.FOLDING,
            texts=r"\A.*\b\w{0,2}[^\W\da-z]\w{0,2}\b",
        ),
        Remedy(
            "{stage} keeps this word. If it is a function word, use this language's list or add the word.",
            query_has=kinds.STOP,
        ),
    ],
    fixes=["lowercase-first", "stop-words-first", "own-stop-words", "query-stop-words", "optional-stop-words"],
)


def _drops_every_word(failure: Failure) -> bool:
    """Tells whether a side gave no terms because of what its words are, though the engine does read their script."""
    if not failure.has_empty_side:
        return False
    document, query = failure.document, failure.query
    if document.terms:
        is_unspaced_too = is_unspaced(query.text) and any(map(is_unspaced, document.terms))
        return is_unspaced_too or script_of(query.text) in {"", *map(script_of, document.terms)}
    if not (query.has_long_word or document.has_long_word):
        return False
    return bool(query.terms) or (failure.check.check != "self" and script_of(query.text) == "LATIN")


def _drops_same_word(words: "WordsCompared") -> bool:
    """Tells whether the document's word gave no term. If the query keeps the very same word, the sides differ."""
    return words.is_dropped and (words.word != words.other or words.query.drops(words.word))


def _drops_query_word(hit: "FalseHit") -> bool:
    """Tells whether the word, or every digit of it, is left out of the query."""
    lost_digits = any(map(str.isdigit, hit.word)) and not any(map(str.isdigit, "".join(hit.query.terms or ())))
    return hit.is_legible and (lost_digits or hit.query.drops(hit.word))


TERM_DROPPED = Cause(
    name="term-dropped",
    meaning="A word gives no term: it is a stop word, too short, too long, or skipped by the tokenizer.",
    in_texts=_drops_every_word,
    same=_drops_same_word,
    inside=lambda words: not is_unspaced(words.other_bare) and words.is_dropped,
    false_hit=_drops_query_word,
    examples=[
        Example("en", "The Who live", "Who", "live", ""),
        Example("en", "plan A", "plan B", "plan", "plan", check="precision"),
    ],
    remedy="Review the stop words, the length limits and the tokenizer's word characters.",
    stage_remedies=_DROPPED,
    fixes=[
        "number-words",
        "exact-field",
        "exact-and-folded",
        "whole-words",
        "gram-sizes",
        "lowercase-first",
        "stop-words-first",
        "no-limits",
        "own-stop-words",
        "stop-word-queries",
        "no-stop-words",
        "short-words",
        "ascii-letters",
        "every-letter",
    ],
)
NO_TERMS = Cause(
    name="no-terms",
    meaning="The text gives no terms.",
    in_texts=lambda failure: failure.has_empty_side or (not failure.is_miss and failure.query.terms == {}),
    examples=[Example("ru", "река", "река", "", "")],
    remedy="Use a tokenizer that keeps every script, and review the stop words and length limits.",
    stage_remedies=_DROPPED,
    fixes=[
        "exact-field",
        "exact-and-folded",
        "whole-words",
        "gram-sizes",
        "stop-words-first",
        "no-limits",
        "own-stop-words",
        "symbols",
        "word-tokenizer",
        "stop-word-queries",
        "no-stop-words",
        "short-words",
        "ascii-letters",
        "every-letter",
        "symbol-words",
    ],
)

FAMILY = Family(
    "Lost and needless text",
    [MARKUP, CONTROL_CHARACTER, SYMBOL_DROPPED, DOCUMENT_CUT, STOP_WORD_REQUIRED, TERM_DROPPED, NO_TERMS],
)
