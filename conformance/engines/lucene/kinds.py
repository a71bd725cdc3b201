"""The table of what each kind of char filter, tokenizer and token filter does, and what each engine calls it.

The model spells types and options as OpenSearch does. A row gives Solr's name, and those of Solr's options that are
not just the same words in camel case. A kind that is in no row has no effects, so nothing is promised of it.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Flag, auto
from typing import Any, Literal

Role = Literal["char_filter", "tokenizer", "filter", "analyzer"]


class Effect(Flag):
    NONE = 0
    LOWERCASES = auto()  # It is there to lowercase, and does nothing else.
    IGNORES_CASE = auto()  # After it, letter case makes no difference.
    FOLDS_ACCENTS = auto()
    NORMALIZES = auto()  # It gives the variant letters of a script or a language one spelling.
    MAPS_CHARACTERS = auto()
    STRIPS_MARKUP = auto()
    ELIDES = auto()
    STEMS = auto()
    OVERRIDES_STEMS = auto()
    LOOKS_UP = auto()  # It compares tokens with words or endings, so their letter case matters.
    DROPS_STOP_WORDS = auto()
    DROPS_TOKENS = auto()  # By another test than a stop list.
    LIMITS_LENGTH = auto()
    LIMITS_COUNT = auto()
    LIMITS_OFFSET = auto()
    TRUNCATES = auto()
    REVERSES = auto()
    SYNONYMS = auto()
    NGRAMS = auto()
    EDGE = auto()  # Its n-grams are prefixes.
    SHINGLES = auto()
    DECOMPOUNDS = auto()
    CAPTURES = auto()
    SPLITS_AT_DELIMITERS = auto()
    REPEATS = auto()  # It passes each token on twice, once protected from the stemmer.
    BRANCHES = auto()  # It runs its inner filters side by side.
    CONDITIONAL = auto()  # It runs its inner filters on some tokens only.
    FLATTENS = auto()
    TIDIES = auto()  # It neither adds a term nor takes the last of one away.
    MULTIPLIES = auto()  # A word may make several tokens.
    BLURS_ORDER = auto()  # After it, a phrase is no longer one token after another.
    KEEPS_VALUE_WHOLE = auto()
    NO_WORD_BOUNDARIES = auto()  # Its tokens need not end at a space.
    NEEDS_ICU = auto()


E = Effect
NGRAMS, SYNONYMS, OTHER_FORMS = "n-grams", "synonyms", "other forms of a word"


@dataclass(frozen=True, eq=False)
class Kind:
    """One row of the table.

    `solr` is the name in `name="..."`, or None where Solr has no such step. `solr_class` is the start of the factory's
    class name, where that is not `solr` with a capital. `language` marks a row for one value of that option.
    `adds` says, for the user, what the step puts beside each token.
    """

    role: Role
    type: str
    solr: str | None = None
    effects: Effect = E.NONE
    adds: str = ""
    defaults: Mapping[str, Any] = field(default_factory=dict)
    solr_defaults: Mapping[str, Any] = field(default_factory=dict)
    solr_options: Mapping[str, str] = field(default_factory=dict)
    solr_class: str = ""
    language: str | None = None
    aliases: tuple[str, ...] = ()


def _char_filter(type_: str, solr: str | None, effects: Effect = E.NONE, **more: Any) -> Kind:
    return Kind("char_filter", type_, solr, effects, **more)


def _tokenizer(type_: str, solr: str | None, effects: Effect = E.NONE, **more: Any) -> Kind:
    return Kind("tokenizer", type_, solr, effects, **more)


def _filter(type_: str, solr: str | None, effects: Effect = E.NONE, **more: Any) -> Kind:
    return Kind("filter", type_, solr, effects, **more)


_LOWERCASE = E.LOWERCASES | E.IGNORES_CASE
_STEMMER = E.STEMS | E.LOOKS_UP
_STOP = E.DROPS_STOP_WORDS | E.LOOKS_UP
_SYNONYM = E.SYNONYMS | E.LOOKS_UP
_SEVERAL = E.MULTIPLIES | E.BLURS_ORDER
_DECOMPOUNDER = E.DECOMPOUNDS | E.LOOKS_UP | E.MULTIPLIES
_WHOLE = E.KEEPS_VALUE_WHOLE | E.NO_WORD_BOUNDARIES
_GRAMS: dict[str, Any] = {
    "adds": NGRAMS,
    "defaults": {"min_gram": 1, "max_gram": 2},
    "solr_options": {"min_gram": "minGramSize", "max_gram": "maxGramSize"},
}
_EDGE_GRAMS = _GRAMS | {"aliases": ("edgeNGram",), "solr_defaults": {"max_gram": 1}}
_SYNONYM_FILE: dict[str, Any] = {"adds": SYNONYMS, "solr_options": {"synonyms_path": "synonyms"}}
_STOP_FILE = {"stopwords_path": "words"}
_DELIMITER_FILES = {"protected_words_path": "protected", "type_table_path": "types"}
_CHARACTER_RUNS = {"max_token_length": "maxTokenLen"}

_NORMALIZED = "arabic bengali german hindi indic persian scandinavian serbian sorani"
# The stemmers that Lucene has written itself, by OpenSearch's `language`. Any other language's is Snowball's.
_LUCENE_STEMMERS = (
    "arabic bengali brazilian bulgarian czech galician greek hindi indonesian latvian persian sorani telugu "
    "light_finnish light_french light_german light_hungarian light_italian light_norwegian light_portuguese "
    "light_russian light_spanish light_swedish minimal_english minimal_french minimal_galician minimal_german "
    "minimal_norwegian minimal_portuguese"
)
# The types that are one stemmer each, and the `language` that names the same one.
STEMMER_OF_TYPE = {"porter_stem": "english", "kstem": "light_english"} | {
    f"{language}_stem": language for language in ("brazilian", "german", "persian", "russian")
}


def _lucene_stemmers() -> Iterator[Kind]:
    for name in _LUCENE_STEMMERS.split():
        strength, _, language = name.rpartition("_")
        yield _filter("stemmer", f"{language}{strength.capitalize()}Stem", _STEMMER, language=name)


# Where two rows have one Solr name, Solr's step is read as the first.
KINDS = (
    _char_filter("html_strip", "htmlStrip", E.STRIPS_MARKUP, solr_class="HTMLStrip"),
    _char_filter("mapping", "mapping", E.MAPS_CHARACTERS, solr_options={"mappings_path": "mapping"}),
    _char_filter("pattern_replace", "patternReplace"),
    _char_filter("icu_normalizer", "icuNormalizer2", E.IGNORES_CASE | E.NEEDS_ICU, solr_class="ICUNormalizer2",
                 solr_options={"name": "form"}),

    _tokenizer("standard", "standard"),
    _tokenizer("classic", "classic"),
    _tokenizer("uax_url_email", "uax29UrlEmail", solr_class="UAX29URLEmail"),
    _tokenizer("whitespace", "whitespace", solr_options=_CHARACTER_RUNS),
    _tokenizer("letter", "letter", solr_options=_CHARACTER_RUNS),
    _tokenizer("lowercase", None, E.IGNORES_CASE),
    _tokenizer("thai", "thai"),
    _tokenizer("icu_tokenizer", "icu", E.NEEDS_ICU, solr_class="ICU"),
    _tokenizer("keyword", "keyword", _WHOLE, solr_options=_CHARACTER_RUNS),
    _tokenizer("path_hierarchy", "pathHierarchy", _WHOLE, adds="parent paths", aliases=("PathHierarchy",)),
    _tokenizer("pattern", "pattern", E.NO_WORD_BOUNDARIES),
    _tokenizer("simple_pattern", "simplePattern", E.NO_WORD_BOUNDARIES),
    _tokenizer("simple_pattern_split", "simplePatternSplit"),
    _tokenizer("char_group", None, E.NO_WORD_BOUNDARIES),
    _tokenizer("ngram", "nGram", E.NGRAMS | _SEVERAL, **_GRAMS, aliases=("nGram",)),
    _tokenizer("edge_ngram", "edgeNGram", E.NGRAMS | E.EDGE | _SEVERAL, **_EDGE_GRAMS),

    # Letters
    _filter("lowercase", "lowercase", _LOWERCASE, solr_class="LowerCase"),
    _filter("lowercase", "greekLowercase", _LOWERCASE, solr_class="GreekLowerCase", language="greek"),
    _filter("lowercase", "irishLowercase", _LOWERCASE, solr_class="IrishLowerCase", language="irish"),
    _filter("lowercase", "turkishLowercase", _LOWERCASE, solr_class="TurkishLowerCase", language="turkish"),
    _filter("uppercase", "uppercase", E.IGNORES_CASE, solr_class="UpperCase"),
    _filter("asciifolding", "asciiFolding", E.FOLDS_ACCENTS, solr_class="ASCIIFolding"),
    _filter("icu_folding", "icuFolding", E.FOLDS_ACCENTS | E.IGNORES_CASE | E.NEEDS_ICU, solr_class="ICUFolding"),
    _filter("icu_normalizer", "icuNormalizer2", E.IGNORES_CASE | E.NEEDS_ICU, solr_class="ICUNormalizer2",
            solr_options={"name": "form"}),
    _filter("icu_transform", "icuTransform", E.NEEDS_ICU, solr_class="ICUTransform"),
    *(_filter(f"{name}_normalization", f"{name}Normalization", E.NORMALIZES) for name in _NORMALIZED.split()),
    _filter("scandinavian_folding", "scandinavianFolding"),
    _filter("cjk_width", "cjkWidth", solr_class="CJKWidth"),
    _filter("decimal_digit", "decimalDigit"),
    _filter("pattern_replace", "patternReplace"),
    _filter("apostrophe", "apostrophe"),
    _filter("reverse", "reverseString", E.REVERSES),
    _filter("trim", "trim"),

    # Word lists
    _filter("stop", "stop", _STOP, solr_options=_STOP_FILE),
    _filter("suggest_stop", "suggestStop", _STOP, solr_options=_STOP_FILE),
    _filter("managed_stop", "managedStop", _STOP),
    _filter("keep", "keepWord", E.DROPS_TOKENS | E.LOOKS_UP, solr_options={"keep_words_path": "words"}),
    _filter("elision", "elision", E.ELIDES | E.LOOKS_UP,
            solr_options={"articles_path": "articles", "articles_case": "ignoreCase"}),
    _filter("synonym", "synonym", _SYNONYM, **_SYNONYM_FILE),
    _filter("synonym_graph", "synonymGraph", _SYNONYM, **_SYNONYM_FILE),
    _filter("managed_synonym", "managedSynonym", _SYNONYM, adds=SYNONYMS),
    _filter("managed_synonym_graph", "managedSynonymGraph", _SYNONYM, adds=SYNONYMS),

    # Stems
    _filter("keyword_marker", "keywordMarker", E.LOOKS_UP, solr_options={"keywords_path": "protected"}),
    _filter("keyword_repeat", "keywordRepeat", E.REPEATS | _SEVERAL, adds="unstemmed words"),
    _filter("stemmer_override", "stemmerOverride", E.OVERRIDES_STEMS | E.LOOKS_UP,
            solr_options={"rules_path": "dictionary"}),
    _filter("snowball", "snowballPorter", _STEMMER, solr_options={"keywords_path": "protected"}),
    _filter("porter_stem", "porterStem", _STEMMER),
    _filter("kstem", "kStem", _STEMMER),
    _filter("stemmer", "snowballPorter", _STEMMER),
    _filter("stemmer", "porterStem", _STEMMER, language="english"),
    _filter("stemmer", "kStem", _STEMMER, language="light_english"),
    _filter("stemmer", "englishPossessive", language="possessive_english"),
    *_lucene_stemmers(),
    _filter("german_stem", "germanStem", _STEMMER),
    _filter("portuguese_stem", "portugueseStem", _STEMMER),
    _filter("spanish_minimal_stem", "spanishMinimalStem", _STEMMER),
    _filter("spanish_plural_stem", "spanishPluralStem", _STEMMER),
    _filter("swedish_minimal_stem", "swedishMinimalStem", _STEMMER),
    *(_filter(f"{name}_stem", f"{name}Stem", _STEMMER) for name in ("arabic", "brazilian", "czech", "persian")),
    *(_filter(f"{name}_stem", None, _STEMMER) for name in ("dutch", "french", "russian")),
    _filter("polish_stem", "stempelPolishStem", _STEMMER),
    _filter("hunspell", "hunspellStem", _STEMMER),

    # Further tokens
    _filter("ngram", "nGram", E.NGRAMS | _SEVERAL, **_GRAMS, aliases=("nGram",)),
    _filter("edge_ngram", "edgeNGram", E.NGRAMS | E.EDGE | _SEVERAL, **_EDGE_GRAMS),
    _filter("cjk_bigram", "cjkBigram", _SEVERAL, solr_class="CJKBigram"),
    _filter("shingle", "shingle", E.SHINGLES | _SEVERAL, defaults={"output_unigrams": True}),
    _filter("fixed_shingle", "fixedShingle", E.SHINGLES | _SEVERAL),
    _filter("common_grams", "commonGrams", _SEVERAL, adds="word pairs"),
    _filter("common_grams_query", "commonGramsQuery", _SEVERAL),
    _filter("word_delimiter", "wordDelimiter", E.SPLITS_AT_DELIMITERS | E.MULTIPLIES, solr_options=_DELIMITER_FILES),
    _filter("word_delimiter_graph", "wordDelimiterGraph", E.SPLITS_AT_DELIMITERS | E.MULTIPLIES,
            solr_options=_DELIMITER_FILES),
    _filter("dictionary_decompounder", "dictionaryCompoundWord", _DECOMPOUNDER, adds="compound parts",
            solr_class="DictionaryCompoundWordToken", solr_options={"word_list_path": "dictionary"}),
    _filter("hyphenation_decompounder", "hyphenationCompoundWord", _DECOMPOUNDER, adds="compound parts",
            solr_class="HyphenationCompoundWordToken", solr_options={"word_list_path": "dictionary"}),
    _filter("pattern_capture", "patternCaptureGroup", E.CAPTURES, defaults={"preserve_original": True},
            solr_options={"preserve_original": "preserve_original"}),
    _filter("phonetic", "phonetic", _SEVERAL, defaults={"replace": True}),
    _filter("double_metaphone", "doubleMetaphone", _SEVERAL),
    _filter("beider_morse", "beiderMorse", _SEVERAL),
    _filter("daitch_mokotoff", "daitchMokotoffSoundex", _SEVERAL),
    _filter("multiplexer", None, E.BRANCHES | _SEVERAL, defaults={"preserve_original": True}),
    _filter("condition", None, E.CONDITIONAL),
    _filter("protected_term", "protectedTerm", E.CONDITIONAL, solr_options={"protected_words_path": "protected"}),

    # Fewer tokens
    _filter("length", "length", E.LIMITS_LENGTH | E.DROPS_TOKENS),
    _filter("codepoint_count", "codepointCount", E.LIMITS_LENGTH | E.DROPS_TOKENS),
    _filter("truncate", "truncate", E.TRUNCATES, defaults={"length": 10}, solr_defaults={"length": 5},
            solr_class="TruncateToken", solr_options={"length": "prefixLength"}),
    _filter("limit", "limitTokenCount", E.LIMITS_COUNT | E.DROPS_TOKENS, defaults={"max_token_count": 1}),
    _filter("limit_position", "limitTokenPosition", E.LIMITS_COUNT | E.DROPS_TOKENS,
            solr_options={"max_token_count": "maxTokenPosition"}),
    _filter("limit_offset", "limitTokenOffset", E.LIMITS_OFFSET | E.DROPS_TOKENS),
    _filter("keep_types", "type", E.DROPS_TOKENS, solr_class="TypeToken"),
    _filter("predicate_token_filter", None, E.DROPS_TOKENS),
    _filter("fingerprint", "fingerprint", E.KEEPS_VALUE_WHOLE | _SEVERAL),
    _filter("min_hash", "minHash", _SEVERAL),
    _filter("concatenate_graph", "concatenateGraph", E.BLURS_ORDER),
    _filter("flatten_graph", "flattenGraph", E.FLATTENS | E.TIDIES),
    _filter("remove_duplicates", "removeDuplicates", E.TIDIES, solr_class="RemoveDuplicatesToken"),
    _filter("unique", None, E.TIDIES),

    # A built-in analyzer is one step. Any that is not here lowercases; `built_in` has their parts and Solr's classes.
    Kind("analyzer", "whitespace"),
    Kind("analyzer", "keyword", None, _WHOLE),
    Kind("analyzer", "pattern", None, E.IGNORES_CASE | E.NO_WORD_BOUNDARIES),
    Kind("analyzer", "fingerprint", None, E.IGNORES_CASE | E.KEEPS_VALUE_WHOLE | _SEVERAL),
)  # fmt: skip
_BY_TYPE = {(kind.role, name, kind.language): kind for kind in KINDS for name in (kind.type, *kind.aliases)}


def kind_of(role: Role, type_: str, language: str | None = None) -> Kind:
    """Returns the row for a step. A type that the table lacks gets a row with only what its role implies."""
    known = _BY_TYPE.get((role, type_, language)) or _BY_TYPE.get((role, type_, None))
    return known or Kind(role, type_, effects=E.IGNORES_CASE if role == "analyzer" else E.NONE)
