"""Which of Lucene's stemmers serves each language, by the names that the option `language` takes."""

from conformance.engines.lucene.chain import Step
from conformance.engines.lucene.kinds import STEMMER_OF_TYPE, Effect
from conformance.languages import language_for, tables

_BY_SNOWBALL = "ca da es et eu fi fr ga hu it lt nb nl pt ro ru sv tr"
# The profile's choice. All are in Elasticsearch 7.10.
ENGINE_STEMMERS = {lang: tables.SNOWBALL[lang] for lang in (*_BY_SNOWBALL.split(), "cs", "el", "en", "hi", "id")}
ENGINE_STEMMERS |= {"ar": "arabic", "de": "light_german", "gl": "galician", "lv": "latvian", "ms": "indonesian"}
# Where the engine has no stemmer, or one that parts the forms of everyday nouns, rules take the endings off.
LIGHT_STEMMERS = {
    lang: rules
    for lang in tables.STEMMED
    if lang not in ENGINE_STEMMERS and (rules := language_for(lang).stemmer(algorithms=()))
}
STEMMERS = sorted({*ENGINE_STEMMERS, *LIGHT_STEMMERS})

_NAMES = tables.SNOWBALL | {"ar": "arabic", "bg": "bulgarian", "bn": "bengali", "gl": "galician", "lv": "latvian"}
_NOT_IN_EVERY_ENGINE = {"esperanto", "nepali", "persian", "polish", "serbian", "sesotho", "tamil"}
_OTHER_ENGLISH = {"porter", "porter2", "lovins"}


def lucene_language(lang: str | None) -> str | None:
    """Returns the name of a language's stemmer and stop list, if the engines have them."""
    name = _NAMES.get(lang or "")
    return None if name in _NOT_IN_EVERY_ENGINE else name


def stemmer_name(step: Step) -> str | None:
    """Returns the `language` that names this stemmer, or None for a step that no `language` names."""
    if step.type in {"stemmer", "snowball"} and step.does(Effect.STEMS):
        return "english" if not step.language or step.language in _OTHER_ENGLISH else step.language
    return STEMMER_OF_TYPE.get(step.type)
