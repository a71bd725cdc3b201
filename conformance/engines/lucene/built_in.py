"""Lucene's built-in analyzers as chains of steps, so that a copy of one can be changed."""

from typing import NamedTuple

from conformance.engines.lucene.chain import Chain, Step, WordList, token_filter, tokenizer
from conformance.engines.lucene.kinds import Effect
from conformance.engines.lucene.word_lists import FRENCH_ARTICLES


class BuiltIn(NamedTuple):
    """A built-in analyzer: its class under org.apache.lucene.analysis, its filters and its tokenizer.

    `stop_list` is where Lucene's jar has its stop words. If not `is_exact`, the steps describe the analyzer, but are
    not known to give its very terms.
    """

    java_class: str | None
    filters: str
    stop_list: str | None = None
    tokenizer: str = "standard"
    is_exact: bool = True


_USUAL = "lowercase stop keywords stems"
_INDIC = "lowercase decimal_digit keywords indic_normalization {}_normalization stop stems"


def _language(package: str, name: str, filters: str = _USUAL, *, snowball: bool = False, exact: bool = True) -> BuiltIn:
    stop_list = f"snowball/{name.lower()}_stop.txt" if snowball else f"{package}/stopwords.txt"
    return BuiltIn(f"{package}.{name}Analyzer", filters, stop_list, is_exact=exact)


BUILT_IN = {
    "standard": BuiltIn("standard.StandardAnalyzer", "lowercase"),
    "simple": BuiltIn("core.SimpleAnalyzer", "", tokenizer="lowercase"),
    "whitespace": BuiltIn("core.WhitespaceAnalyzer", "", tokenizer="whitespace"),
    "keyword": BuiltIn("core.KeywordAnalyzer", "", tokenizer="keyword"),
    "stop": BuiltIn(None, "stop", tokenizer="lowercase", is_exact=False),
    "pattern": BuiltIn(None, "lowercase", tokenizer="pattern", is_exact=False),
    "fingerprint": BuiltIn(None, "lowercase asciifolding fingerprint", is_exact=False),
    "arabic": _language("ar", "Arabic", "lowercase decimal_digit stop arabic_normalization keywords stems"),
    "armenian": _language("hy", "Armenian"),
    "basque": _language("eu", "Basque"),
    "bengali": _language("bn", "Bengali", _INDIC.format("bengali")),
    "brazilian": _language("br", "Brazilian"),
    "bulgarian": _language("bg", "Bulgarian"),
    "catalan": _language("ca", "Catalan", f"elision {_USUAL}"),
    "cjk": _language("cjk", "CJK", "cjk_width lowercase cjk_bigram stop", exact=False),
    "czech": _language("cz", "Czech"),
    "danish": _language("da", "Danish", snowball=True),
    "dutch": _language("nl", "Dutch", snowball=True, exact=False),
    "english": BuiltIn("en.EnglishAnalyzer", f"possessive {_USUAL}"),
    "estonian": _language("et", "Estonian"),
    "finnish": _language("fi", "Finnish", snowball=True),
    "french": _language("fr", "French", f"elision {_USUAL}", snowball=True),
    "galician": _language("gl", "Galician"),
    "german": _language("de", "German", "lowercase stop keywords german_normalization stems", snowball=True),
    "greek": _language("el", "Greek", "casing stop keywords stems"),
    "hindi": _language("hi", "Hindi", _INDIC.format("hindi")),
    "hungarian": _language("hu", "Hungarian", snowball=True),
    "indonesian": _language("id", "Indonesian"),
    "irish": _language("ga", "Irish", f"elision {_USUAL}", exact=False),
    "italian": _language("it", "Italian", f"elision {_USUAL}", snowball=True),
    "latvian": _language("lv", "Latvian"),
    "lithuanian": _language("lt", "Lithuanian"),
    "norwegian": _language("no", "Norwegian", snowball=True),
    "persian": _language(
        "fa", "Persian", "lowercase decimal_digit arabic_normalization persian_normalization stop stems", exact=False
    ),
    "portuguese": _language("pt", "Portuguese", snowball=True),
    "romanian": _language("ro", "Romanian", exact=False),
    "russian": _language("ru", "Russian", snowball=True),
    "sorani": _language("ckb", "Sorani", exact=False),
    "spanish": _language("es", "Spanish", snowball=True),
    "swedish": _language("sv", "Swedish", snowball=True),
    "thai": BuiltIn("th.ThaiAnalyzer", "lowercase decimal_digit stop", "th/stopwords.txt", "thai", is_exact=False),
    "turkish": _language("tr", "Turkish", "apostrophe casing stop keywords stems"),
    # These need a plugin on OpenSearch. Every Solr has the first two.
    "kuromoji": BuiltIn("ja.JapaneseAnalyzer", "", tokenizer="kuromoji_tokenizer", is_exact=False),
    "nori": BuiltIn("ko.KoreanAnalyzer", "", tokenizer="nori_tokenizer", is_exact=False),
    "smartcn": BuiltIn("cn.smart.SmartChineseAnalyzer", "", tokenizer="smartcn_tokenizer", is_exact=False),
    "polish": BuiltIn("pl.PolishAnalyzer", _USUAL, is_exact=False),
}
_ARTICLES = {
    "catalan": "d l m n s t",
    "french": " ".join(FRENCH_ARTICLES),
    "italian": "c l all dall dell nell sull coll pell gl agl dagl degl negl sugl un m t s v d",
    "irish": "d m b",
}
# Those of all the analyzers that elide.
USUAL_ARTICLES = tuple(dict.fromkeys(" ".join(_ARTICLES[name] for name in ("french", *_ARTICLES)).split()))
_LIGHT = ("french", "german", "italian", "portuguese", "spanish")
_STOP_OPTIONS = ("stopwords", "stopwords_path")


