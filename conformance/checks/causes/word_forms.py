"""The causes that are two forms of one word, or one stem for two words."""

from difflib import SequenceMatcher
from itertools import islice, product, starmap
from typing import TYPE_CHECKING

from conformance.checks.causes import stage_kinds as kinds
from conformance.checks.causes.cause import Cause, Example, Family, UsualStep
from conformance.checks.diagnosis import morphology
from conformance.checks.diagnosis.characters import is_unspaced
from conformance.checks.diagnosis.failure import Failure
from conformance.checks.diagnosis.folds import WINDOW, shared_start, skeleton
from conformance.checks.diagnosis.sides import Side
from conformance.model.remedy import Remedy
from conformance.model.result import Check

if TYPE_CHECKING:  # They are built on the catalogue.
    from conformance.checks.diagnosis.false_hits import FalseHit
    from conformance.checks.diagnosis.word_pairs import WordsCompared

_SHORTEST_WITH_TYPO, _SHORTEST_WITH_TWO_TYPOS = 4, 8
_ACCENTED_ENDINGS = "ca|cs|el|es|fi|fr|gl|hu|it|lt|lv|pl|pt|ro|sk|tr"
_PROTECT = "Protect the word from it, or use a lighter stemmer, and weigh an unstemmed field higher."
_OVERRIDE_NOT_STEMMED = Remedy(
    "{stage} stems the word that {other} gives as a stem. List that word on the rule's left too, as in "
    "`mice, mouse => mouse`.",
    blamed=kinds.STEMMER,
    after=kinds.OVERRIDE,
)


def has_other_clitics(words: "WordsCompared") -> bool:
    """Tells whether the two are one word with different clitics, and not two spellings of it."""
    return not words.is_spelt_out and morphology.shares_stem(words)


CLITIC_ATTACHED = Cause(
    name="clitic-attached",
    meaning="An attached article, preposition, particle or suffix stays in the word's term.",
    inside=lambda words: morphology.shares_stem(words) or morphology.starts_after_clitic(words),
    related=has_other_clitics,
    examples=[Example("he", "ובעיר", "עיר"), Example("it", "dell'acqua", "acqua"), Example("ko", "공원에서", "공원")],
    remedy="Also index the word without its clitics (`parity: index-expands`).",
    usual_step=UsualStep(
        kind="elision|apostrophe|pattern_?capture",
        if_not_enough="{stage} does not remove this clitic. Add it to that step's list, in each case and with each "
        "apostrophe.",
        on_both_sides=False,
    ),
    stage_remedies=[
        Remedy(
            "{stage} comes before lowercasing, and misses a capital. Lowercase first.",
            has="elision",
            before=kinds.LOWERCASE,
            texts=r"(?-i:[A-Z])\w{0,5}['’]",
        ),
    ],
    fixes=[
        "plugin-words",
        "apostrophes",
        "clitics",
        "stemming",
        "exact-and-folded",
        "lowercase-first",
        "elision",
        "attached-words",
        "prefixes",
        "articles",
        "language-filters",
        "language-stemmer",
    ],
)


def _has_both_halves(failure: Failure, bare: str) -> bool:
    """Tells whether the query's run is two words that the document has in different places."""
    letters = failure.document.run_together
    return is_unspaced(bare) and any(bare[:at] in letters and bare[at:] in letters for at in range(2, len(bare) - 1))


def _is_inside_run_without_terms(failure: Failure) -> bool:
    """Tells whether the document gave no terms, and a word of the query is a part of one of its runs."""
    if not (failure.has_empty_side and failure.query.terms):
        return False
    runs = [bare for bare in failure.document.words.values() if is_unspaced(bare)]
    return any(bare in run and bare != run for bare in failure.words.values() for run in runs)


RUN_NOT_SEGMENTED = Cause(
    name="run-not-segmented",
    meaning="Text without spaces is not split at word boundaries.",
    in_texts=_is_inside_run_without_terms,
    same=lambda words: words.is_spelt_alike and words.is_unfinished and is_unspaced(skeleton(words.other)),
    inside=lambda words: is_unspaced(words.other_bare),
    unmatched=_has_both_halves,
    examples=[Example("zh", "上海地铁", "地铁")],
    remedy="Index single characters and bigrams, and query by bigrams (`parity: index-expands`).",
    usual_step=UsualStep(
        kind="bigram|kuromoji|nori|smartcn|tokenizer (?:thai|icu)|(?:thai|icu|japanese|korean)_?tokenizer",
        if_not_enough="{stage} does not cut the run at this word. Search a further field that indexes n-grams of one "
        "and two characters, or add the word to the tokenizer's dictionary.",
        on_both_sides=False,
    ),
    fixes=[
        "cjk-bigrams",
        "plugin-words",
        "syllable-pairs",
        "keyword-words",
        "thai-words",
        "exact-and-folded",
        "icu-words",
        "letter-pairs",
        "named-language",
    ],
)


