"""The fixes that OpenSearch and Elasticsearch offer without a plugin or a file, as separate steps.

A step is a few character filters and token filters. `analysis` chains any of them, in the order given.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import permutations
from typing import Any, NamedTuple

import unicodedata2

from conformance.engines.opensearch import word_patterns
from conformance.engines.opensearch.word_patterns import JOINT, PART_END
from conformance.languages import affixes, language_for, scripts, spelling, tables
from conformance.languages.tables import CLUSTERS, SCRIPT_OF, STEMMED
from conformance.languages.tags import served
from conformance.languages.templating import code_points
from conformance.reference.compound_lists import Compounds
from conformance.reference.dictionary_use import record_use
from conformance.reference.unsplit_words import unsplit_words

Component = dict[str, Any]
# By name. None stands for a component that the engine has built in.
Components = Mapping[str, Component | None]

# The Thai tokenizer's dictionary needs the Thai and Lao vowel am whole, and ™ or № would join the word beside it.
_NOT_SPELT_OUT = "\u0e33\u0eb3№℡" + spelling.WORD_SIGNS
_BY_SNOWBALL = "ca da es et eu fi fr ga hu it lt nb nl pt ro ru sv tr"
SNOWBALL_STEMMERS = {lang: tables.SNOWBALL[lang] for lang in _BY_SNOWBALL.split()}
# Lucene's own stemmers. All are in Elasticsearch 7.10.
ENGINE_STEMMERS = SNOWBALL_STEMMERS | {"ar": "arabic", "de": "light_german", "lv": "latvian", "ms": "indonesian"}
ENGINE_STEMMERS |= {"gl": "galician"} | {lang: tables.SNOWBALL[lang] for lang in ("cs", "el", "en", "hi", "id")}
# Their stemmers read accents that people leave out when they search.
_STEMMED_BARE_TOO = ("cs", "es", "fr", "hu", "it", "lt", "lv", "pt", "ro", "tr")
# What a stemmer leaves on, as in Kugeln and προγράμματα, and what takes its place.
_MISSED_ENDINGS = {"de": ("(?<=..e[lr])n$", ""), "el": ("(?<=..)ματ(?:α|ων|οσ)$", "μα")}
# Where the engine has no stemmer, or one that parts the forms of everyday nouns, rules take the endings off.
LIGHT_STEMMERS = {
    lang: rules
    for lang in STEMMED
    if lang not in ENGINE_STEMMERS and (rules := language_for(lang).stemmer(algorithms=()))
}
STEMMERS = sorted({*ENGINE_STEMMERS, *LIGHT_STEMMERS})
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
# The components that only some languages need, by how their names start.
_NEEDED_BY = {
    ("composed_hangul", "hangul_"): ("ko",),
    ("thai_",): ("th",),
    ("monotonic_greek", "greek_", "final_sigma"): ("el",),
    ("hamza_", "to_arabic_", "arabic_", "persian_"): _ARABIC_SCRIPT,
    ("hebrew_", "to_hebrew_"): ("he", "yi"),
    ("without_clitics",): ("ar", "he", "yi"),
}
# The letters that arabic_normalization and persian_normalization fold.
_NORMALISED_BY_LUCENE = "أإآىةیےکۀہ"


_NONE: Components = {}


class FilterGroup(NamedTuple):
    name: str
    char_filters: Components = _NONE
    filters: Components = _NONE
    search_filters: Components | None = None
    """The token filters of the query side, where the index side adds terms."""
    search_char_filters: Components = _NONE
    """Character filters that only the query side has."""


def only_for(languages: Collection[str], steps: Iterable[FilterGroup]) -> list[FilterGroup]:
    """The steps without the components that none of these languages needs."""
    unneeded = tuple(
        start for starts, needing in _NEEDED_BY.items() if not served(list(languages), needing) for start in starts
    )

    def kept(components: Components) -> Components:
        return {name: component for name, component in components.items() if not name.startswith(unneeded)}

    return [
        step._replace(
            char_filters=kept(step.char_filters),
            filters=kept(step.filters),
            search_filters=step.search_filters and kept(step.search_filters),
        )
        for step in steps
    ]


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
    syllables = {}
    for syllable in map(chr, range(0xAC00, 0xD7A4)):
        with suppress(UnicodeEncodeError):
            if len(syllable.encode("euc_kr")) == 2:
                syllables[unicodedata2.normalize("NFD", syllable)] = syllable
    thai_am = _replacing(r"\u0E4D([\u0E48-\u0E4B]?)\u0E32", "$1\u0e33")
    spellings["\u0e40\u0e40"] = "\u0e41"  # Two Thai e look like ae, and are typed for it.
    tables = {"composed": _mapping(spellings), "composed_hangul": _mapping(syllables)}
    return FilterGroup("normal-form", {**tables, "thai_am": thai_am})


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
    if lang in tables.TURKIC:
        lower = {"turkish_lowercase": {"type": "lowercase", "language": "turkish"}}
    return FilterGroup("casing", filters={**lower, "final_sigma": _replacing("ς", "σ")})


def digits() -> FilterGroup:
    return FilterGroup("digits", filters={"decimal_digit": None})


def apostrophes() -> FilterGroup:
    """l'hôtel is about hôtel, and Ankara'da about Ankara. In O'Connor and in other scripts the sign joins."""
    elided = rf"^(?:{tables.ELIDED_ANYWHERE})'(?=[aeiouyhàâæéèêëíìîïóòôœúùû].)"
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
    return FilterGroup("spelling-variants", filters={**_class_nasal(lang), **dict.fromkeys(SPELLING_FILTERS[lang])})


