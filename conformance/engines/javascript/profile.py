"""The `recommended` profiles of lunr and MiniSearch: the analysis and the engine's own part, in one file."""

import json
from collections.abc import Sequence
from pathlib import Path

from conformance.config.profiles import WordLists
from conformance.engines.language_names import CODE_OF_NAME
from conformance.engines.templating import render
from conformance.languages import SAME_RULES
from conformance.languages.stemmers import DEFINITE, STEMMED, stemmer
from conformance.reference.compound_lists import served
from conformance.reference.unsplit_words import hebrew_words


def lunr(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return _files("lunr.mjs.jinja", languages, words)


def minisearch(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return _files("minisearch.mjs.jinja", languages, words)


def _files(template: str, listed: Sequence[str], words: WordLists) -> dict[str, str]:
    parts = {tag.partition("-")[0]: own for tag, own in words.items()}
    stemmers = {lang: found for lang in served(listed, STEMMED) if (found := stemmer(lang))}
    stemmers |= {tag: stemmers[lang] for tag, lang in SAME_RULES.items() if lang in stemmers}
    source = render(
        Path(__file__).with_name("templates") / template,
        compound_parts=json.dumps(parts, ensure_ascii=False),
        stemmers=stemmers,
        snowball=any(one.snowball for one in stemmers.values()),
        definite=DEFINITE,
        code_of_name=CODE_OF_NAME,
        hebrew_words=hebrew_words() if "he" in stemmers else [],
    )
    return {"multilingual.mjs": source}
