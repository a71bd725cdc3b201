"""The fixes that OpenSearch and Elasticsearch offer without a plugin or a file, as separate steps.

A step is a few character filters and token filters. `analysis` chains any of them, in the order given.
"""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import permutations
from typing import Any, NamedTuple

import unicodedata2

from conformance.engines.templating import code_points
from conformance.languages import affixes, scripts, spelling
from conformance.reference.compound_lists import Compounds

Component = dict[str, Any]
# By name. None stands for a component that the engine has built in.
Components = Mapping[str, Component | None]

# The Thai tokenizer's dictionary needs the Thai and Lao vowel am whole, and ™ would join the word before it.
_NOT_SPELT_OUT = "\u0e33\u0eb3" + spelling.WORD_SIGNS
SNOWBALL_STEMMERS = {
    lang: affixes.SNOWBALL[lang] for lang in ("ca", "da", "fi", "hu", "nb", "nl", "ro", "ru", "sv", "tr")
}
# Lucene's own stemmers serve the rest.
STEMMERS = SNOWBALL_STEMMERS | {"ar": "arabic", "bg": "bulgarian", "bn": "bengali"}
STEMMERS |= {lang: affixes.SNOWBALL[lang] for lang in ("cs", "el", "en", "hi")}
STEMMERS |= {lang: f"light_{affixes.SNOWBALL[lang]}" for lang in ("de", "es", "fr", "it", "pt")}
SPELLING_FILTERS = {
    "bn": ["indic_normalization", "bengali_normalization"],
    "da": ["scandinavian_folding"],
    "de": ["german_normalization"],
    "hi": ["indic_normalization", "hindi_normalization"],
    "hr": ["serbian_normalization"],
    "nb": ["scandinavian_folding"],
    "sr": ["serbian_normalization"],
    "sv": ["scandinavian_folding"],
}
_CLIPPED_VOWEL = {"de": "e", "sv": "a"}
# The letters that arabic_normalization and persian_normalization fold.
_NORMALISED_BY_LUCENE = "أإآىةیےکۀہ"


_NONE: Components = {}


class FilterGroup(NamedTuple):
    name: str
    char_filters: Components = _NONE
    filters: Components = _NONE
    search_filters: Components | None = None
    """The token filters of the query side, where the index side adds terms."""
    parts: Components = _NONE
    """Token filters that `filters` refer to, and that are not in the chain themselves."""


def invisible_characters() -> FilterGroup:
    return FilterGroup(
        "invisible-characters",
        {
            "zero_width_space": _replacing(rf"(?<!{_any_of(scripts.UNSPACED)})\u200B|[{spelling.WORD_SIGNS}]", " "),
            "invisible": _replacing(_any_of(r"\p{Cf}" + spelling.INVISIBLE)),
        },
    )


def apostrophe_forms() -> FilterGroup:
    hebrew_quote = rf"(?<=[\u05B0-\u05EA])(?:[{spelling.DOUBLE_QUOTES}]|'')(?={_any_of(scripts.HEBREW)})"
    signs = _any_of(spelling.APOSTROPHES + spelling.GERESH + spelling.GERSHAYIM)
    return FilterGroup("apostrophe-forms", {"one_apostrophe": _replacing(f"{signs}|{hebrew_quote}", "'")})


@cache
def width() -> FilterGroup:
    """Full-width and half-width forms, ligatures and presentation forms: what NFKC does to single characters."""
    forms = {c: unicodedata2.normalize("NFKC", c) for c in _decomposable() if c not in _NOT_SPELT_OUT}
    return FilterGroup("width", {"compatibility_forms": _mapping({c: form for c, form in forms.items() if form != c})})


@cache
def normal_form() -> FilterGroup:
    """NFC as a table: each way to spell a composed letter, and the 2,350 Korean syllables in everyday use."""
    spellings = {}
    for letter in _decomposable():
        base, *marks = unicodedata2.normalize("NFD", letter)
        for order in permutations(marks):
            for cut in range(len(order)):
                spelling = unicodedata2.normalize("NFC", base + "".join(order[:cut])) + "".join(order[cut:])
                if unicodedata2.normalize("NFC", spelling) == letter:
                    spellings[spelling] = letter
    for syllable in map(chr, range(0xAC00, 0xD7A4)):
        with suppress(UnicodeEncodeError):
            if len(syllable.encode("euc_kr")) == 2:
                spellings[unicodedata2.normalize("NFD", syllable)] = syllable
    thai_am = _replacing(r"\u0E4D([\u0E48-\u0E4B]?)\u0E32", "$1\u0e33")
    spellings["\u0e40\u0e40"] = "\u0e41"  # Two Thai e look like ae, and are typed for it.
    return FilterGroup("normal-form", {"composed": _mapping(spellings), "thai_am": thai_am})


