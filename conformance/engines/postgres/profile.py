"""The SQL of the `recommended` profile: its named steps, and the word lists that its decompounder reads."""

import json
import unicodedata
from collections.abc import Iterable, Sequence

from conformance.engines.postgres.sql_lexer import literal
from conformance.engines.templating import render
from conformance.languages.spelling import LATIN_LETTERS
from conformance.model.files import packaged
from conformance.model.languages import best_match
from conformance.model.profiles import WordLists
from conformance.reference.compound_rules import RULES
from conformance.reference.word_lists import compound_parts

# In the order in which they apply. Each but the last two is a function from text to text that needs no other step.
STEPS = (
    "invisible",
    "normal-form",
    "casing",
    "marks",
    "folding",
    "bigrams",
    "clitics",
    "compounds",
    "stemming",
    "search",
)
# The Snowball stemmers of PostgreSQL 14.
_STEMMERS = (
    "armenian", "basque", "catalan", "danish", "dutch", "english", "finnish", "french", "german", "greek", "hindi",
    "hungarian", "indonesian", "irish", "italian", "lithuanian", "nepali", "norwegian", "portuguese", "romanian",
    "russian", "serbian", "spanish", "swedish", "tamil", "turkish",
)  # fmt: skip
_PLAIN_LETTERS = str.maketrans(LATIN_LETTERS)
_SAME_RULES = {"no": "nb"}


def generate(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return {"search.sql": "\n".join(step_sql(step, languages, words) for step in ("header", *STEPS))}


def step_sql(step: str, languages: Sequence[str] = (), words: WordLists | None = None) -> str:
    """The statements that create one step's functions. Only `compounds` depends on the languages."""
    template = packaged("analyzers") / "postgres/recommended/steps" / f"{step}.sql.jinja"
    return render(template, stemmers=_STEMMERS, compounds=_lists(languages, words or {}) if step == "compounds" else {})


def _lists(languages: Sequence[str], own_words: WordLists) -> dict[str, object]:
    own = {tag.partition("-")[0]: words for tag, words in own_words.items()}
    served = {tag.partition("-")[0] for tag in languages}
    found: dict[str, object] = {}
    for lang in sorted({*RULES, *_SAME_RULES, *own}):
        if not best_match(lang, served):
            continue
        rules_of = _SAME_RULES.get(lang, lang)
        words = own.get(lang) or compound_parts(rules_of)
        links, inflections, named = [("", "")], [""], {"words": set(words)}
        if rules := RULES.get(rules_of):
            links, inflections = list(rules.links), ["", *rules.inflections]
            named |= {"prefixes": {*rules.prefixes, *rules.particles}, "suffixes": set(rules.suffixes)}
            if lang not in own:
                named["words"] |= rules.short_words | rules.bound_forms
        found[literal(lang)] = {
            "inflections": _array((ending, "") for ending in inflections),
            "links": _array(links),
            "lists": {name: _spellable(members) for name, members in named.items()},
        }
    return found


def _array(pairs: Iterable[tuple[str, str]]) -> str:
    rows = json.dumps([[_folded(text) for text in pair] for pair in pairs])
    return literal(rows.replace("[", "{").replace("]", "}")) + "::text[]"


def _spellable(words: Iterable[str]) -> list[str]:
    return [word for word in sorted(set(map(_folded, words))) if word.isascii() and word.isalpha()]


def _folded(word: str) -> str:
    """What `search_fold` makes of a word in Latin script."""
    letters = unicodedata.normalize("NFD", word.translate(_PLAIN_LETTERS))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
