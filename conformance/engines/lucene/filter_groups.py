"""The fixes that Lucene's own filters allow without a plugin, each as a group of char filters and token filters."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import permutations
from typing import NamedTuple

import unicodedata2

from conformance.engines.lucene import word_patterns
from conformance.engines.lucene.chain import Audience, Step, WordList, char_filter, token_filter, tokenizer
from conformance.engines.lucene.stemmers import ENGINE_STEMMERS, LIGHT_STEMMERS
from conformance.engines.lucene.word_patterns import JOINT, PART_END
from conformance.languages import affixes, language_for, scripts, spelling, tables
from conformance.languages.tables import CLUSTERS, SCRIPT_OF
from conformance.languages.templating import code_points
from conformance.reference.compound_lists import Compounds
from conformance.reference.dictionary_use import record_use
from conformance.reference.unsplit_words import unsplit_words

# The Thai tokenizer's dictionary needs the Thai and Lao vowel am whole, and ™ or № would join the word beside it.
_NOT_SPELT_OUT = "\u0e33\u0eb3№℡" + spelling.WORD_SIGNS
# Their stemmers read accents that people leave out when they search.
_STEMMED_BARE_TOO = ("cs", "es", "fr", "hu", "it", "lt", "lv", "pt", "ro", "tr")
# What a stemmer leaves on, as in Kugeln and προγράμματα, and what takes its place.
_MISSED_ENDINGS = {"de": ("(?<=..e[lr])n$", ""), "el": ("(?<=..)ματ(?:α|ων|οσ)$", "μα")}
SPELLING_FILTERS = {
    "bs": ["serbian_normalization"],
    "da": ["scandinavian_folding"],
    "de": ["german_normalization"],
    "hi": ["indic_normalization", "hindi_normalization"],
    "hr": ["serbian_normalization"],
    "nb": ["scandinavian_folding"],
    "sr": ["serbian_normalization"],
    "sv": ["scandinavian_folding"],
}
_INDIC_VARIANTS = spelling.INDIC_LETTERS | spelling.VOWELS_IN_TWO_PARTS | spelling.SAME_SOUND
LETTER_TABLES = dict.fromkeys(("bn", "gu", "hy", "kn", "ml", "mr", "ne", "pa", "ta", "te"), _INDIC_VARIANTS) | {
    "am": spelling.AMHARIC_LETTERS,
    "kk": dict(language_for("kk").keyboard_letters),
    "km": dict([spelling.KHMER_SUBSCRIPTS]),
}
_ARABIC_SCRIPT = ("ar", *(lang for lang in tables.OTHERS_IN_ARABIC_SCRIPT if lang not in tables.TURKIC))
_ARABIC = Audience("ARABIC", _ARABIC_SCRIPT)
_CYRILLIC = Audience("CYRILLIC")
_GREEK = Audience("GREEK", ("el",))
_HANGUL = Audience("HANGUL", ("ko",))
_HEBREW = Audience("HEBREW", ("he", "yi"))
_THAI = Audience("THAI", ("th",))
_WITH_CLITICS = Audience(languages=("ar", "he", "yi"))
# The letters that arabic_normalization and persian_normalization fold.
_NORMALISED_BY_LUCENE = "أإآىةیےکۀہ"
_ICU_TRANSFORMS = {"CJK": "Traditional-Simplified", "KATAKANA": "Katakana-Hiragana"}


class FilterGroup(NamedTuple):
    """The steps of one fix. `name` is the fix's.

    `query_filters` take the place of `filters` on the query side, where the index side adds terms.
    `query_char_filters` are further char filters of the query side.
    """

    name: str
    char_filters: Sequence[Step] = ()
    filters: Sequence[Step] = ()
    query_filters: Sequence[Step] | None = None
    query_char_filters: Sequence[Step] = ()

    def filters_of(self, *, is_query: bool) -> Sequence[Step]:
        return self.query_filters if is_query and self.query_filters is not None else self.filters


def record_dictionaries(groups: Sequence[FilterGroup]) -> None:
    """Records whose words these groups hold. Call it after pruning, since every setup gets Hebrew's filter at first."""
    for step in (step for group in groups for step in group.filters):
        if step.dictionary:
            record_use(step.dictionary)


