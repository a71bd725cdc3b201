"""An embedded engine's `recommended` profile: `search_text.py`, with its languages and their word lists."""

import keyword
import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from conformance.config.profile_export import as_yaml
from conformance.config.profiles import PROFILE_FILE, WordLists
from conformance.languages import ALL, LANGUAGES, language_for, languages_among, render, with_varieties
from conformance.reference import Compounds, compounds_by_language, derived_words, has_dictionaries, hebrew_words

TEMPLATES = Path(__file__).with_name("templates")
APOSTROPHE, GAP = "’", "·"
# The signs that stand inside finished terms, and at which an engine must not split.
TERM_SIGNS = APOSTROPHE + GAP
WITH_RULES = tuple(
    sorted(language.code for language in LANGUAGES if language.stemmer() or language.indexes_lemmas == "always")
)
_PARITY = {
    "parity": {"folded": "index-expands", "stemmed": "off"},
    "reason": "only documents get compound parts, base forms and unigrams, and a query's stemmer follows the "
    "searcher's locale",
}
_PACKAGES = {"=snowball(": "PyStemmer", "=dictionary(": "simplemma"}


def search_text(names: Mapping[str, str] | None = None, fields: str = "") -> str:
    """The module's source. It ends with `fields`, or else with an object for each language in `names`."""
    rules = {lang: language_source(lang) for lang in names or ()}
    return render(
        TEMPLATES / "search_text.py.jinja",
        apostrophe=APOSTROPHE,
        gap=GAP,
        needs=needed_packages(fields + "".join(rules.values())),
        names=names or {},
        rules=rules,
        fields=fields,
    )


def needed_packages(source: str) -> list[str]:
    return [package for call, package in _PACKAGES.items() if call in source]


def language_source(lang: str) -> str:
    """Python that makes a language's rules. It calls only libraries that are installed here, so that it runs."""
    language = language_for(lang)
    arguments = [f'"{lang}"']
    if found := language.stemmer(_algorithms()):
        shortest = f", shortest={found.shortest}"
        steps = ", ".join(f'"{step}"' for step in found.steps)
        arguments.append(f'stem=snowball("{found.snowball}")' if found.snowball else f"stem=light({steps}{shortest})")
    if language.indexes_lemmas == "always" and has_dictionaries() and (found or not language.stemmer()):
        arguments += [*([] if found else ["stem=fold"]), f'lemmas=dictionary("{language.dictionary}")']
    if found and found.shortest != 3:
        arguments.append(f"shortest_stem={found.shortest}")
    return f"Language({', '.join(arguments)})"


def _algorithms() -> list[str]:
    library = next(filter(find_spec, ("Stemmer", "snowballstemmer")), None)
    return list(import_module(library).algorithms()) if library else []


def recommended_profile(keys: dict[str, str], listed: Sequence[str], words: WordLists) -> dict[str, str]:
    """Generates the profile's files. `keys` must make the engine split at spaces alone, and change no term."""
    compounds = compounds_by_language(listed, words)
    records = languages_among(listed)
    languages = sorted({*compounds, *(language.code for language in records if language.code in WITH_RULES)})
    if unstemmed := [
        language.code for language in records if language.stemmer() and not language.stemmer(_algorithms())
    ]:
        print(f"The profile does not stem {', '.join(unstemmed)}; run: pip install -U PyStemmer", file=sys.stderr)
    names = {lang: lang + "_" * keyword.iskeyword(lang) for lang in languages}
    by_language = {
        lang: {"document_fields": f"search_text:{name}.document", "query_fields": f"search_text:{name}.query"}
        for lang, name in (names | {ALL: "other"}).items()
    }
    files = {
        PROFILE_FILE: as_yaml({**keys, **_PARITY, "languages": with_varieties(by_language)}),
        "search_text.py": search_text(names),
    }
    return files | word_list_files(compounds, hebrew="he" in languages)


def word_list_files(compounds: Mapping[str, Compounds], hebrew: bool) -> dict[str, str]:
    """The files that `search_text.py` looks for beside itself."""
    lists = {"whole-words-he.txt": hebrew_words() if hebrew else []}
    for lang, (parts, whole) in compounds.items():
        # A list of the user's own names no whole words, and the dictionary has no say in it.
        derived = set(derived_words(lang) if whole else ())
        marks = dict.fromkeys(derived, "!") | dict.fromkeys(parts, "")
        marks |= dict.fromkeys([*whole, *derived.intersection(parts)], "=")
        lists[f"compound-parts-{lang}.txt"] = [mark + word for word, mark in sorted(marks.items())]
    return {name: "".join(f"{line}\n" for line in lines) for name, lines in lists.items() if lines}
