"""The `recommended` profile of the Lucene servers: one index, with a field for each language.

A document is written to its language's field, which stems and splits compounds, and is copied to `folded` and `exact`.
A query searches every field, so the searcher's locale never hides a document.
"""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from conformance.config.profiles import WordLists
from conformance.engines.lucene import filter_groups as groups
from conformance.engines.lucene.chain import Chain, Sides, Step, tokenizer
from conformance.engines.lucene.filter_groups import LETTER_TABLES, SPELLING_FILTERS, FilterGroup
from conformance.engines.lucene.pruning import for_languages
from conformance.engines.lucene.stemmers import ENGINE_STEMMERS, LIGHT_STEMMERS, STEMMERS
from conformance.languages import language_for, with_varieties
from conformance.languages.scripts import UNSPACED
from conformance.languages.tables import CLUSTERS, ENDINGS, SCRIPT_OF, TURKIC, UNSPACED_LANGUAGES
from conformance.languages.tags import ALL, served
from conformance.languages.templating import code_points
from conformance.reference.compound_lists import Compounds, compounds_by_language
from conformance.reference.unsplit_words import derived_words

# Stems lead, and exact spelling breaks ties. benchmarks/real_questions.py measures these.
STEM_BOOST, FOLDED_BOOST, NGRAM_BOOST, EXACT_BOOST = 10, 2, 2, 1
# The languages that have steps of their own, compounds aside.
LANGUAGES_WITH_RULES = (*STEMMERS, *SPELLING_FILTERS, *LETTER_TABLES, *CLUSTERS, "th")
# It takes the text of any other language, and only copies it.
OTHER_FIELD = "text_other"
# Beyond this many fields, a long query skips those of other scripts, to stay within 1,024 clauses.
_MANY_FIELDS = 28
_STEMS_NORMALISED_WORDS = ("de", "hi")
STANDARD_TOKENIZER = tokenizer("standard")
# The standard tokenizer would make a clause of each Chinese letter in each language's field, and a query has 1,024.
_WORD = r"[\p{L}\p{M}\p{N}]{1,255}(?:(?:'|(?<=\d)[.,](?=\d))[\p{L}\p{M}\p{N}]{1,255}){0,3}"
WORDS_TOKENIZER = tokenizer("pattern", "words", pattern=_WORD, group=0)
_WORD_START = "_"
_JAVA_ESCAPE = "\\x{%x}"
_SPACED_LETTER = rf"[\p{{L}}\p{{M}}&&[^{code_points(UNSPACED, _JAVA_ESCAPE)}]]"
# A word and then its first 4-grams, each at a position of its own. Where every term is required, so is the whole word,
# and the n-grams find nothing new. Where any term will do, they lift the text that has a word in a related form.
_NGRAM = rf"(?={_SPACED_LETTER}{{4}})(?<={_WORD_START}.{{0,15}}).{{4}}"
_NGRAM_TOKENIZER = tokenizer("pattern", "ngrams", pattern=f"(?=({_WORD_START}{_WORD}|{_NGRAM})).", group=1)


class ProfileField(NamedTuple):
    """A searched field. Documents in `lang` are written to it, and it is copied to `copies`."""

    name: str
    sides: Sides
    boost: int
    lang: str | None = None
    copies: Sequence[str] = ()

    @property
    def expands(self) -> bool:
        return self.sides["index"] != self.sides["query"]


class Profile(NamedTuple):
    """`other_copies` are the fields that `OTHER_FIELD` is copied to."""

    fields: list[ProfileField]
    other_copies: list[str]

    def target_keys(self) -> dict[str, Any]:
        """Returns the keys of a target that are the same on every engine."""
        by_language = {field.lang: {"document": {field.name: "{text}"}} for field in self.fields if field.lang}
        return {
            "field": [f"{field.name}^{field.boost}" for field in self.fields],
            "document": {OTHER_FIELD: "{text}"},
            "parity": {field.name: "index-expands" for field in self.fields if field.expands},
            "reason": "only documents get compound parts, words without their clitics and unigrams",
            "languages": with_varieties(by_language),
        }