def invisible_characters() -> FilterGroup:
    space = rewriting("zero_width_space", rf"(?<!{_any_of(scripts.UNSPACED)})\u200B|[{spelling.WORD_SIGNS}]", " ")
    return FilterGroup("invisible-characters", [space, rewriting("invisible", _any_of(r"\p{Cf}" + spelling.INVISIBLE))])


def apostrophe_forms() -> FilterGroup:
    hebrew_quote = rf"(?<=[\u05B0-\u05EA])(?:[{spelling.DOUBLE_QUOTES}]|'')(?={_any_of(scripts.HEBREW)})"
    signs = _any_of(spelling.APOSTROPHES + spelling.GERESH + spelling.GERSHAYIM)
    return FilterGroup("apostrophe-forms", [rewriting("one_apostrophe", f"{signs}|{hebrew_quote}", "'")])


@cache
def width() -> FilterGroup:
    """Spells out width forms, ligatures and presentation forms, as NFKC does with single characters."""
    forms = {c: unicodedata2.normalize("NFKC", c) for c in _decomposable() if c not in _NOT_SPELT_OUT}
    return FilterGroup("width", [mapping("compatibility_forms", {c: form for c, form in forms.items() if form != c})])


@cache
def normal_form() -> FilterGroup:
    """Does NFC by a table of each way to spell a composed letter, and of the 2,350 Korean syllables in everyday use."""
    spellings = {}
    for letter in _decomposable():
        base, *marks = unicodedata2.normalize("NFD", letter)
        for order in permutations(marks):
            for cut in range(len(order)):
                spelling = unicodedata2.normalize("NFC", base + "".join(order[:cut])) + "".join(order[cut:])
                if unicodedata2.normalize("NFC", spelling) == letter:
                    spellings[spelling] = letter
    syllables = {}
    for syllable in map(chr, range(0xAC00, 0xD7A4)):
        with suppress(UnicodeEncodeError):
            if len(syllable.encode("euc_kr")) == 2:
                syllables[unicodedata2.normalize("NFD", syllable)] = syllable
    spellings["\u0e40\u0e40"] = "\u0e41"  # Two Thai e look like ae, and are typed for it.
    hangul = _only(_HANGUL, mapping("composed_hangul", syllables))
    thai_am = _only(_THAI, rewriting("thai_am", r"\u0E4D([\u0E48-\u0E4B]?)\u0E32", "$1\u0e33"))
    return FilterGroup("normal-form", [mapping("composed", spellings), *hangul, *thai_am])


@cache
def marks() -> FilterGroup:
    """Drops the marks that writers may leave out: Hebrew points, Arabic vowels, Cyrillic stress, Greek breathings."""
    stress = _any_of(spelling.STRESS_MARKS)
    optional = rf"{_any_of(spelling.OPTIONAL_MARKS)}|(?<=\p{{IsCyrillic}}){stress}|(?<=[iİ])\u0307|(?<=[lL])·(?=[lL])"
    to_monotonic = {0x300: "\u0301", 0x342: "\u0301"} | dict.fromkeys([0x304, 0x306, 0x313, 0x314, 0x345], "")
    monotonic = {
        letter: unicodedata2.normalize("NFC", unicodedata2.normalize("NFD", letter).translate(to_monotonic))
        for letter in map(chr, range(0x1F00, 0x2000))
        if letter.isalpha()
    }
    greek = _only(_GREEK, mapping("monotonic_greek", monotonic))
    return FilterGroup("marks", [rewriting("optional_marks", optional), *greek])


def casing(lang: str) -> FilterGroup:
    lowercase = token_filter("lowercase")
    if lang in tables.TURKIC:
        lowercase = token_filter("lowercase", "turkish_lowercase", language="turkish")
    return FilterGroup("casing", filters=[lowercase, *_only(_GREEK, replacing("final_sigma", "ς", "σ"))])