@cache
def marks() -> FilterGroup:
    """Marks that writers may leave out: Hebrew points, Arabic vowels and tatweel, Cyrillic stress, Greek breathings."""
    stress = _any_of(spelling.STRESS_MARKS)
    optional = rf"{_any_of(spelling.OPTIONAL_MARKS)}|(?<=\p{{IsCyrillic}}){stress}|(?<=[iİ])\u0307|(?<=[lL])·(?=[lL])"
    to_monotonic = {0x300: "\u0301", 0x342: "\u0301"} | dict.fromkeys([0x304, 0x306, 0x313, 0x314, 0x345], "")
    monotonic = {
        letter: unicodedata2.normalize("NFC", unicodedata2.normalize("NFD", letter).translate(to_monotonic))
        for letter in map(chr, range(0x1F00, 0x2000))
        if letter.isalpha()
    }
    return FilterGroup("marks", {"optional_marks": _replacing(optional), "monotonic_greek": _mapping(monotonic)})


def casing(lang: str) -> FilterGroup:
    lower: Components = {"lowercase": None}
    if lang in spelling.TURKIC:
        lower = {"turkish_lowercase": {"type": "lowercase", "language": "turkish"}}
    return FilterGroup("casing", filters={**lower, "final_sigma": _replacing("ς", "σ")})


def digits() -> FilterGroup:
    return FilterGroup("digits", filters={"decimal_digit": None})


def apostrophes() -> FilterGroup:
    """l'hôtel is about hôtel, and Ankara'da about Ankara. In O'Connor and in other scripts the sign joins."""
    elided = rf"^(?:{affixes.ELIDED_ANYWHERE})'(?=[aeiouyhàâæéèêëíìîïóòôœúùû].)"
    return FilterGroup(
        "apostrophes",
        filters={
            "elided_word": _replacing(elided),
            "apostrophe_suffix": _replacing(r"(?<=[\p{IsLatin}\d]{2})'.*|'s$|'"),
        },
    )


def greek_accents() -> FilterGroup:
    return FilterGroup("greek-accents", filters={"greek_lowercase": {"type": "lowercase", "language": "greek"}})


def arabic_letters() -> FilterGroup:
    """The variants of alef, yeh, kaf and heh in Arabic, Persian and Urdu."""
    others = {old: new for old, new in spelling.ARABIC_LETTERS.items() if old not in _NORMALISED_BY_LUCENE}
    own = {"hamza_before_waw": _replacing(*spelling.HAMZA_BEFORE_WAW), **_variants(others)}
    return FilterGroup("arabic-letters", filters={**own, "arabic_normalization": None, "persian_normalization": None})


def spelling_variants(lang: str) -> FilterGroup:
    """The engine's own filters for spellings that a language treats as one, such as ü and ue, or å and aa."""
    return FilterGroup("spelling-variants", filters=dict.fromkeys(SPELLING_FILTERS[lang]))


def folding() -> FilterGroup:
    """Accents that people leave out. A mark that makes another letter, as in й and が, stays."""
    return FilterGroup(
        "folding",
        filters={
            "schwa": _replacing("ə", "e"),
            "asciifolding": None,
            **_variants(spelling.CYRILLIC_LETTERS),
            "loose_marks": _replacing("(?<=.)" + _any_of("\u0300-\u036f" + spelling.NUKTAS)),
        },
    )


def cjk_bigrams(unigrams: bool = True) -> FilterGroup:
    """With `unigrams`, the index has single letters too, so that a word of one letter is found."""
    # The standard tokenizer would keep BTS가 as one Latin word.
    edge = _replacing(r"(\p{IsHangul}(?=[\p{IsLatin}\d])|[\p{IsLatin}\d](?=\p{IsHangul}))", "$1 ")
    bigrams: Components = {"cjk_bigram": None}
    if not unigrams:
        return FilterGroup("cjk-bigrams", {"hangul_edge": edge}, bigrams)
    both = {"cjk_unigrams_and_bigrams": {"type": "cjk_bigram", "output_unigrams": True}}
    return FilterGroup("cjk-bigrams", {"hangul_edge": edge}, both, search_filters=bigrams)


def clitics() -> FilterGroup:
    """Index what may be left of a Hebrew or Arabic word without its conjunction, preposition and article."""
    prefixes = sorted(affixes.PREFIXES)
    lengths = sorted(set(map(len, prefixes)))
    patterns = [f"^(?:{'|'.join(p for p in prefixes if len(p) == length)})(.{{2,}})$" for length in lengths]
    capture = {"type": "pattern_capture", "preserve_original": True, "patterns": patterns}
    article = _replacing(f"^{affixes.HEBREW_ARTICLE}(?=...)")
    return FilterGroup("clitics", filters={"without_clitics": capture}, search_filters={"hebrew_article": article})


def arabic_endings() -> FilterGroup:
    """Index a word without the pronouns and the accusative alef that the engine's stemmer leaves on."""
    pronoun = "|".join(affixes.ARABIC_PRONOUNS)
    patterns = [f"^(.{{3,}}?)(?:{pronoun}|ا)$", f"^(.{{3,}})ت(?:{pronoun})$"]  # Ta marbuta is ت before a pronoun.
    capture = {"type": "pattern_capture", "preserve_original": True, "patterns": patterns}
    return FilterGroup("arabic-endings", filters={"arabic_bare_words": capture}, search_filters={})


