"""The `recommended` profile of OpenSearch and Elasticsearch: one index, with a field for each language.

A document is written to its language's field, which stems and splits compounds, and is copied to `folded` and `exact`.
A query searches every field, so the searcher's locale never hides a document.
"""

import json
import re
from collections.abc import Sequence
from typing import Any

from conformance.config.profile_export import as_yaml
from conformance.config.profiles import PROFILE_FILE, WordLists
from conformance.engines.opensearch import filters as steps
from conformance.engines.opensearch.filters import (
    ENGINE_STEMMERS,
    LETTER_TABLES,
    LIGHT_STEMMERS,
    SPELLING_FILTERS,
    STEMMERS,
    FilterGroup,
)
from conformance.languages import language_for, with_varieties
from conformance.languages.scripts import UNSPACED
from conformance.languages.tables import CLUSTERS, ENDINGS, SCRIPT_OF, TURKIC, UNSPACED_LANGUAGES
from conformance.languages.tags import ALL, served
from conformance.languages.templating import code_points
from conformance.reference.compound_lists import Compounds, compounds_by_language
from conformance.reference.unsplit_words import derived_words

# Stems lead, and exact spelling breaks ties. benchmarks/real_questions.py measures these.
STEM_BOOST, FOLDED_BOOST, NGRAM_BOOST, EXACT_BOOST = 10, 2, 2, 1
# Beyond this many fields, a long query skips those of other scripts, to stay within 1,024 clauses.
_MANY_FIELDS = 28
_STEMS_NORMALISED_WORDS = ("de", "hi")
# The standard tokenizer would make a clause of each Chinese letter in each language's field, and a query has 1,024.
_WORD = r"[\p{L}\p{M}\p{N}]{1,255}(?:(?:'|(?<=\d)[.,](?=\d))[\p{L}\p{M}\p{N}]{1,255}){0,3}"
WORDS_TOKENIZER = {"type": "pattern", "pattern": _WORD, "group": 0}
_WORD_START = "_"
_JAVA_ESCAPE = "\\x{%x}"
_SPACED_LETTER = rf"[\p{{L}}\p{{M}}&&[^{code_points(UNSPACED, _JAVA_ESCAPE)}]]"
# A word and then its first 4-grams, each at a position of its own. Where every term is required, so is the whole word,
# and the n-grams find nothing new. Where any term will do, they lift the text that has a word in a related form.
_NGRAM = rf"(?={_SPACED_LETTER}{{4}})(?<={_WORD_START}.{{0,15}}).{{4}}"
NGRAM_TOKENIZER = {"type": "pattern", "pattern": f"(?=({_WORD_START}{_WORD}|{_NGRAM})).", "group": 1}


def common_steps(lang: str) -> list[FilterGroup]:
    """What every field starts with: one spelling for each letter, with no loss of meaning."""
    spelling = [steps.invisible_characters(), steps.apostrophe_forms(), steps.width(), steps.normal_form()]
    return [*spelling, steps.marks(), steps.casing(lang), steps.digits()]


def exact_steps(lang: str) -> list[FilterGroup]:
    return [*common_steps(lang), steps.cjk_bigrams(unigrams=False)]


def folded_steps() -> list[FilterGroup]:
    folds = [steps.apostrophes(), steps.greek_accents(), steps.arabic_letters(), steps.folding()]
    return [*common_steps(ALL), *folds, steps.cjk_bigrams(), steps.clitics()]


def ngram_steps() -> list[FilterGroup]:
    """For `NGRAM_TOKENIZER`."""
    start = {"type": "pattern_replace", "pattern": _WORD, "replacement": f"{_WORD_START}$0"}
    folds = [steps.greek_accents(), steps.arabic_letters(), steps.folding()]
    return [*common_steps(ALL), FilterGroup("word-starts", {"word_starts": start}), *folds]


def language_steps(lang: str, words: Compounds | None) -> list[FilterGroup]:
    """The engine's stemmers and word lists need the accents, so folding follows them."""
    before = {
        "ar": [steps.arabic_letters(), steps.clitics(), steps.arabic_endings()],
        "el": [steps.greek_accents()],
        "fa": [steps.arabic_letters()],
        "he": [steps.clitics()],
        "ur": [steps.arabic_letters()],
    }
    variants = [steps.spelling_variants(lang)] if lang in SPELLING_FILTERS else []
    early, late = (variants, []) if lang in _STEMS_NORMALISED_WORDS else ([], variants)
    if words and words.whole:
        words = words._replace(whole=[*words.whole, *derived_words(lang)])
    if words and lang == "de":
        words = Compounds(*(sorted(set(map(_german_normalization, listed))) for listed in words))
    chain = [
        *common_steps(lang),
        *([steps.letter_variants(lang)] if lang in LETTER_TABLES else []),
        steps.apostrophes(),
        *before.get(lang, early),
        *([steps.compounds(lang, words)] if words else []),
        *([steps.cluster_unigrams(lang)] if lang in CLUSTERS else []),
        *([steps.stemming(lang)] if lang in ENGINE_STEMMERS else []),
        *late,
        steps.folding(),
        *([steps.stemming(lang)] if lang in LIGHT_STEMMERS else []),
        *([steps.hebrew_spellings()] if lang == "he" else []),
    ]
    adds_terms = any(step.search_filters is not None for step in chain) and lang not in CLUSTERS
    return steps.only_for([lang], [*chain, steps.each_term_once()] if adds_terms else chain)