def digits() -> FilterGroup:
    return FilterGroup("digits", filters=[token_filter("decimal_digit")])


def apostrophes() -> FilterGroup:
    """Finds hôtel in l'hôtel, and Ankara in Ankara'da. In O'Connor and in other scripts the sign joins."""
    elided = replacing("elided_word", rf"^(?:{tables.ELIDED_ANYWHERE})'(?=[aeiouyhàâæéèêëíìîïóòôœúùû].)")
    suffix = replacing("apostrophe_suffix", r"(?<=[\p{IsLatin}\d]{2})'.*|'s$|'")
    return FilterGroup("apostrophes", filters=[elided, suffix])


def greek_accents() -> FilterGroup:
    lowercase = token_filter("lowercase", "greek_lowercase", language="greek")
    return FilterGroup("greek-accents", filters=_only(_GREEK, lowercase))


def arabic_letters() -> FilterGroup:
    """Folds the variants of alef, yeh, kaf and heh in Arabic, Persian and Urdu."""
    others = {old: new for old, new in spelling.ARABIC_LETTERS.items() if old not in _NORMALISED_BY_LUCENE}
    ours = [replacing("hamza_before_waw", *spelling.HAMZA_BEFORE_WAW), *_variants(others)]
    lucenes = [token_filter("arabic_normalization"), token_filter("persian_normalization")]
    return FilterGroup("arabic-letters", filters=_only(_ARABIC, *ours, *lucenes))


def spelling_variants(lang: str) -> FilterGroup:
    """Uses Lucene's filters for spellings that a language treats as one, such as ü and ue, or å and aa."""
    return FilterGroup("spelling-variants", filters=[*_class_nasal(lang), *map(token_filter, SPELLING_FILTERS[lang])])


def letter_variants(lang: str) -> FilterGroup:
    """Does the same by a table, in the languages for which Lucene has no filter."""
    table = LETTER_TABLES[lang]
    capitals = {old.upper(): new.upper() for old, new in table.items()}
    name = "indic" if table is _INDIC_VARIANTS else lang
    return FilterGroup("spelling-variants", [mapping(f"{name}_letters", table | capitals)], _class_nasal(lang))


def _class_nasal(lang: str) -> list[Step]:
    return [replacing("class_nasal", spelling.CLASS_NASAL, "\u0902")] if SCRIPT_OF.get(lang) == "Devanagari" else []


def folding() -> FilterGroup:
    """Drops the accents that people leave out. A mark that makes another letter, as in й and が, stays."""
    filters = [
        replacing("schwa", "ə", "e"),
        token_filter("asciifolding"),
        *_only(_CYRILLIC, *_variants(spelling.CYRILLIC_LETTERS)),
        replacing("loose_marks", "(?<=.)" + _any_of("\u0300-\u036f" + spelling.NUKTAS)),
    ]
    return FilterGroup("folding", filters=filters)


def icu_folding(text_scripts: frozenset[str]) -> FilterGroup:
    """Folds with the ICU plugin, and gives Han and kana one form each."""
    wanted = [transform for script, transform in _ICU_TRANSFORMS.items() if script in text_scripts]
    transforms = [token_filter("icu_transform", name.lower().replace("-", "_"), id=name) for name in wanted]
    return FilterGroup("icu-folding", filters=[*transforms, token_filter("icu_folding")])


def cjk_bigrams(unigrams: bool = True) -> FilterGroup:
    """Makes bigrams. With `unigrams`, the index has single letters too, so that a word of one letter is found."""
    # The standard tokenizer would keep BTS가 as one Latin word.
    pattern = r"(\p{IsHangul}(?=[\p{IsLatin}\d])|[\p{IsLatin}\d](?=\p{IsHangul}))"
    edge = _only(_HANGUL, rewriting("hangul_edge", pattern, "$1 "))
    bigrams = [token_filter("cjk_bigram")]
    if not unigrams:
        return FilterGroup("cjk-bigrams", edge, bigrams)
    both = [token_filter("cjk_bigram", "cjk_unigrams_and_bigrams", output_unigrams=True)]
    return FilterGroup("cjk-bigrams", edge, both, query_filters=bigrams)


