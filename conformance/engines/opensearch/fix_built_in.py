"""The engines' language analyzers as chains of filters, so that a copy of one can be changed."""

from conformance.engines.opensearch.cluster import Json

_ARTICLES = {
    "catalan": "d l m n s t",
    "french": "l m t qu n s j d c jusqu quoiqu lorsqu puisqu",
    "italian": "c l all dall dell nell sull coll pell gl agl dagl degl negl sugl un m t s v d",
}
_PLAIN = (
    "armenian basque brazilian bulgarian czech danish estonian finnish galician hungarian indonesian latvian "
    "lithuanian norwegian portuguese russian spanish swedish"
)
_CHAINS = {
    **dict.fromkeys(_PLAIN.split(), "lowercase stop keywords stems"),
    **dict.fromkeys(_ARTICLES, "elision lowercase stop keywords stems"),
    "arabic": "lowercase decimal_digit stop arabic_normalization keywords stems",
    "bengali": "lowercase decimal_digit keywords indic_normalization bengali_normalization stop stems",
    "english": "possessive lowercase stop keywords stems",
    "german": "lowercase stop keywords german_normalization stems",
    "greek": "casing stop keywords stems",
    "hindi": "lowercase decimal_digit keywords indic_normalization hindi_normalization stop stems",
    "turkish": "apostrophe casing stop keywords stems",
}
_LIGHT = ("french", "german", "italian", "portuguese", "spanish")


def language_filters(analyzer: Json) -> dict[str, Json | None] | None:
    """By name, after the standard tokenizer. None stands for a built-in filter, and for an analyzer not known here."""
    language = analyzer.get("type")
    if language not in _CHAINS or analyzer.keys() - {"type", "stopwords", "stopwords_path", "stem_exclusion"}:
        return None
    listed = {key: analyzer[key] for key in analyzer.keys() & {"stopwords", "stopwords_path"}}
    own: dict[str, Json] = {
        "elision": {"type": "elision", "articles_case": True, "articles": _ARTICLES.get(language, "").split()},
        "possessive": {"type": "stemmer", "language": "possessive_english"},
        "casing": {"type": "lowercase", "language": language},
        "stop": {"type": "stop", **(listed or {"stopwords": f"_{language}_"})},
        "keywords": {"type": "keyword_marker", "keywords": analyzer.get("stem_exclusion")},
        "stems": {"type": "stemmer", "language": "light_" * (language in _LIGHT) + language},
    }
    steps = [step for step in _CHAINS[language].split() if step != "keywords" or analyzer.get("stem_exclusion")]
    return {f"{language}_{step}" if step in own else step: own.get(step) for step in steps}