def _has_other_form(failure: Failure) -> bool:
    """Tells whether the document has a missing word in a form that differs by more than a short ending."""
    if failure.is_prefix_in_document:
        return False
    language, others = failure.language, failure.document_words
    for bare, other in product(failure.unmatched, others):
        if morphology.is_changed_stem(bare, other, language) or morphology.share_regular_stem(bare, other, language):
            return True
    hosts = (morphology.after_elision(word, language) for word in failure.lost or failure.words)
    pairs = product((host for host in hosts if host and host not in others), others)
    return any(morphology.differ_in_ending(host, other, language) for host, other in pairs)


def _is_other_form(words: "WordsCompared") -> bool:
    if words.is_spelt_out:
        return False
    return morphology.is_inflection(words) or morphology.is_conjugation(words.bare, words.other_bare)


STEMMING = Cause(
    name="stemming",
    meaning="Forms of one word get different terms.",
    inside=morphology.is_inflection,
    related=_is_other_form,
    last_resort=_has_other_form,
    examples=[Example("de", "Tischen", "Tisch"), Example("en", "wolves", "wolf"), Example("es", "voces", "voz")],
    remedy="Use the language's stemmer on both sides, and search an unstemmed field too.",
    usual_step=UsualStep(
        kind=kinds.STEMMER,
        if_not_enough="{stage} gives these forms different stems. If it is another language's, replace it. If not, "
        "list the forms as stemmer overrides or synonyms, or use a dictionary lemmatizer.",
    ),
    stage_remedies=[
        _OVERRIDE_NOT_STEMMED,
        Remedy(
            "{stage} cuts words by rule of thumb, so forms of one word differ. Replace it with a stemmer or "
            "lemmatizer of the language.",
            has=f"^(?!char_filter).*(?:{kinds.CUTTING})",
            lacks=kinds.STEMMER,
        ),
        Remedy(
            "{stage} is for English. Use this language's own stemmer or lemmatizer in its place.",
            has=f"^(?=.*(?:{kinds.STEMMER})).*(?:english|porter|kstem)",
            lang="(?!en$).*",
        ),
        Remedy(
            "{other} takes the accents off before {stage}, which knows endings by them. Stem first, or search "
            "text that is stemmed with its accents too.",
            has=kinds.STEMMER,
            after=kinds.FOLDING,
            lang=_ACCENTED_ENDINGS,
        ),
    ],
    fixes=[
        "plugin-words",
        "stemming",
        "language-rules",
        "exact-and-folded",
        "lowercase-first",
        "fold-after-stemming",
        "own-stemmer",
        "unstemmed-too",
        "fuller-stemmer",
        "light-stems",
        "language-stemmer",
    ],
)


def shares_stem_with_other_word(hit: "FalseHit") -> bool:
    """Tells whether the word's term is also the one term of a word of the text that starts alike."""
    for other, other_bare in hit.others.items():
        shared = shared_start(hit.bare, other_bare)
        is_stem = any(shared >= len(term) - 1 and shared > 1 for term in hit.terms)
        # A decompounder keeps the word, or its other parts, beside a part. A stemmer keeps the stem alone.
        if is_stem and len(hit.found.terms_of(other)) == 1:
            return True
    return False


def _meets_by_stem(hit: "FalseHit") -> bool:
    if hit.cut or not hit.is_legible or is_unspaced(hit.bare) or len(hit.terms) > 1:
        return False
    if not hit.alike and any(hit.bare.startswith(term) and hit.bare != term for term in hit.terms):
        return True
    is_whole_prefix = hit.check.mode == "prefix" and hit.bare in hit.terms
    return not is_whole_prefix and shares_stem_with_other_word(hit)


OVER_STEMMING = Cause(
    name="over-stemming",
    meaning="Different words are cut to one stem.",
    false_hit=_meets_by_stem,
    examples=[Example("en", "university", "universe", "univers", "univers", check="precision")],
    remedy="Use a lighter stemmer or protect the word, and boost an unstemmed field.",
    stage_remedies=[
        Remedy("{stage} cuts different words to one term. Keep more of each word, or remove it.", blamed=kinds.CUTTING),
        Remedy(f"{{stage}} gives different words one stem. {_PROTECT}", has=kinds.STEMMER),
    ],
    fixes=["no-limits", "own-stemmer", "lighter-stemmer", "plural-stemmer", "no-stemmer"],
)