def clitics() -> FilterGroup:
    """Indexes what may be left of a Hebrew or Arabic word without its conjunction, preposition and article."""
    prefixes = sorted(affixes.PREFIXES)
    lengths = sorted(set(map(len, prefixes)))
    patterns = [f"^(?:{'|'.join(p for p in prefixes if len(p) == length)})(.{{2,}})$" for length in lengths]
    capture = _only(_WITH_CLITICS, capturing("without_clitics", *patterns))
    article = _only(_HEBREW, replacing("hebrew_article", f"^{affixes.HEBREW_ARTICLE}(?=...)"))
    before, after = (_only(_HEBREW, *steps) for steps in _hebrew_words())
    return FilterGroup("clitics", filters=[*before, *capture, *after], query_filters=[*before, *article, *after])


@cache
def _hebrew_words() -> tuple[list[Step], list[Step]]:
    """Returns the filters that mark a dictionary word, so that its first letter is no prefix, and that unmark it."""
    finals = _variants(spelling.HEBREW_FINALS)
    if not (words := unsplit_words("he")):
        return finals, []
    stems = word_patterns.any_word(word[:-1] if len(word) > 4 and word[-1] in "הת" else word for word in words)
    prefixes = "|".join(sorted(affixes.HEBREW_PREFIXES, key=len))
    # After another prefix, the article is likelier than a word that starts with its letter.
    word = f"^(|(?:{prefixes})(?!{affixes.HEBREW_ARTICLE}))(?={stems}(?:ה|ת|י|ות|ימ|ית|יות)?$)"
    marking = replace(replacing("hebrew_words", word, f"$1{JOINT}"), dictionary="he")
    return [*finals, marking], [replacing("hebrew_unmarked", JOINT)]


def hebrew_spellings() -> FilterGroup:
    """Evens out doubled vav and yod, and the final he that is tav before another noun: עוגה, עוגת תפוחים."""
    doubled = replacing("hebrew_doubled", r"([וי])\1", "$1")
    construct = replacing("hebrew_construct", "(?<=..[^וי])ת$", "ה")
    return FilterGroup("stemming", filters=_only(_HEBREW, doubled, construct))


def arabic_endings() -> FilterGroup:
    """Indexes a word without the pronouns and the accusative alef that Lucene's stemmer leaves on."""
    pronoun = "|".join(affixes.ARABIC_PRONOUNS)
    patterns = [f"^(.{{3,}}?)(?:{pronoun}|ا)$", f"^(.{{3,}})ت(?:{pronoun})$"]  # Ta marbuta is ت before a pronoun.
    capture = _only(_ARABIC, capturing("arabic_bare_words", *patterns))
    return FilterGroup("arabic-endings", filters=capture, query_filters=())


def compounds(lang: str, words: Compounds) -> FilterGroup:
    """Indexes the listed words that a word is made of. On the query side, Handschuh would find Handtuch.

    Lucene's decompounder is not used, since it finds any listed word inside another: Eis in Nobelpreis.
    """
    filters = [
        replacing(f"{lang}_joints", *word_patterns.joints(lang, words)),
        capturing("compound_parts", word_patterns.marked_parts()),
        replacing("without_joints", f"[{PART_END}{JOINT}]"),
    ]
    return FilterGroup("compounds", filters=filters, query_filters=())


def stemming(lang: str) -> FilterGroup:
    if lang not in ENGINE_STEMMERS:
        return _light_stemming(lang)
    stemmer = token_filter("stemmer", f"{lang}_stems", language=ENGINE_STEMMERS[lang])
    both_sides = [stemmer]
    if lang in _MISSED_ENDINGS:
        both_sides.insert(0, replacing(f"{lang}_regular_form", *_MISSED_ENDINGS[lang]))
    before, after = [], []
    if lang in _STEMMED_BARE_TOO:
        before.append(token_filter("asciifolding", "with_and_without_accents", preserve_original=True))
    # These cut some forms shorter than others (kapı to kap, kapıya to kapı), so the index has both lengths.
    if lang == "ar":
        before.append(token_filter("keyword_repeat"))
    if lang == "tr":
        before.append(capturing("tr_without_possessive", "^(.{2,}[aeıioöuü])s[ıiuü]$"))
    if lang in ("es", "tr"):
        after = [token_filter("keyword_repeat"), replace(stemmer, name=f"{lang}_stems_of_stems")]
    return FilterGroup("stemming", filters=[*before, *both_sides, *after], query_filters=both_sides if before else None)


