"""The `recommended` profiles of SQLite and Tantivy: `search_text.py`, with its languages and their word lists."""

import keyword
from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path

from conformance.engines.templating import render
from conformance.languages.affixes import ENDINGS
from conformance.model.languages import ALL
from conformance.model.profile_export import as_yaml
from conformance.model.profiles import PROFILE_FILE, WordLists
from conformance.reference.compound_lists import Compounds, compounds_by_language, served, with_aliases

TEMPLATES = Path(__file__).with_name("templates")
APOSTROPHE, GAP = "’", "·"
_PARITY = {
    "parity": {"folded": "index-expands"},
    "reason": "only documents get compound parts, base forms and unigrams",
}
_PARITY_WITH_STEMS = {
    "parity": {"folded": "index-expands", "stemmed": "off"},
    "reason": f"{_PARITY['reason']}, and a query's stemmer follows the searcher's locale",
}
_TANTIVY_STEMMERS = ("da", "de", "el", "en", "es", "fi", "fr", "hu", "it", "nb", "nl", "pt", "ro", "ru", "sv", "tr")


def search_text(**values: object) -> str:
    """The module's source. It ends with `fields`, or else with an object for each language in `names`."""
    defaults = {"apostrophe": APOSTROPHE, "gap": GAP, "stemmers": (), "names": {}, "fields": ""}
    return render(TEMPLATES / "search_text.py.jinja", **defaults | values)


def sqlite(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return _files({"tokenize": "ascii"}, languages, words, ())


def tantivy(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return _files({"tokenizer": "whitespace"}, languages, words, _TANTIVY_STEMMERS)


def _files(keys: dict[str, str], listed: Sequence[str], words: WordLists, stemmers: Sequence[str]) -> dict[str, str]:
    compounds = compounds_by_language(listed, words)
    languages = served(listed, [*ENDINGS, *stemmers, *compounds])
    names = {lang: lang + "_" * keyword.iskeyword(lang) for lang in languages}
    by_language: dict[str, dict[str, object]] = {
        lang: {"document_fields": f"search_text:{name}.document", "query_fields": f"search_text:{name}.query"}
        for lang, name in (names | {ALL: "other"}).items()
    }
    for lang in set(stemmers) & set(languages):
        by_language[lang] |= deepcopy(_PARITY_WITH_STEMS)
    files = {
        PROFILE_FILE: as_yaml({**keys, **_PARITY, "languages": with_aliases(by_language)}),
        "search_text.py": search_text(names=names, stemmers=stemmers),
    }
    return files | word_list_files(compounds)


def word_list_files(compounds: Mapping[str, Compounds]) -> dict[str, str]:
    """The files that `search_text.py` looks for beside itself."""
    files = {}
    for lang, (parts, whole) in compounds.items():
        unsplit = set(whole)
        files[f"compound-parts-{lang}.txt"] = "".join(f"{'=' * (part in unsplit)}{part}\n" for part in parts)
    return files