def recommended_profile(listed: Sequence[str], user_words: WordLists) -> Profile:
    compounds = compounds_by_language(listed, user_words)
    # Each field costs a query clauses, so a language with only a casing of its own gets one when it is listed.
    turkic = [lang for lang in TURKIC if lang in ENDINGS or language_for(lang) in map(language_for, listed)]
    languages = served(listed, [*LANGUAGES_WITH_RULES, *turkic, *compounds])

    def field(name: str, parts: list[FilterGroup], boost: int, splitter: Step = STANDARD_TOKENIZER) -> ProfileField:
        return ProfileField(name, chained(name, for_languages(parts, listed), splitter), boost)

    fields = [field("folded", folded_groups(), FOLDED_BOOST), field("exact", _exact_groups(ALL), EXACT_BOOST)]
    if set(languages) & set(TURKIC):
        fields.append(field("exact_turkic", _exact_groups("tr"), EXACT_BOOST))
    shared = ["folded"]
    if any(language_for(tag).code not in (*UNSPACED_LANGUAGES, "ko") for tag in listed):
        fields.append(field("ngrams", _ngram_groups(), NGRAM_BOOST, _NGRAM_TOKENIZER))
        shared.append("ngrams")
    for lang in languages:
        parts = language_groups(lang, compounds.get(lang))
        if len(languages) > _MANY_FIELDS and lang in SCRIPT_OF:
            parts.append(groups.queries_in(SCRIPT_OF[lang]))
        copies = [*shared, "exact_turkic" if lang in TURKIC else "exact"]
        made = field(f"text_{lang}", parts, STEM_BOOST, language_tokenizer(lang))
        fields.append(made._replace(lang=lang, copies=copies))
    return Profile(fields, [*shared, "exact"])


def chained(name: str, parts: Sequence[FilterGroup], splitter: Step) -> Sides:
    """Returns both sides of a field that has these groups, in this order."""
    groups.record_dictionaries(parts)
    char_filters = [step for group in parts for step in group.char_filters]
    index = Chain(char_filters, splitter, [step for group in parts for step in group.filters], name)
    query = Chain(
        char_filters + [step for group in parts for step in group.query_char_filters],
        splitter,
        [step for group in parts for step in group.filters_of(is_query=True)],
        f"{name}_search",
    )
    return {"index": index, "query": index if query == index else query}


def language_tokenizer(lang: str) -> Step:
    if lang in CLUSTERS:
        return groups.cluster_tokenizer(lang)
    return tokenizer("thai") if lang == "th" else WORDS_TOKENIZER


def common_groups(lang: str) -> list[FilterGroup]:
    """Returns what every field starts with: one spelling for each letter, with no loss of meaning."""
    spelling = [groups.invisible_characters(), groups.apostrophe_forms(), groups.width(), groups.normal_form()]
    return [*spelling, groups.marks(), groups.casing(lang), groups.digits()]


def folded_groups() -> list[FilterGroup]:
    folds = [groups.apostrophes(), groups.greek_accents(), groups.arabic_letters(), groups.folding()]
    return [*common_groups(ALL), *folds, groups.cjk_bigrams(), groups.clitics()]


def _exact_groups(lang: str) -> list[FilterGroup]:
    return [*common_groups(lang), groups.cjk_bigrams(unigrams=False)]


def _ngram_groups() -> list[FilterGroup]:
    starts = FilterGroup("word-starts", [groups.rewriting("word_starts", _WORD, f"{_WORD_START}$0")])
    return [*common_groups(ALL), starts, groups.greek_accents(), groups.arabic_letters(), groups.folding()]


def language_groups(lang: str, words: Compounds | None) -> list[FilterGroup]:
    """Returns the groups of a language's field. Stemmers and word lists need the accents, so folding is late."""
    before = {
        "ar": [groups.arabic_letters(), groups.clitics(), groups.arabic_endings()],
        "el": [groups.greek_accents()],
        "fa": [groups.arabic_letters()],
        "he": [groups.clitics()],
        "ur": [groups.arabic_letters()],
    }
    variants = [groups.spelling_variants(lang)] if lang in SPELLING_FILTERS else []
    early, late = (variants, []) if lang in _STEMS_NORMALISED_WORDS else ([], variants)
    if words and words.whole:
        words = words._replace(whole=[*words.whole, *derived_words(lang)])
    if words and lang == "de":
        words = Compounds(*(sorted(set(map(german_normalization, listed))) for listed in words))
    parts = [
        *common_groups(lang),
        *([groups.letter_variants(lang)] if lang in LETTER_TABLES else []),
        groups.apostrophes(),
        *before.get(lang, early),
        *([groups.compounds(lang, words)] if words else []),
        *([groups.cluster_unigrams(lang)] if lang in CLUSTERS else []),
        *([groups.stemming(lang)] if lang in ENGINE_STEMMERS else []),
        *late,
        groups.folding(),
        *([groups.stemming(lang)] if lang in LIGHT_STEMMERS else []),
        *([groups.hebrew_spellings()] if lang == "he" else []),
    ]
    if any(group.query_filters is not None for group in parts) and lang not in CLUSTERS:
        parts.append(groups.each_term_once())
    return for_languages(parts, [lang])


def german_normalization(word: str) -> str:
    """Returns a listed word as it leaves Lucene's filter of this name, which runs before compounds are split."""
    word = re.sub("([ao])e|(?<![aeiouyqäöü])(u)e", lambda found: found[1] or found[2], word)
    return word.translate({ord("ä"): "a", ord("ö"): "o", ord("ü"): "u", ord("ß"): "ss"})