def compounds(lang: str, words: Compounds) -> FilterGroup:
    """Index the listed words that a word contains. On the query side, Handschuh would find Handtuch."""
    # A first part may lose its last vowel, as in Schulgarten and skolbuss. So does the query, when it is stemmed.
    clipped = (word[:-1] for word in words.parts if len(word) > 4 and word[-1] == _CLIPPED_VOWEL.get(lang))
    decompounder = {
        "type": "dictionary_decompounder",
        "word_list": sorted({*words.parts, *clipped}),
        "min_word_size": 6,
        "min_subword_size": 3,
        "max_subword_size": max(map(len, words.parts)),
    }
    if not words.whole:
        return FilterGroup("compounds", filters={f"{lang}_parts": decompounder}, search_filters={})
    whole = {"type": "stop", "stopwords": [word for word in words.whole if len(word) >= 6]}
    # Every word is kept, and a copy of it goes to the decompounder unless it is known to be no compound.
    branch = {"type": "multiplexer", "filters": [f"{lang}_whole_words, {lang}_parts"]}
    parts: Components = {f"{lang}_whole_words": whole, f"{lang}_parts": decompounder}
    return FilterGroup("compounds", filters={f"{lang}_compounds": branch}, search_filters={}, parts=parts)


def cautious_compounds(lang: str, words: Compounds) -> FilterGroup:
    """Short words turn up by chance inside long ones, as Ente in Gartenteich, so they count only at either end."""
    plain = compounds(lang, words)
    parts = dict(plain.parts or plain.filters)
    decompounder = parts.pop(f"{lang}_parts") or {}
    whole_words = "".join(f"{name}, " for name in parts)
    ends = [
        pattern % size
        for size in (3, 4)
        for pattern in ("^(.{%d}).{3}", ".{3}(.{%d})$", ".{3}(.{%d})(?:e[nrs]|[ens])$")
    ]
    parts |= {
        f"{lang}_long_parts": decompounder | {"min_subword_size": 5},
        f"{lang}_ends": {"type": "pattern_capture", "preserve_original": False, "patterns": ends},
        f"{lang}_short_parts": {"type": "keep", "keep_words": [w for w in decompounder["word_list"] if len(w) < 5]},
    }
    branches = [f"{whole_words}{lang}_long_parts", f"{whole_words}{lang}_ends, {lang}_short_parts"]
    return plain._replace(filters={f"{lang}_compounds": {"type": "multiplexer", "filters": branches}}, parts=parts)


def stemming(lang: str) -> FilterGroup:
    return FilterGroup("stemming", filters={f"{lang}_stems": {"type": "stemmer", "language": STEMMERS[lang]}})


def analysis(name: str, steps: Sequence[FilterGroup], tokenizer: str = "standard") -> dict[str, dict[str, Component]]:
    """The `analysis` settings of the analyzer `name` and, if its query side differs, of `name_search`."""
    char_filters = _merged(step.char_filters for step in steps)
    indexing = _merged(step.filters for step in steps)
    searching = _merged(step.filters if step.search_filters is None else step.search_filters for step in steps)
    chains = {name: indexing} | ({f"{name}_search": searching} if searching != indexing else {})
    filters = _merged([indexing, searching, *(step.parts for step in steps)])
    return {
        "analyzer": {
            side: {"type": "custom", "char_filter": list(char_filters), "tokenizer": tokenizer, "filter": list(chain)}
            for side, chain in chains.items()
        },
        "filter": {key: definition for key, definition in filters.items() if definition},
        "char_filter": {key: definition for key, definition in char_filters.items() if definition},
    }


def _merged(groups: Iterable[Components]) -> dict[str, Component | None]:
    return {name: definition for group in groups for name, definition in group.items()}


def _replacing(pattern: str, replacement: str = "") -> Component:
    return {"type": "pattern_replace", "pattern": pattern, "replacement": replacement}


def _any_of(characters: str) -> str:
    return "[" + code_points(characters, "\\x{%x}") + "]"


def _variants(letters: Mapping[str, str]) -> Components:
    """A filter for each letter that others are folded to."""
    groups = {new: "".join(old for old in letters if letters[old] == new) for new in letters.values()}
    names = {new: unicodedata2.name(new).lower().replace(" ", "_") for new in groups}
    return {f"to_{names[new]}": _replacing(f"[{old}]", new) for new, old in groups.items()}


def _mapping(table: Mapping[str, str]) -> Component:
    def escaped(text: str) -> str:
        """A rule is trimmed and cut at `=>`, and one that starts with # is a comment."""
        return "".join(f"\\u{ord(c):04X}" if c.isspace() or c in "\\=>#" else c for c in text)

    return {"type": "mapping", "mappings": [f"{escaped(old)}=>{escaped(new)}" for old, new in table.items()]}


@cache
def _decomposable() -> list[str]:
    return [c for c in map(chr, range(0x30000)) if unicodedata2.decomposition(c) and not "가" <= c <= "힣"]
