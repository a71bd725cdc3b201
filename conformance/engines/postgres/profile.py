"""The SQL of the `recommended` profile: its named steps, and the word lists that its decompounder reads."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html.entities import name2codepoint

from conformance import WordLists, builtin_profiles
from conformance.engines.postgres.sql_lexer import literal
from conformance.languages import (
    ALL,
    LANGUAGES,
    Stemmer,
    best_match,
    fold_letters,
    language_for,
    languages_among,
    primary_language,
    render,
    with_varieties,
)
from conformance.reference import derived_words, dictionary_compounds, hebrew_words

# In the order in which they apply. Those up to `compounds` go from text to text, and need only `language`.
STEPS = (
    "language",
    "markup",
    "invisible",
    "normal-form",
    "casing",
    "marks",
    "folding",
    "bigrams",
    "clitics",
    "compounds",
    "stemming",
    "fitting",
    "search",
)
# PostgreSQL refuses a tsvector of 1,048,576 bytes. Its text is the longer, but for a few bytes in the first words.
VECTOR_BYTES = 1_048_000
# The Snowball stemmers of PostgreSQL 14.
_STEMMERS = (
    "armenian", "basque", "catalan", "danish", "dutch", "english", "finnish", "french", "german", "greek", "hindi",
    "hungarian", "indonesian", "irish", "italian", "lithuanian", "nepali", "norwegian", "portuguese", "romanian",
    "russian", "serbian", "spanish", "swedish", "tamil", "turkish",
)  # fmt: skip
_PART, _WHOLE_PART, _NEITHER = range(3)
_SHORTEST_LISTED_COMPOUND = 7
_END = 4
_LONGEST_PART = 62  # A bigint has a bit for each length.


def generate(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return {"search.sql": "\n".join(step_sql(step, languages, words) for step in ("header", *STEPS))}


def step_sql(step: str, languages: Sequence[str] = (), words: WordLists | None = None) -> str:
    """The statements that create one step's functions. Only the word lists depend on the languages."""
    template = builtin_profiles("postgres") / "recommended/steps" / f"{step}.sql.jinja"
    stemmers = with_varieties(
        {language.code: found for language in languages_among([ALL]) if (found := language.stemmer(_STEMMERS))}
    )
    has_hebrew = step == "clitics" and language_for("he") in languages_among(languages)
    return render(
        template,
        letter_entities={name: code for name, code in sorted(name2codepoint.items()) if chr(code).isalpha()},
        vector_bytes=VECTOR_BYTES,
        stemmers=stemmers,
        light_stemmers={lang: list(_light_rules(one)) for lang, one in stemmers.items() if one.steps},
        compounds=_lists(languages, words or {}) if step == "compounds" else {},
        # As `search_fold` spells them, with no letter doubled.
        hebrew_words=sorted({re.sub(r"([וי])\1", r"\1", word) for word in hebrew_words()}) if has_hebrew else [],
    )


def _light_rules(light: Stemmer) -> Iterator[tuple[str, str]]:
    """Patterns and their replacements. The leftmost match is the longest ending."""
    for step in light.steps:
        rules = [ending.partition(">")[::2] for ending in fold_letters(step).split()]
        yield from ((f"(?<=.{{{max(1, light.shortest - len(new))}}}){old}$", new) for old, new in rules if new)
        if plain := "|".join(old for old, new in rules if not new):
            yield f"(?<=.{{{light.shortest}}})(?:{plain})$", ""


def _lists(languages: Sequence[str], words: WordLists) -> dict[str, object]:
    user_lists = {primary_language(tag): parts for tag, parts in words.items()}
    with_rules = with_varieties({language.code: None for language in LANGUAGES if language.compounds})
    served = set(map(primary_language, languages))
    found: dict[str, object] = {}
    for lang in sorted({*with_rules, *user_lists}):
        if not best_match(lang, served):
            continue
        parts = _spellable(user_lists.get(lang) or dictionary_compounds(lang).parts)
        # A short word that itself forms compounds is seldom one.
        kinds = {part: _WHOLE_PART if len(part) < _SHORTEST_LISTED_COMPOUND else _PART for part in parts}
        links, inflections = [("", "")], [""]
        if rules := language_for(lang).compounds:
            links, inflections = [*rules.links, *rules.syllable_links], ["", *rules.inflections]
            kinds |= {f"{prefix}-": _NEITHER for prefix in _spellable(rules.prefixes | rules.particles)}
            kinds |= {f"-{suffix}": _NEITHER for suffix in _spellable(rules.suffixes)}
            if lang not in user_lists:
                kinds |= {word: _WHOLE_PART if word in kinds else _NEITHER for word in _spellable(derived_words(lang))}
                whole = [*dictionary_compounds(lang).whole, *rules.short_words, *rules.bound_forms]
                kinds |= dict.fromkeys(_spellable(whole), _WHOLE_PART)
        entries = kinds | _by_last_letter("$", [(ending, "") for ending in inflections]) | _by_last_letter("+", links)
        entries |= _lengths_by_end(word for word, kind in kinds.items() if kind != _NEITHER)
        found[literal(lang)] = [f'"{key}":{json.dumps(value)}' for key, value in sorted(entries.items())]
    return found


def _lengths_by_end(parts: Iterable[str]) -> dict[str, int]:
    lengths: dict[str, int] = defaultdict(int)
    for part in parts:
        if _END <= len(part) <= _LONGEST_PART:
            lengths[f"*{part[-_END:]}"] |= 1 << len(part)
    return lengths


def _by_last_letter(sign: str, rules: Sequence[tuple[str, str]]) -> dict[str, str]:
    """Trying only the endings that can fit a word makes a split quicker."""
    folded = [(_folded(joined), _folded(alone)) for joined, alone in rules]
    return {
        sign + letter: " ".join(f"{joined}>{alone}" for joined, alone in folded if joined[-1:] in ("", letter))
        for letter in {joined[-1:] for joined, _ in folded}
    }


def _spellable(words: Iterable[str]) -> list[str]:
    return [word for word in sorted(set(map(_folded, words))) if word.isascii() and word.isalpha()]


def _folded(word: str) -> str:
    """What `search_fold` makes of a word in Latin script."""
    letters = unicodedata.normalize("NFD", fold_letters(word))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
