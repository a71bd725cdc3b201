"""The `recommended` profiles of SQLite and Tantivy: `search_text.py`, with its languages and their word lists."""

import keyword
from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path

from conformance.engines.embedded import search_text
from conformance.model.files import read_text
from conformance.model.languages import ALL
from conformance.model.profile_export import as_yaml
from conformance.model.profiles import PROFILE_FILE, WordLists
from conformance.reference.compound_lists import Compounds, compounds_by_language, served, with_aliases

_PARITY = {
    "parity": {"folded": "index-expands"},
    "reason": "only documents get compound parts, base forms and single letters",
}
_PARITY_WITH_STEMS = {
    "parity": {"folded": "index-expands", "stemmed": "off"},
    "reason": f"{_PARITY['reason']}, and a query's stemmer follows the searcher's locale",
}
_TANTIVY_STEMMERS = {
    "da": "danish",
    "de": "german",
    "el": "greek",
    "en": "english",
    "es": "spanish",
    "fi": "finnish",
    "fr": "french",
    "hu": "hungarian",
    "it": "italian",
    "nb": "norwegian",
    "nl": "dutch",
    "pt": "portuguese",
    "ro": "romanian",
    "ru": "russian",
    "sv": "swedish",
    "tr": "turkish",
}
_SNOWBALL = '''

def snowball(language: str) -> Callable[[str], str]:
    """One of Tantivy's own stemmers."""
    from tantivy import Filter, TextAnalyzerBuilder, Tokenizer

    analyzer = TextAnalyzerBuilder(Tokenizer.raw()).filter(Filter.stemmer(language)).build()
    return lambda word: "".join(analyzer.analyze(word))
'''


def sqlite(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return _files({"tokenize": "ascii"}, languages, words, {})


def tantivy(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return _files({"tokenizer": "whitespace"}, languages, words, _TANTIVY_STEMMERS)


def _files(
    keys: dict[str, str], listed: Sequence[str], words: WordLists, stemmers: Mapping[str, str]
) -> dict[str, str]:
    compounds = compounds_by_language(listed, words)
    languages = served(listed, [*search_text.LANGUAGES, *stemmers, *compounds])
    names = {lang: lang + "_" * keyword.iskeyword(lang) for lang in languages} | {ALL: "other"}
    lines = []
    for lang, name in names.items():
        stem = f', stem=snowball("{stemmers[lang]}")' if lang in stemmers else ""
        lines.append(f"{name} = Language()\n" if lang == ALL else f'{name} = Language("{lang}"{stem})\n')
    by_language: dict[str, dict[str, object]] = {
        lang: {"document_fields": f"search_text:{name}.document", "query_fields": f"search_text:{name}.query"}
        for lang, name in names.items()
    }
    for lang in stemmers.keys() & languages:
        by_language[lang] |= deepcopy(_PARITY_WITH_STEMS)
    module = read_text(Path(search_text.__file__)) + (_SNOWBALL if stemmers else "")
    files = {
        PROFILE_FILE: as_yaml({**keys, **_PARITY, "languages": with_aliases(by_language)}),
        "search_text.py": module + "\n\n" + "".join(lines),
    }
    return files | word_list_files(compounds)


def word_list_files(compounds: Mapping[str, Compounds]) -> dict[str, str]:
    """The files that `search_text.py` looks for beside itself."""
    files = {}
    for lang, (parts, whole) in compounds.items():
        unsplit = set(whole)
        files[f"compound-parts-{lang}.txt"] = "".join(f"{'=' * (part in unsplit)}{part}\n" for part in parts)
    return files