def letter_variants(lang: str) -> FilterGroup:
    """The same, in the languages for which the engine has no filter."""
    table = LETTER_TABLES[lang]
    capitals = {old.upper(): new.upper() for old, new in table.items()}
    name = "indic" if table is _INDIC_VARIANTS else lang
    return FilterGroup("spelling-variants", {f"{name}_letters": _mapping(table | capitals)}, _class_nasal(lang))


def _class_nasal(lang: str) -> Components:
    return {"class_nasal": _replacing(spelling.CLASS_NASAL, "\u0902")} if SCRIPT_OF.get(lang) == "Devanagari" else {}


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
    capture = _capturing(*patterns)
    article = _replacing(f"^{affixes.HEBREW_ARTICLE}(?=...)")
    before, after = _hebrew_words()
    searching = {**before, "hebrew_article": article, **after}
    return FilterGroup("clitics", filters={**before, "without_clitics": capture, **after}, search_filters=searching)


@cache
def _hebrew_words() -> tuple[Components, Components]:
    """A mark before a dictionary word keeps its first letter from being read as a prefix. The second takes it out."""
    finals = _variants(spelling.HEBREW_FINALS)
    if not (words := unsplit_words("he")):
        return finals, {}
    stems = word_patterns.any_word(word[:-1] if len(word) > 4 and word[-1] in "הת" else word for word in words)
    prefixes = "|".join(sorted(affixes.HEBREW_PREFIXES, key=len))
    # After another prefix, the article is likelier than a word that starts with its letter.
    word = f"^(|(?:{prefixes})(?!{affixes.HEBREW_ARTICLE}))(?={stems}(?:ה|ת|י|ות|ימ|ית|יות)?$)"
    return {**finals, "hebrew_words": _replacing(word, f"$1{JOINT}")}, {"hebrew_unmarked": _replacing(JOINT)}


def hebrew_spellings() -> FilterGroup:
    """Writers differ on doubling vav and yod, and a final he is tav before another noun: עוגה, עוגת תפוחים."""
    filters = {"hebrew_doubled": _replacing(r"([וי])\1", "$1"), "hebrew_construct": _replacing("(?<=..[^וי])ת$", "ה")}
    return FilterGroup("stemming", filters=filters)


def arabic_endings() -> FilterGroup:
    """Index a word without the pronouns and the accusative alef that the engine's stemmer leaves on."""
    pronoun = "|".join(affixes.ARABIC_PRONOUNS)
    patterns = [f"^(.{{3,}}?)(?:{pronoun}|ا)$", f"^(.{{3,}})ت(?:{pronoun})$"]  # Ta marbuta is ت before a pronoun.
    capture = _capturing(*patterns)
    return FilterGroup("arabic-endings", filters={"arabic_bare_words": capture}, search_filters={})


def compounds(lang: str, words: Compounds) -> FilterGroup:
    """Index the listed words that a word is made of. On the query side, Handschuh would find Handtuch.

    The engine's decompounder is not used, since it finds any listed word inside another: Eis in Nobelpreis.
    """
    capture = _capturing(word_patterns.marked_parts())
    filters = {
        f"{lang}_joints": _replacing(*word_patterns.joints(lang, words)),
        "compound_parts": capture,
        "without_joints": _replacing(f"[{PART_END}{JOINT}]"),
    }
    return FilterGroup("compounds", filters=filters, search_filters={})