def recommended(listed: Sequence[str], own_words: WordLists) -> dict[str, str]:
    compounds = compounds_by_language(listed, own_words)
    # Each field costs a query clauses, so a language with only a casing of its own gets one when it is listed.
    turkic = [lang for lang in TURKIC if lang in ENDINGS or language_for(lang) in map(language_for, listed)]
    languages = served(listed, [*STEMMERS, *SPELLING_FILTERS, *LETTER_TABLES, *CLUSTERS, *turkic, *compounds, "th"])
    analysis: dict[str, dict[str, Any]] = {"analyzer": {}, "tokenizer": {"words": WORDS_TOKENIZER} if languages else {}}

    def text_field(name: str, chain: list[FilterGroup], tokenizer: str = "standard") -> dict[str, Any]:
        made = steps.analysis(name, steps.only_for(listed, chain), tokenizer)
        for kind, components in made.items():
            analysis.setdefault(kind, {}).update(components)
        return {"type": "text", **dict(zip(("analyzer", "search_analyzer"), made["analyzer"], strict=False))}

    fields = {"folded": text_field("folded", folded_steps()), "exact": text_field("exact", exact_steps(ALL))}
    if set(languages) & set(TURKIC):
        fields["exact_turkic"] = text_field("exact_turkic", exact_steps("tr"))
    shared = ["folded"]
    if any(language_for(tag).code not in (*UNSPACED_LANGUAGES, "ko") for tag in listed):
        analysis["tokenizer"]["ngrams"] = NGRAM_TOKENIZER
        fields["ngrams"] = text_field("ngrams", ngram_steps(), "ngrams")
        shared.append("ngrams")
    boosts = {name: {"folded": FOLDED_BOOST, "ngrams": NGRAM_BOOST}.get(name, EXACT_BOOST) for name in fields}
    for lang in languages:
        name, chain = f"text_{lang}", language_steps(lang, compounds.get(lang))
        tokenizer = "thai" if lang == "th" else f"{lang}_bigrams" if lang in CLUSTERS else "words"
        if lang in CLUSTERS:
            analysis["tokenizer"][tokenizer] = steps.cluster_tokenizer(lang)
        if len(languages) > _MANY_FIELDS and lang in SCRIPT_OF:
            chain.append(steps.queries_in(SCRIPT_OF[lang]))
        copies = [*shared, "exact_turkic" if lang in TURKIC else "exact"]
        fields[name] = text_field(name, chain, tokenizer) | {"copy_to": copies}
        boosts[name] = STEM_BOOST
    fields["text_other"] = {"type": "text", "index": False, "copy_to": [*shared, "exact"]}

    by_language: dict[str, Any] = {lang: {"document": {f"text_{lang}": "{text}"}} for lang in languages}
    expanding = [name for name, field in fields.items() if "search_analyzer" in field]
    keys = {
        "definition": "index.json",
        "field": [f"{name}^{boost}" for name, boost in boosts.items()],
        "document": {"text_other": "{text}"},
        "parity": dict.fromkeys(expanding, "index-expands"),
        "reason": "only documents get compound parts, words without their clitics and unigrams",
        "languages": with_varieties(by_language),
    }
    clauses = [
        {"match": {name: {"query": "{query}", "operator": "and", "boost": boost}}} for name, boost in boosts.items()
    ]
    return {
        PROFILE_FILE: as_yaml(keys),
        "index.json": readable_json(
            {"mappings": {"properties": fields}, "settings": {"analysis": _in_order(analysis)}}
        ),
        "query.json": readable_json({"query": {"bool": {"should": clauses}}}),
    }


def _german_normalization(word: str) -> str:
    """A listed word as it leaves the engine's filter of this name, which runs before the decompounder."""
    word = re.sub("([ao])e|(?<![aeiouyqäöü])(u)e", lambda found: found[1] or found[2], word)
    return word.translate({ord("ä"): "a", ord("ö"): "o", ord("ü"): "u", ord("ß"): "ss"})


def _in_order(analysis: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """Long tables go last, out of the reader's way."""
    return {
        kind: dict(sorted(components.items(), key=lambda item: len(str(item[1])) > 1_000))
        for kind, components in analysis.items()
        if components
    }


def readable_json(node: Any) -> str:
    """Indented JSON in which whatever holds no object stays on one line, so a word list is one line and not 20,000."""

    def written(value: Any, indent: str) -> str:
        members = _members(value)
        if not any(isinstance(inner, dict) for member in members for inner in (member, *_members(member))):
            return json.dumps(value, ensure_ascii=False)
        labels = [f'"{key}": ' for key in value] if isinstance(value, dict) else [""] * len(members)
        lines = (f"{indent}  {label}{written(m, indent + '  ')}" for label, m in zip(labels, members, strict=True))
        opening, closing = "{}" if isinstance(value, dict) else "[]"
        return f"{opening}\n" + ",\n".join(lines) + f"\n{indent}{closing}"

    return written(node, "") + "\n"


def _members(value: Any) -> list[Any]:
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
