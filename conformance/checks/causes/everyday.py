"""Causes that show in a whole text and not in one pair of words: markup, limits, stop words and symbols."""

import html
import re
from functools import cached_property
from itertools import islice
from unicodedata import category

from conformance.checks.causes import morphology
from conformance.checks.causes.folds import WINDOW, shared_start, skeleton
from conformance.checks.causes.sides import LONG_WORD_BYTES, MOST_WORDS, Side, absent, closest_field, side, words_of
from conformance.checks.verdicts import is_miss
from conformance.languages import language_for
from conformance.model.result import Check

_TAG = re.compile(r"</?[a-zA-Z][^<>]{0,200}>")
_ENTITY = re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,7}|#x[0-9a-fA-F]{1,6});")
_NAME_WITH_SYMBOL = re.compile(r"(?<!\w)(\w{1,20})([+#]+)(?!\w)")
_INNER_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|(?<=\d)(?=[^\W\d])|(?<=[^\W\d])(?=\d)")
_DIGIT_SEPARATOR = re.compile(r"(?<=\d)[.,'\u00a0\u202f](?=\d)")
# A word that is lost nearer the start than this is taken to be dropped, and not to be past a limit.
_EARLIEST_CUT = 35
_LONGEST_FUNCTION_WORD = 4


class Failure:
    """A failed check's texts and terms, in the field that came nearest to a hit."""

    def __init__(self, check: Check) -> None:
        self.check, self.is_miss, self.is_prefix = check, is_miss(check), check.mode == "prefix"
        is_rival = check.check == "ranking" and not self.is_miss
        text, stored = (check.rival, check.rival_terms) if is_rival else (check.document, check.index_terms)
        field = closest_field(stored, check.query_terms, prefix=self.is_prefix)
        self.document, self.query = side(text or "", stored, field), side(check.query or "", check.query_terms, field)
        self.words = dict(islice(self.query.words.items(), MOST_WORDS))

    @cached_property
    def missing(self) -> list[str]:
        return absent(self.query.terms or (), self.document.terms or (), prefix=self.is_prefix)

    @cached_property
    def lost(self) -> dict[str, str]:
        """The query's words of which a term is not stored."""
        terms, missing = self.query.terms or {}, set(self.missing)
        # A short word's term stands inside longer words too, which did not give it.
        others = set(self.words.values())
        return {
            word: bare
            for word, bare in self.words.items()
            if any(terms[t] == bare or terms[t] not in others for t in missing.intersection(self.query.terms_of(word)))
        }

    def cause(self) -> str | None:
        """What is sure enough to be named before single words are compared."""
        if self._is_markup():
            return "markup"
        if self._drops_symbol():
            return "symbol-dropped"
        if not (self.document.is_legible and self.query.is_legible):
            return None
        if not self.is_miss:
            is_cut_up = any(len(_ngrams(self.query, bare)) > 2 for bare in self.words.values())
            return "query-ngrams" if is_cut_up else None
        if self._is_cut():
            return "document-cut"
        if not self.check.locale and self._is_outside_ngram_sizes():
            return "ngram-limit"
        if self.lost and self._is_left_in_one_term():
            return "punctuation-attached"
        if self._has_position_hole():
            return "position-hole"
        return "stop-word-required" if self._requires_stop_word() else None

    def last_resort(self) -> str | None:
        """A looser likeness, or the relation of the two texts that their case vouches for."""
        if not self.is_miss:
            return None
        if self._is_joined_name_or_number():
            return "word-spacing"
        language, others = language_for(self.check.lang), list(islice(self.document.words.values(), WINDOW))
        strangers = [bare for bare in (self.lost or self.words).values() if bare not in others]
        if any(morphology.has_variant_letters(bare, other) for bare in strangers for other in others):
            return "letter-variant"
        if self.is_prefix and self.lost and all(bare in self.document.run_together for bare in self.lost.values()):
            is_start = all(any(other.startswith(bare) for other in others) for bare in self.lost.values())
            return "prefix-past-stem" if is_start else None
        if self.check.trap == "stop-words" and strangers:
            return "stop-word-required"
        is_alike = any(morphology.is_changed_stem(bare, other, language) for bare in strangers for other in others)
        if is_alike or (strangers and self.check.trap == "inflection"):
            return "stemming"
        is_mismatch = _stems_a_term_of(self.query, self.document) or _stems_a_term_of(self.document, self.query)
        return "stem-mismatch" if is_mismatch and self.missing else None

    def _is_markup(self) -> bool:
        text = self.document.text
        if not (self.words and (_TAG.search(text) or _ENTITY.search(text))):
            return False
        read = side(html.unescape(_TAG.sub(" ", text)), None, None)
        if not self.is_miss:
            return any(b not in read.run_together and b in self.document.run_together for b in self.words.values())
        suspects = self.lost or self.words
        touching = (rf">{re.escape(word)}|{re.escape(word)}<" for word in suspects if self.document.terms is None)
        in_terms = (term for word in self.document.words if word in suspects for term in self.document.terms_of(word))
        return (
            any(bare in read.run_together and bare not in self.document.run_together for bare in suspects.values())
            or not set(suspects.values()).isdisjoint(set(read.words.values()) - set(self.document.words.values()))
            or any(re.search(pattern, text, re.IGNORECASE) for pattern in touching)
            or any("<" in term or ">" in term for term in in_terms)
        )

    def _drops_symbol(self) -> bool:
        typed, terms = self.query.text[:WINDOW], "".join(self.query.terms or ())
        if self.is_miss:
            return not self.words and not terms and any(category(character) == "So" for character in typed)
        text = self.document.text.lower()
        asked, found = (set(_NAME_WITH_SYMBOL.findall(one)) for one in (typed.lower(), text))
        names = {name for name, signs in asked ^ found if signs[0] not in terms}
        return bool(asked - found or not asked) and any(
            bare in names and bare in self.document.words.values() for bare in self.words.values()
        )

    def _is_cut(self) -> bool:
        """Whether the terms end before the place where the document first has the query's word."""
        document, letters = self.document, self.document.run_together
        if not self.lost:
            # An engine may show the one term of a value that it left out for its length.
            is_whole_value = list(document.terms or ()) == [document.text] and len(letters) > _EARLIEST_CUT
            return is_whole_value and bool(self.query.terms) and not self.missing and not self.check.locale
        if self.check.check == "self":
            return False
        bare = min(self.lost.values(), key=letters.find)
        if not document.terms:
            return len(letters) > WINDOW // 2 and bare in letters and not morphology.is_unspaced(letters[:WINDOW])
        at = letters.find(bare)
        if at < _EARLIEST_CUT or any(bare in term or len(term) >= WINDOW for term in document.skeletons):
            return False
        longest = max(LONG_WORD_BYTES, *(len(term.encode()) + 1 for term in document.skeletons))
        if any(bare in other and len(other.encode()) >= longest for other in document.words.values()):
            return False
        after = letters[at : at + WINDOW]
        starts = {term[:5] for term in document.skeletons if term[:5] in after}
        return all(letters.find(start) < at for start in starts)

    def _is_outside_ngram_sizes(self) -> bool:
        document = self.document
        for word, bare in self.words.items():
            holders = (other for other in document.words.values() if bare in other)
            if (other := next(holders, None)) is None or morphology.is_unspaced(bare):
                continue
            if word in self.lost and len(grams := _ngrams(document, other)) > 2:
                sizes = [len(gram) for gram in grams]
                if any(not min(sizes) <= len(term) <= max(sizes) for term in self.query.terms_of(word)):
                    return True
            if (
                (word in self.lost or not self.query.terms)
                and document.terms
                and len(bare) < min(map(len, document.terms))
            ):
                return any(
                    len(_ngrams(document, one)) > (2 if self.query.terms else 1)
                    for one in islice(document.words.values(), MOST_WORDS)
                )
        return False

    def _has_position_hole(self) -> bool:
        if self.check.mode != "phrase" or self.lost or not self.query.terms or len(self.words) < 2:
            return False
        if not all(bare in self.document.words.values() for bare in self.words.values()):
            return False
        sequence = [self.document.words[word] for word in self.document.sequence]
        first, *_, last = (sequence.index(bare) for bare in self.words.values())
        between = self.document.sequence[first:last][:MOST_WORDS]
        return not all(map(self.query.terms_of, self.words)) or not all(map(self.document.terms_of, between))

    def _is_left_in_one_term(self) -> bool:
        """Whether the text was not even split at its spaces."""
        whole = [term for term in islice(self.document.terms or (), 2) if " " in term]
        is_one = len(whole) == len(self.document.terms or ()) == 1
        return (
            is_one
            and len(self.words) < len(self.document.words)
            and all(bare in self.document.words.values() for bare in self.words.values())
        )

    def _requires_stop_word(self) -> bool:
        """The document has the query's other words, and nothing like its short ones."""
        if not self.lost or len(self.lost) == len(self.words) or self.is_prefix or self.check.locale:
            return False
        others = list(islice(self.document.words.values(), WINDOW))
        language = language_for(self.check.lang)
        if not all(bare in others for word, bare in self.words.items() if word not in self.lost):
            return False
        if self.check.trap == "stop-words":
            return not any(bare in others for bare in self.lost.values())
        return all(
            len(bare) <= _LONGEST_FUNCTION_WORD
            and bare.isalpha()
            and not morphology.is_unspaced(bare)
            and not self.document.has_run_together(bare)
            and not any(
                (len(bare) > 2 and bare in other)
                or other in bare
                or shared_start(bare, other) > 1
                or morphology.has_variant_letters(bare, other)
                or morphology.is_changed_stem(bare, other, language)
                for other in others
            )
            for bare in self.lost.values()
        )

    def _is_joined_name_or_number(self) -> bool:
        def parts(text: str) -> set[str]:
            return set(map(skeleton, words_of(_INNER_BOUNDARY.sub(" ", _DIGIT_SEPARATOR.sub("", text[:2_000])))))

        asked = parts(self.query.text)
        is_plain = all(bare in self.document.words.values() for bare in self.words.values())
        return bool(asked) and not is_plain and asked <= parts(self.document.text)


def _stems_a_term_of(text: Side, other: Side) -> bool:
    """Whether the text has a word, and stems it, that the other side made of a different word."""
    return any(
        bare in other.skeletons
        and bare not in other.run_together
        and bare not in text.skeletons
        and text.terms_of(word)
        for word, bare in islice(text.words.items(), WINDOW)
    )


def _ngrams(text: Side, bare: str) -> list[str]:
    """The terms that are pieces of this word, if they grow or slide by one letter as n-grams do."""
    if morphology.is_unspaced(bare):
        return []
    pieces = {term for term in text.skeletons if term and term in bare}
    if all(len(piece) == 1 for piece in pieces):
        return []
    grams = [
        piece
        for piece in pieces
        if piece[:-1] in pieces or any(other[1:] == piece[:-1] and len(piece) > 1 for other in pieces)
    ]
    return sorted({*grams, *(gram[:-1] for gram in grams if gram[:-1] in pieces)})
