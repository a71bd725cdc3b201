"""The record of one language: everything that this package knows of it, as plain data."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple
from unicodedata import combining, normalize

from conformance.languages.compound_rules import CompoundRules


def words(text: str) -> tuple[str, ...]:
    """Returns a list that is written with spaces between its entries."""
    return tuple(text.split())


class Variety(NamedTuple):
    """A language that takes another's rules, as Nynorsk takes Bokmål's. Its code still selects cases of its own."""

    code: str
    other_codes: tuple[str, ...] = ()
    dictionary: str | None = None


class Stemmer(NamedTuple):
    """A Snowball algorithm or, where `snowball` is None, the steps of a light stemmer."""

    snowball: str | None
    steps: tuple[str, ...]
    shortest: int


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Language:
    """One language's rules. The defaults are neutral: they are what an unknown language gets.

    Endings are in folded spelling, and `or>a` is an ending and what takes its place. Word lists are model-labelled.
    """

    code: str
    name: str = ""
    other_codes: tuple[str, ...] = ()
    """Three-letter and withdrawn codes."""
    varieties: tuple[Variety, ...] = ()
    named_by: tuple[str, ...] = ()
    """The words that point to it in a field's name. Only if there are any does its code point to it too."""

    # Writing
    script: str | None = None
    """The Unicode name of its script, if it has just one."""
    borrows_arabic_script: bool = False
    """It may be written in Arabic letters, and Arabic's clitic rules would be wrong for it."""
    is_unspaced: bool = False
    cluster: str | None = None
    """A pattern for one written unit, where words are searched by pairs of those."""
    has_wide_forms: bool = False
    """Its keyboards also type full-width and half-width forms."""
    optional_vowel: tuple[str, str] | None = None
    """A class of its letters, and a vowel sign that writers may put on one or leave out."""

    # Casing and spelling
    has_dotless_i: bool = False
    """I is the capital of ı, and İ of i."""
    capitalises_nouns: bool = False
    spelt_out: Mapping[str, str] | None = None
    """How its letters are typed on a keyboard that lacks them, if not as in `spelling.SPELT_OUT`."""
    often_spelt_out: str = ""
    """The capitals of the letters that people commonly type as two."""
    digraphs: str | None = None
    """A pattern for the second letter of a pair that may stand for one letter."""
    keyboard_letters: Mapping[str, str] = field(default_factory=dict)
    """What its letters become on the keyboard of a larger language in the same script."""

    # Affixes
    elided: str | None = None
    """A pattern for the words that stand before an apostrophe."""
    apostrophe_suffix: str | None = None
    """A pattern for the suffixes that an apostrophe sets off from a name."""
    endings: tuple[str, ...] = ()
    """Endings that a stemmer misses, or that come off before a look-up in a list."""
    ending_pattern: str | None = None
    """Matches any ending. It recognises two forms of one word, and is too loose to cut by."""
    irregular_plurals: tuple[tuple[str, str], ...] = ()
    """Patterns and their replacements. Where they are listed, no other change of a stem counts as inflection."""
    stem_changes: tuple[tuple[str, str], ...] = ()
    """Regular changes of a stem, as patterns for a whole folded word and what each rewrites it to.

    Two words that can be rewritten to one string are forms of one word. They only name causes.
    """
    inflects_at_start: bool = False

    # Stemming
    snowball: str | None = None
    """The name of the Snowball algorithm that suits it."""
    snowball_in_profiles: bool = True
    light_stems: tuple[str, ...] = ()
    """A light stemmer that is preferred to Snowball, as steps from the end of the word inwards.

    Each step takes off its longest ending that leaves a long enough stem.
    """
    fallback_stems: tuple[str, ...] = ()
    """Such steps for a generated profile whose engine has no Snowball for it."""
    case_endings: tuple[str, ...] = ()
    """Such steps for a word of which Snowball would leave too little."""
    shortest_stem: int = 3
    """A shorter stem unites too many words, but some languages have many roots of two letters."""
    accented_suffixes: tuple[tuple[str, str], ...] = ()
    """Patterns and replacements that give a folded word back the accents that Snowball's rules depend on."""
    stems_twice: bool = False
    """A form's stem may be the bare word, whose stem is shorter still: ankarada, ankara, ankar."""
    dictionary: str | None = None
    """The simplemma dictionary that gives a form's lemma. Arabic and Hebrew need more than a look-up, and name none."""
    indexes_lemmas: Literal["never", "in-reference", "always"] = "never"
    """Whether lemmas are stored beside stems, which miss the forms that change inside: mice, mouse."""
    infinitive_endings: tuple[str, ...] = ()
    """What makes the form that people search for, where the dictionary gives a verb's bare root: gel, gelmek."""

    # Words
    function_words: tuple[str, ...] = ()
    """Articles, pronouns, prepositions, conjunctions, auxiliaries and particles: enough to judge a stop list by.

    They decide which cases a stop list gives, so a change here changes the verdicts of pinned gates.
    """
    question_words: tuple[str, ...] = ()
    """Further words that a question is likely to share with any text. These never judge a stop list."""
    common_nouns: tuple[str, ...] = ()
    """Nouns that a stop list must spare: other languages' stop words, and nouns that long lists take in.

    A noun that is also a function word, such as French `or`, is left out: dropping it is a policy.
    """

    # Compounds
    forms_compounds: bool = False
    compounds: CompoundRules | None = None
    """The rules that a decompounder needs, if they are known."""

    def __repr__(self) -> str:
        return f"<Language {self.code}>"

    @cached_property
    def known_stop_words(self) -> frozenset[str]:
        """Returns the function words, also without accents, as a list behind a folding filter has them."""
        written = " ".join(self.function_words)
        bare = "".join(letter for letter in normalize("NFD", written) if not combining(letter))
        return frozenset(f"{written} {bare}".split())

    @cached_property
    def words_without_topic(self) -> frozenset[str]:
        """Returns the words whose match says nothing of a text's topic, in lower case."""
        return self.known_stop_words.union(self.question_words)

    def lower(self, text: str) -> str:
        """Returns the text in lower case, by the language's rule for I."""
        if self.has_dotless_i:
            text = text.replace("I", "ı")
        return text.replace("İ", "i").lower()

    def upper(self, text: str) -> str:
        """Returns the text in upper case, by the language's rule for i."""
        if self.has_dotless_i:
            text = text.replace("i", "İ")
        return text.upper()

    def stemmer(self, algorithms: Collection[str] | None = None) -> Stemmer | None:
        """Returns how a generated profile stems, given its engine's Snowball algorithms. None stands for them all."""
        wants_snowball = self.snowball and self.snowball_in_profiles and not self.light_stems
        if wants_snowball and (algorithms is None or self.snowball in algorithms):
            return Stemmer(self.snowball, (), self.shortest_stem)
        steps = self.light_stems or self.fallback_stems
        return Stemmer(None, steps, self.shortest_stem) if steps else None