def _light_stemming(lang: str) -> FilterGroup:
    rules = LIGHT_STEMMERS[lang]
    filters: list[Step] = []
    for step in rules.steps:
        pairs = [ending.partition(">")[::2] for ending in step.split()]
        for new in sorted({new for _, new in pairs}, reverse=True):
            endings = "|".join(old for old, its_new in pairs if its_new == new)
            pattern = f"(?<=.{{{max(1, rules.shortest - len(new))}}})(?:{endings})$"
            filters.append(replacing(f"{lang}_endings_{len(filters) + 1}", pattern, new))
    return FilterGroup("stemming", filters=filters)


def each_term_once() -> FilterGroup:
    """Keeps a word whose added terms have one stem from counting as if it stood there several times."""
    return FilterGroup("each-term-once", filters=[token_filter("remove_duplicates")], query_filters=())


def cluster_tokenizer(lang: str) -> Step:
    """Makes bigrams of a consonant with its signs, for the unspaced scripts that Lucene has no dictionary for."""
    letters, cluster = scripts.SOUTHEAST_ASIAN[SCRIPT_OF[lang]], CLUSTERS[lang]
    word = rf"[\p{{L}}\p{{M}}\p{{N}}&&[^{letters}]]{{1,255}}"
    token = f"(?=((?:{cluster}){{2}}|(?<![{letters}]){cluster}|{word}))(?:{cluster}|{word})"
    return tokenizer("pattern", f"{lang}_bigrams", pattern=token, group=1)


def cluster_unigrams(lang: str) -> FilterGroup:
    capture = capturing(f"{lang}_unigrams", f"({CLUSTERS[lang]})")
    return FilterGroup("cluster-unigrams", filters=[capture], query_filters=())


def queries_in(script: str) -> FilterGroup:
    """Empties a long query that has no letter of the script, so that the field costs it no clauses."""
    other = rewriting(f"long_queries_without_{script.lower()}", rf"\A(?=(?:\S++\s++){{10}})\P{{Is{script}}}++\z")
    return FilterGroup("own-script", query_char_filters=[other])


def rewriting(name: str, pattern: str, replacement: str = "") -> Step:
    """Returns a char filter that replaces a pattern in the text."""
    return char_filter("pattern_replace", name, pattern=pattern, replacement=replacement)


def replacing(name: str, pattern: str, replacement: str = "") -> Step:
    """Returns a token filter that replaces a pattern in each token."""
    return token_filter("pattern_replace", name, pattern=pattern, replacement=replacement)


def capturing(name: str, *patterns: str) -> Step:
    return token_filter("pattern_capture", name, preserve_original=True, patterns=list(patterns))


def mapping(name: str, table: Mapping[str, str]) -> Step:
    return Step("char_filter", "mapping", word_list=WordList(tuple(table.items())), name=name)


def _only(audience: Audience, *steps: Step) -> list[Step]:
    return [replace(step, audience=audience) for step in steps]


def _any_of(characters: str) -> str:
    return "[" + code_points(characters, "\\x{%x}") + "]"


def _variants(letters: Mapping[str, str]) -> list[Step]:
    """Returns a filter for each letter that others are folded to."""
    groups = {new: "".join(old for old in letters if letters[old] == new) for new in letters.values()}
    names = {new: unicodedata2.name(new).lower().replace(" ", "_") for new in groups}
    return [replacing(f"to_{names[new]}", f"[{old}]", new) for new, old in groups.items()]


@cache
def _decomposable() -> list[str]:
    return [c for c in map(chr, range(0x30000)) if unicodedata2.decomposition(c) and not "가" <= c <= "힣"]
