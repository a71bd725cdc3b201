"""The `recommended` profiles of lunr and MiniSearch: the analysis and the engine's own part, in one file."""

import json
from collections.abc import Sequence
from pathlib import Path

from conformance.config.profiles import WordLists
from conformance.languages import languages_among, primary_language, render, with_varieties
from conformance.reference import hebrew_words


def lunr(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return _files("lunr.mjs.jinja", languages, words)


def minisearch(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return _files("minisearch.mjs.jinja", languages, words)


def _files(template: str, listed: Sequence[str], words: WordLists) -> dict[str, str]:
    parts = {primary_language(tag): listed_words for tag, listed_words in words.items()}
    stemmers = with_varieties(
        {language.code: found for language in languages_among(listed) if (found := language.stemmer())}
    )
    source = render(
        Path(__file__).with_name("templates") / template,
        compound_parts=json.dumps(parts, ensure_ascii=False),
        stemmers=stemmers,
        snowball=any(one.snowball for one in stemmers.values()),
        hebrew_words=hebrew_words() if "he" in stemmers else [],
    )
    return {"multilingual.mjs": source}
