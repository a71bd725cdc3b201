"""One searched field with its fixes.

What loses no meaning goes into a copy of the field's own analyzer. What merges words, or holds for only some of the
languages that share the field, goes into a sub-field, so whatever the field found before it still finds.
"""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from conformance.engines.opensearch import filters as steps
from conformance.engines.opensearch.filters import FilterGroup
from conformance.engines.opensearch.fix_analyzers import AnalysisSettings
from conformance.engines.opensearch.fix_compounds import splitting_steps
from conformance.engines.opensearch.fix_edits import edited
from conformance.engines.opensearch.fix_plugins import LANGUAGE_PLUGINS, icu_filters
from conformance.engines.opensearch.profile import (
    EXACT_BOOST,
    FOLDED_BOOST,
    STEM_BOOST,
    common_steps,
    folded_steps,
    language_steps,
)
from conformance.languages import language_for
from conformance.languages.tables import CLUSTERS, TURKIC
from conformance.languages.tags import ALL
from conformance.plugin.fixer import Changes, chosen, language_among
from conformance.reference.compound_lists import Compounds

SPELLING = ("invisible-characters", "apostrophe-forms", "width", "normal-form", "marks", "casing", "digits")
_FOLDS = {"apostrophes", "greek-accents", "arabic-letters", "folding", "clitics"}
_BY_LANGUAGE = {"spelling-variants", "stemming", "thai-words", "syllable-pairs", "compounds"}
# Beside the user's own field, whose weight is 1. Stems lead, and the exact spelling only breaks ties.
EXACT_WEIGHT, FOLDED_WEIGHT, STEMS_WEIGHT = EXACT_BOOST / STEM_BOOST, FOLDED_BOOST / STEM_BOOST, 3


class SubField(NamedTuple):
    name: str
    sides: dict[str, str]
    weight: float = 1


def only_language(tags: Collection[str]) -> str | None:
    languages = {language_for(tag).code for tag in tags if tag != ALL}
    return languages.pop() if len(languages) == 1 else None


class FieldFixes:
    """`tags` are the languages whose text is written to the field."""

    def __init__(
        self, analysis: AnalysisSettings, sides: dict[str, str], tags: Collection[str], changes: Changes
    ) -> None:
        self._analysis = analysis
        self._by_tag = {tag: chosen(changes, {tag}) for tag in tags}
        self._chosen = chosen(changes, tags)
        self._sides = dict(sides := edited(analysis, sides, self._chosen, only_language(tags)))
        turkic = [tag for tag in tags if language_among(tag, TURKIC)]
        self._is_open = all(map(analysis.chain, sides.values()))
        self._all_turkic = len(turkic) == len(tags)
        self._turkic_casing = any("casing" in self._by_tag[tag] for tag in turkic)
        wanted = self._chosen & set(SPELLING)
        if not self._all_turkic and not any("casing" in self._by_tag[tag] for tag in tags if tag not in turkic):
            wanted.discard("casing")
        self._spelling = wanted
        self.bigrams_in_place = "cjk-bigrams" in self._chosen and all(map(analysis.can_make_bigrams, sides.values()))
        if "same-analysis" in self._chosen:
            self._sides["search_analyzer"] = analysis.like_the_index_side(sides["analyzer"], sides["search_analyzer"])

    def sides(self) -> dict[str, str]:
        return {key: self.mended(name, is_search=key != "analyzer") for key, name in self._sides.items()}

    def mended(self, analyzer: str, *, is_search: bool = True) -> str:
        added = [step for step in common_steps("tr" if self._all_turkic else ALL) if step.name in self._spelling]
        added += [steps.cjk_bigrams()] * self.bigrams_in_place
        return self._analysis.mended(analyzer, added if self._is_open else [], is_search=is_search)

    def sub_fields(self, words_of: Callable[[str], Compounds], languages: Collection[str]) -> Iterator[SubField]:
        """`languages` are those that have rules of their own."""
        by_language: dict[str, set[str]] = {}
        for tag, own in self._by_tag.items():
            if own & _BY_LANGUAGE and (lang := language_among(tag, languages)):
                by_language.setdefault(lang, set()).update(own - {"cjk-bigrams"})
        own_stems = self._analysis.stems(self._sides["analyzer"])
        stems_weight = FOLDED_WEIGHT if own_stems else STEMS_WEIGHT
        bigrams = "cjk-bigrams" in self._chosen
        needs_exact = "exact-field" in self._chosen or bool(self._spelling and not self._is_open)
        if needs_exact and not self._all_turkic:
            yield self._sub_field("exact", common_steps(ALL), set(), EXACT_WEIGHT)
        if (needs_exact and self._all_turkic) or (self._turkic_casing and not self._all_turkic):
            # The field itself, `exact` and each other language's sub-field take KIR for kir, and their scores add up.
            against = 1 + EXACT_WEIGHT * needs_exact + stems_weight * len(by_language.keys() - TURKIC)
            weight = EXACT_WEIGHT + against * ("turkic-ranking" in self._chosen)
            yield self._sub_field("exact_turkic", common_steps("tr"), set(), weight)
        if self._chosen & _FOLDS or (bigrams and not self.bigrams_in_place):
            # Where it finds the words that the user's field cannot, it leads.
            leads = not own_stems and ("clitics" in self._chosen or (bigrams and not self.bigrams_in_place))
            yield self._sub_field("folded", folded_steps(), self._chosen, 1 if leads else FOLDED_WEIGHT)
        if "icu-folding" in self._chosen:
            chain = [FilterGroup("icu-folding", filters=icu_filters(self._analysis.scripts)), steps.cjk_bigrams()]
            yield self._sub_field("icu", chain, {"icu-folding", "cjk-bigrams"}, FOLDED_WEIGHT)
        with_plugins = (tag for tag, own in self._by_tag.items() if "plugin-words" in own)
        for name in sorted({LANGUAGE_PLUGINS[language_for(tag).code] for tag in with_plugins}):
            yield SubField(name, {"analyzer": name, "search_analyzer": name})
        for lang, own in sorted(by_language.items()):
            words = words_of(lang) if "compounds" in own else None
            chain = splitting_steps(lang, words) if words else language_steps(lang, None)
            # A word list is spelt as the variants' filter leaves a word, and a stemmer needs its script's letters.
            own |= {"spelling-variants"} if words or lang in CLUSTERS else set()
            own |= {"arabic-letters", "arabic-endings", "greek-accents"} if "stemming" in own else set()
            weight = 1 if lang in {"th", *CLUSTERS} else stems_weight if "stemming" in own else FOLDED_WEIGHT
            yield self._sub_field(lang, chain, {*own, "each-term-once", "cluster-unigrams"}, weight)

    def _sub_field(self, name: str, chain: list[FilterGroup], wanted: set[str], weight: float = 1) -> SubField:
        chain = [step for step in chain if step.name in {"casing", *self._spelling, *wanted}]
        # The standard tokenizer would match single Chinese letters in any order, unless they form bigrams.
        tokenizer = "standard" if any(step.name == "cjk-bigrams" for step in chain) else None
        tokenizer = "thai" if name == "th" else tokenizer
        if name in CLUSTERS:
            tokenizer = self._analysis.added("tokenizer", f"{name}_bigrams", steps.cluster_tokenizer(name))
        return SubField(name, self._analysis.new(name, chain, self._sides["analyzer"], tokenizer), weight)