def _starts_a_word(failure: Failure) -> bool:
    """Tells whether each prefix that missed is the start of a word of the document."""
    return failure.is_prefix_in_document and all(
        any(other.startswith(bare) for other in failure.document_words) for bare in failure.lost.values()
    )


def _is_typed_past_stem(words: "WordsCompared") -> bool:
    """Tells whether the query starts a word that is not stored whole."""
    is_shortened = words.is_legible and skeleton(words.other) not in words.document.skeletons
    return is_shortened and words.is_spelt_alike and words.is_unfinished


PREFIX_PAST_STEM = Cause(
    name="prefix-past-stem",
    meaning="A half-typed word is not a prefix of the indexed stem.",
    same=_is_typed_past_stem,
    last_resort=_starts_a_word,
    examples=[Example("en", "installation", "installat", stored="instal", mode="prefix")],
    remedy="Index the unstemmed word too, and leave the prefix unstemmed.",
    stage_remedies=[
        Remedy(
            "{stage} changes the word, so what is typed is no prefix of its term. Search prefixes in an unstemmed "
            "field.",
            has=f"{kinds.STEMMER}|{kinds.OVERRIDE}|truncate",
        ),
    ],
    fixes=["unstemmed-too"],
)


def _stores_typed_stem(check: Check) -> bool:
    """Tells whether an override gave the document's word its stem, and that stem does not find it."""
    is_stored = any(check.query in terms for terms in (check.index_terms or {}).values())
    return check.rule == "stem" and check.query != check.document and is_stored


def _stems_a_replacement(failure: Failure) -> bool:
    if failure.is_prefix_in_document or not failure.missing:
        return False
    return _stems_a_term_of(failure.query, failure.document) or _stems_a_term_of(failure.document, failure.query)


def _stems_a_term_of(text: Side, other: Side) -> bool:
    """Tells whether the text has a word, and stems it, that the other side made of a different word."""
    return any(
        bare in other.skeletons
        and bare not in other.run_together
        and bare not in text.skeletons
        and text.terms_of(word)
        for word, bare in islice(text.words.items(), WINDOW)
    )


STEM_MISMATCH = Cause(
    name="stem-mismatch",
    meaning="A rule's replacement is not stemmed, but the same word is stemmed elsewhere.",
    rule=_stores_typed_stem,
    last_resort=_stems_a_replacement,
    examples=[Example("en", "mice", "mouse", "mouse", "mous")],
    remedy="Override the replacement too, as in `mice, mouse => mouse`, or replace before stemming.",
    stage_remedies=[_OVERRIDE_NOT_STEMMED],
)


def is_typo(typed: str, written: str) -> bool:
    """Tells whether one slip parts the two skeletons, or two in a long word. Two swapped letters are one slip."""
    if min(len(typed), len(written)) < _SHORTEST_WITH_TYPO or is_unspaced(typed):
        return False
    start = shared_start(typed, written)
    end = shared_start(typed[start:][::-1], written[start:][::-1])
    first, second = typed[start : len(typed) - end], written[start : len(written) - end]
    if max(len(first), len(second)) == 1 or (len(first) == 2 and first == second[::-1]):
        return True
    matched = sum(block.size for block in SequenceMatcher(None, typed, written).get_matching_blocks())
    return len(typed) >= _SHORTEST_WITH_TWO_TYPOS and 0 < max(len(typed), len(written)) - matched <= 2


TYPO_NOT_FORGIVEN = Cause(
    name="typo-not-forgiven",
    meaning="The query's word is misspelt by a letter or two, and the search does not forgive that.",
    last_resort=lambda failure: any(starmap(is_typo, product(failure.unmatched, failure.document_words))),
    examples=[Example("en", "garden", "graden")],
    remedy="Allow a typo in longer words, in a clause that scores less than the exact one.",
    fixes=["typos"],
)

# Only an experiment shows it, and only where the engine shows its terms.
LITERAL_WORD = Cause(
    name="literal-word",
    meaning="The terms match, but the query also needs its word in the very form that was typed.",
    remedy="Let the terms decide the hit. Use quotes, or a condition on the text itself, only to rank.",
    fixes=["any-word"],
)

FAMILY = Family(
    "Word forms",
    [
        CLITIC_ATTACHED,
        RUN_NOT_SEGMENTED,
        STEMMING,
        OVER_STEMMING,
        PREFIX_PAST_STEM,
        STEM_MISMATCH,
        TYPO_NOT_FORGIVEN,
        LITERAL_WORD,
    ],
)