def spelt_out(chain: Chain) -> Chain | None:
    """Returns a copy of the chain that can be edited, or None for an analyzer that cannot be taken apart."""
    if not chain.is_built_in:
        return chain.copy()
    analyzer = chain.tokenizer
    known = BUILT_IN.get(analyzer.type)
    if not known or not known.is_exact or analyzer.options.keys() - {*_STOP_OPTIONS, "stem_exclusion"}:
        return None
    return described(chain)


def described(chain: Chain) -> Chain | None:
    """Returns the steps that a built-in analyzer is made of, as far as they are known."""
    analyzer = chain.tokenizer
    if not (known := BUILT_IN.get(analyzer.type)):
        return None
    filters = [step for part in known.filters.split() if (step := _part(analyzer, part))]
    if analyzer.type == "standard":
        filters += stop_filters(chain)
    return Chain([], tokenizer(known.tokenizer), filters, chain.name)


def stop_filters(chain: Chain) -> list[Step]:
    """Returns filters that drop the stop words which this chain drops."""
    if not chain.is_built_in:
        return chain.filters_that(Effect.DROPS_STOP_WORDS)
    analyzer = chain.tokenizer
    known = BUILT_IN.get(analyzer.type)
    # The CJK analyzer's words are English ones, and not every engine has a name for its list.
    has_list = known and "stop" in known.filters.split() and analyzer.type != "cjk"
    if has_list or analyzer.options.keys() & _STOP_OPTIONS:
        return [_stop_filter(analyzer, f"{chain.name}_stop_words")]
    return []


def _stop_filter(analyzer: Step, name: str) -> Step:
    if listed := {key: analyzer.options[key] for key in _STOP_OPTIONS if key in analyzer.options}:
        return Step("filter", "stop", listed, analyzer.word_list, name=name)
    return stock_stop_filter("english" if analyzer.type == "stop" else analyzer.type, name)


def stock_stop_filter(language: str, name: str) -> Step:
    word_list = WordList(is_complete=False, stock=(language,))
    return Step("filter", "stop", {"stopwords": f"_{language}_"}, word_list, name=name)


def _part(analyzer: Step, part: str) -> Step | None:
    language = analyzer.type
    name = f"{language}_{part}"
    match part:
        case "elision":
            return token_filter("elision", name, articles_case=True, articles=_ARTICLES[language].split())
        case "possessive":
            return token_filter("stemmer", name, language="possessive_english")
        case "casing":
            return token_filter("lowercase", name, language=language)
        case "stop":
            return _stop_filter(analyzer, name)
        case "keywords":
            protected = analyzer.options.get("stem_exclusion")
            return token_filter("keyword_marker", name, keywords=protected) if protected else None
        case "stems":
            return token_filter("stemmer", name, language=f"light_{language}" if language in _LIGHT else language)
    return token_filter(part)