def stemming(lang: str) -> FilterGroup:
    if lang not in ENGINE_STEMMERS:
        return _light_stemming(lang)
    stem = {"type": "stemmer", "language": ENGINE_STEMMERS[lang]}
    mended = {f"{lang}_regular_form": _replacing(*_MISSED_ENDINGS[lang])} if lang in _MISSED_ENDINGS else {}
    searching = {**mended, f"{lang}_stems": stem}
    before: dict[str, Component | None] = {}
    after: Components = {}
    if lang in _STEMMED_BARE_TOO:
        before["with_and_without_accents"] = {"type": "asciifolding", "preserve_original": True}
    # These cut some forms shorter than others (kapı to kap, kapıya to kapı), so the index has both lengths.
    if lang == "ar":
        before["keyword_repeat"] = None
    if lang == "tr":
        before["tr_without_possessive"] = _capturing("^(.{2,}[aeıioöuü])s[ıiuü]$")
    if lang in ("es", "tr"):
        after = {"keyword_repeat": None, f"{lang}_stems_of_stems": stem}
    return FilterGroup(
        "stemming", filters={**before, **searching, **after}, search_filters=searching if before else None
    )


def _light_stemming(lang: str) -> FilterGroup:
    rules, filters = LIGHT_STEMMERS[lang], []
    for step in rules.steps:
        pairs = [ending.partition(">")[::2] for ending in step.split()]
        for new in sorted({new for _, new in pairs}, reverse=True):
            endings = "|".join(old for old, its_new in pairs if its_new == new)
            filters.append(_replacing(f"(?<=.{{{max(1, rules.shortest - len(new))}}})(?:{endings})$", new))
    return FilterGroup("stemming", filters={f"{lang}_endings_{n}": one for n, one in enumerate(filters, 1)})


def each_term_once() -> FilterGroup:
    """A word whose added terms have one stem would count as if it stood there several times."""
    return FilterGroup("each-term-once", filters={"remove_duplicates": None}, search_filters={})


def cluster_tokenizer(lang: str) -> Component:
    """Bigrams of a consonant with its signs, for the unspaced scripts that the engine has no dictionary for."""
    letters, cluster = scripts.SOUTHEAST_ASIAN[SCRIPT_OF[lang]], CLUSTERS[lang]
    word = rf"[\p{{L}}\p{{M}}\p{{N}}&&[^{letters}]]{{1,255}}"
    token = f"(?=((?:{cluster}){{2}}|(?<![{letters}]){cluster}|{word}))(?:{cluster}|{word})"
    return {"type": "pattern", "pattern": token, "group": 1}


def cluster_unigrams(lang: str) -> FilterGroup:
    capture = _capturing(f"({CLUSTERS[lang]})")
    return FilterGroup("cluster-unigrams", filters={f"{lang}_unigrams": capture}, search_filters={})


def queries_in(script: str) -> FilterGroup:
    """Empty a long query that has no letter of the script, so that the field costs it no clauses."""
    other = _replacing(rf"\A(?=(?:\S++\s++){{10}})\P{{Is{script}}}++\z")
    return FilterGroup("own-script", search_char_filters={f"long_queries_without_{script.lower()}": other})


def analysis(name: str, steps: Sequence[FilterGroup], tokenizer: str = "standard") -> dict[str, dict[str, Component]]:
    """The `analysis` settings of the analyzer `name` and, if its query side differs, of `name_search`."""
    char_filters = _merged(step.char_filters for step in steps)
    indexing = _merged(step.filters for step in steps)
    searching = _merged(step.filters if step.search_filters is None else step.search_filters for step in steps)
    search_char_filters = char_filters | _merged(step.search_char_filters for step in steps)
    chains = {name: (char_filters, indexing)}
    if (search_char_filters, searching) != chains[name]:
        chains[f"{name}_search"] = (search_char_filters, searching)
    filters = _merged([indexing, searching])
    record_written(filters)
    return {
        "analyzer": {
            side: {"type": "custom", "char_filter": list(before), "tokenizer": tokenizer, "filter": list(after)}
            for side, (before, after) in chains.items()
        },
        "filter": {key: definition for key, definition in filters.items() if definition},
        "char_filter": {key: definition for key, definition in search_char_filters.items() if definition},
    }


def record_written(filters: Components) -> None:
    """Records the use of the Hebrew dictionary. Its filter is made for every setup, but written only to some."""
    if "hebrew_words" in filters:
        record_use("he")


def _merged(groups: Iterable[Components]) -> dict[str, Component | None]:
    return {name: definition for group in groups for name, definition in group.items()}


def _replacing(pattern: str, replacement: str = "") -> Component:
    return {"type": "pattern_replace", "pattern": pattern, "replacement": replacement}


def _capturing(*patterns: str) -> Component:
    return {"type": "pattern_capture", "preserve_original": True, "patterns": list(patterns)}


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
