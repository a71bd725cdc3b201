"""A word's query variants: the ways in which people type it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple
from unicodedata import normalize
from zlib import crc32

import regex

from conformance.languages import Language, language_for, primary_language, spelling
from conformance.languages.words import is_unspaced_run
from conformance.measure import lemmas

# These change no word of ASCII letters.
BEYOND_ASCII = frozenset({"unaccented", "digraphs", "nfd", "nfc", "without-marks"})
_ONLY_HIRAGANA = regex.compile(r"[\p{Hiragana}ー]+")

# In Cyrillic, й and ї are letters of their own, while ё is mostly typed е and stress is left out.
_ACCENTS = regex.compile(
    r"(?<=[\p{Latin}\p{Greek}])[\u0300-\u036f]+|(?<=[еЕ])\u0308|(?<=[аеиоуыэюяіАЕИОУЫЭЮЯІ])[\u0300\u0301]"
)
_GREEK_ACCENTS = regex.compile(r"(?<=\p{Greek}\p{M}{0,3})[\u0300\u0301\u0313\u0314\u0342\u0345]")
_GEORGIAN = regex.compile(r"\p{Georgian}")
_MARKS = regex.compile(f"[{spelling.OPTIONAL_MARKS}]")
_BARE_ALEF = {ord(letter): bare for letter, bare in spelling.ARABIC_LOOSE.items() if bare == "ا"}
_WIDE_OR_NARROW = regex.compile(r"[\uff00-\uffef]")
_OTHER_WIDTH = str.maketrans(
    {chr(code): chr(code + 0xFEE0) for code in range(0x21, 0x7F)}
    | {normalize("NFKC", chr(code)): chr(code) for code in range(0xFF66, 0xFFA0)}
)
_WIDENED = regex.compile(r"[A-Za-z0-9]+|[\p{Katakana}ー]+")


def _in_both_cases(capitals: str, typed: dict[str, str]) -> dict[int, str]:
    small = {ord(letter): typed[letter] for letter in capitals.lower()}
    return small | {ord(letter): "SS" if letter == "ẞ" else typed[letter.lower()].title() for letter in capitals}


_PLAIN_LETTERS = _in_both_cases("ĐŁØĦŒ", spelling.LATIN_LETTERS) | {ord("ı"): "i"}


class Retyping(NamedTuple):
    """`retype` gives the queries that stand for a word: none if it leaves the word alone, several for a run.

    An `estimate` needs the `reference` extra. One that `is_another_word` may be a stop word where the word is not.
    """

    name: str
    retype: Callable[[str], Sequence[str]]
    estimate: bool = False
    is_another_word: bool = False


def retypings_for(tag: str) -> Iterator[Retyping]:
    lang, language = primary_language(tag), language_for(tag)
    yield Retyping("as-written", lambda word: [word])
    yield _respelling("lower-case", language.lower)
    yield _respelling("upper-case", partial(_upper_case, language=language))
    yield _respelling("unaccented", unaccented)
    if language.often_spelt_out:
        digraphs = _in_both_cases(language.often_spelt_out, spelling.LATIN_LETTERS | spelling.SPELT_OUT)
        yield _respelling("digraphs", lambda word: word.translate(digraphs))
    yield Retyping("nfd", lambda word: _if_changed(word, normalize("NFD", word)))
    yield Retyping("nfc", lambda word: _if_changed(word, normalize("NFC", word)))
    yield _respelling("without-marks", partial(_MARKS.sub, ""))
    if language.optional_vowel:
        yield _respelling("with-marks", partial(_with_a_mark, *language.optional_vowel))
    if lang == "ar":
        yield _respelling("without-hamza", lambda word: word.translate(_BARE_ALEF))
    if language.has_wide_forms:
        yield _respelling("other-width", _other_width)
    clitic = rf"^(?i:{language.elided})['’](?=\w\w)" if language.elided else language.apostrophe_suffix
    if clitic:
        yield _respelling("without-clitic", partial(regex.compile(clitic).sub, ""))
    if lang in {"ar", "he", "ko"}:
        yield _respelling("without-clitic", partial(_without_clitics, lang=lang))._replace(estimate=True)
    if language.dictionary:
        in_dictionary = _respelling("dictionary-form", partial(lemmas.dictionary_form, lang=lang))
        yield in_dictionary._replace(estimate=True, is_another_word=True)
    if language.compounds:
        yield Retyping("compound-part", partial(_a_part, lang=lang), estimate=True)
    if language.is_unspaced:
        yield Retyping("word-in-run", _words_in_run, estimate=True)


def _respelling(name: str, respell: Callable[[str], str]) -> Retyping:
    """Keyboards give composed letters, whatever form the document has."""
    return Retyping(name, lambda word: _if_changed(composed := normalize("NFC", word), respell(composed)))


def _if_changed(word: str, typed: str) -> Sequence[str]:
    return (typed,) if typed and typed != word else ()


def same_word(word: str, tag: str) -> str:
    """Equal for spellings that differ only in case, normal form, optional marks or the apostrophe's shape."""
    return language_for(tag).lower(_MARKS.sub("", normalize("NFC", word)).replace("’", "'"))


def _upper_case(word: str, language: Language) -> str:
    """Greek capitals carry no accent, and Georgian is not typed in capitals."""
    if _GEORGIAN.match(word):
        return word
    bare = _GREEK_ACCENTS.sub("", normalize("NFD", word.replace("i", "İ") if language.has_dotless_i else word))
    return normalize("NFC", bare.upper())


def unaccented(word: str) -> str:
    if word.isascii():
        return word
    return normalize("NFC", _ACCENTS.sub("", normalize("NFD", word))).translate(_PLAIN_LETTERS)


def _with_a_mark(letters: str, vowel: str, word: str) -> str:
    """One vowel sign shows whether an engine ignores them; a word's true vowels would need a dictionary."""
    return word[0] + vowel + word[1:] if regex.match(f"[{letters}]{{2}}", word) and not _MARKS.search(word) else word


def _other_width(word: str) -> str:
    if _WIDE_OR_NARROW.search(word):
        return normalize("NFKC", word)
    return normalize("NFC", normalize("NFD", word).translate(_OTHER_WIDTH)) if _WIDENED.fullmatch(word) else word


def _without_clitics(word: str, lang: str) -> str:
    from conformance.reference import arabic, hebrew, korean

    return {"ar": arabic.without_clitics, "he": hebrew.without_clitics, "ko": korean.without_particles}[lang](word)


def _a_part(word: str, lang: str) -> Sequence[str]:
    """Always the same part of a word, so that a compound weighs as much as any word."""
    from conformance.reference import compounds

    parts = sorted(compounds.parts(normalize("NFC", word), lang))
    return [parts[crc32(word.encode()) % len(parts)]] if parts else ()


def _words_in_run(run: str) -> Sequence[str]:
    """Tokens in hiragana alone are mostly particles and endings, which nobody searches for."""
    if not is_unspaced_run(run):
        return ()
    from conformance.reference import unspaced

    return [word for word in unspaced.words(run) if word != run and not _ONLY_HIRAGANA.fullmatch(word)]
