"""One searched field with its fixes.

What loses no meaning goes into a copy of the field's own analyzer. What merges words, or holds for only some of the
languages that share the field, goes into a sub-field, so whatever the field found before it still finds.
"""

from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from conformance.engines.opensearch import filters as steps
from conformance.engines.opensearch.filters import FilterGroup
from conformance.engines.opensearch.fix_analyzers import AnalysisSettings
from conformance.engines.opensearch.profile import EXACT_BOOST, common_steps, folded_steps, language_steps
from conformance.fix.fixer import Changes, chosen, language_among
from conformance.languages.spelling import TURKIC
from conformance.model.languages import ALL
from conformance.reference.compound_lists import Compounds

SPELLING = ("invisible-characters", "apostrophe-forms", "width", "normal-form", "marks", "casing", "digits")
_FOLDS = {"apostrophes", "greek-accents", "arabic-letters", "folding", "clitics"}
_COMPOUNDS = {"compounds", "cautious-compounds"}
_BY_LANGUAGE = {"spelling-variants", "stemming", "thai-words", *_COMPOUNDS}


class SubField(NamedTuple):
    name: str
    sides: dict[str, str]
    weight: float = 1


class FieldFixes:
    """`tags` are the languages whose text is written to the field."""

    def __init__(
        self, analysis: AnalysisSettings, sides: dict[str, str], tags: Collection[str], changes: Changes
    ) -> None:
        self._analysis = analysis
        self._sides = dict(sides)
        self._by_tag = {tag: chosen(changes, {tag}) for tag in tags}
        self._chosen = chosen(changes, tags)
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
        bigrams = "cjk-bigrams" in self._chosen
        needs_exact = "exact-field" in self._chosen or bool(self._spelling and not self._is_open)
        if needs_exact and not self._all_turkic:
            yield self._sub_field("exact", common_steps(ALL), set(), EXACT_BOOST)
        if (needs_exact and self._all_turkic) or (self._turkic_casing and not self._all_turkic):
            # The field itself, `exact` and each other language's sub-field take KIR for kir, and their scores add up.
            against = 1 + EXACT_BOOST * needs_exact + len(by_language.keys() - TURKIC)
            weight = EXACT_BOOST + against * ("turkic-ranking" in self._chosen)
            yield self._sub_field("exact_turkic", common_steps("tr"), set(), weight)
        if self._chosen & _FOLDS or (bigrams and not self.bigrams_in_place):
            yield self._sub_field("folded", folded_steps(), self._chosen)
        for lang, own in sorted(by_language.items()):
            words = words_of(lang) if own & _COMPOUNDS else None
            chain = language_steps(lang, words, cautious="compounds" not in own)
            # A word list is spelt as the variants' filter leaves a word, and a stemmer needs its script's letters.
            own |= {"compounds", "spelling-variants"} if words else set()
            own |= {"arabic-letters", "arabic-endings", "greek-accents"} if "stemming" in own else set()
            yield self._sub_field(lang, chain, own)

    def _sub_field(self, name: str, chain: list[FilterGroup], wanted: set[str], weight: float = 1) -> SubField:
        chain = [step for step in chain if step.name in {"casing", *self._spelling, *wanted}]
        # The standard tokenizer would match single Chinese letters in any order, unless they form bigrams.
        tokenizer = "standard" if any(step.name == "cjk-bigrams" for step in chain) else None
        tokenizer = "thai" if name == "th" else tokenizer
        return SubField(name, self._analysis.new(name, chain, self._sides["analyzer"], tokenizer), weight)
