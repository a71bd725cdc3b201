"""The languages of one index: which of them serves a tag, and which a text is in."""

import re
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any

from conformance.languages.tags import ALL, best_match, language_tag
from conformance.model.errors import ConformanceError, import_extra
from conformance.multilingual.fusion import InputError
from conformance.reference import analyzer

NO_LANGUAGE = "und"
# As in an Accept-Language header, or in nl_BE.UTF-8.
_BETWEEN_TAGS = re.compile("[,;.@]")
_DETECTED_CHARACTERS = 2_000
# Among all the languages that lingua knows, a shorter text is too often taken for a neighbour's.
_LETTERS_TO_BE_SURE = 100
_SURE = 0.9


class Languages:
    def __init__(self, languages: Iterable[str] | str) -> None:
        self.tags = tuple(dict.fromkeys(map(tag_of, [languages] if isinstance(languages, str) else languages)))
        if not self.tags or ALL in self.tags:
            raise InputError('list the languages of the index, such as ["en", "tr", "zh-Hans"]')
        self.analyzers = {tag: analyzer(tag) for tag in self.tags}

    def serving(self, tag: str) -> str | None:
        """`zh` serves zh-Hans, and `zh-Hans` serves zh and zh-CN but not zh-TW."""
        return best_match(tag, self.tags) or next((t for t in self.tags if _writing(t) == _writing(tag)), None)

    def require(self, written: object) -> str:
        tag = tag_of(written)
        if served := self.serving(tag):
            return served
        raise InputError(f"the language {tag} is not served; {self._choices()}")

    def selected_by(self, written: object) -> list[str]:
        """The served languages that a filter's tag means: `zh` is both zh-Hans and zh-Hant."""
        tag = tag_of(written)
        return [served for served in self.tags if best_match(served, [tag])] or [self.require(tag)]

    def preferred(self, locale: Iterable[str | None] | str | None) -> list[str]:
        """The served languages among a searcher's tags, in order. No tag is an error: browsers send all sorts."""
        if not isinstance(locale, Iterable | None):
            raise InputError(f"`locale` must be a tag or a list of tags, not {type(locale).__name__}")
        served = []
        for written in _BETWEEN_TAGS.split(locale) if isinstance(locale, str) else locale or ():
            try:
                tag = language_tag(written)
            except ConformanceError:
                continue
            if tag != NO_LANGUAGE and (lang := self.serving(tag)):
                served.append(lang)
        return list(dict.fromkeys(served))

    def of_document(self, text: str) -> str:
        letters = sum(map(str.isalpha, text[:_DETECTED_CHARACTERS]))
        if not letters:
            return self.tags[0]
        if letters >= _LETTERS_TO_BE_SURE:
            guess = self._any_language.compute_language_confidence_values(text[:_DETECTED_CHARACTERS])[0]
            if guess.value >= _SURE and guess.language not in self._known:
                raise InputError(f"its text is in {_code(guess.language)}, which is not served; {self._choices()}")
        if lang := self.detect(text):
            return lang
        raise InputError(
            f"its text is in no language that can be detected here, so give it a `lang`; {self._choices()}"
        )

    def detect(self, text: str) -> str | None:
        """The likeliest served language."""
        if not self._known:
            return None
        guess = self._served_language.compute_language_confidence_values(text[:_DETECTED_CHARACTERS])[0]
        return self._known[guess.language] if guess.value else None

    @cached_property
    def _known(self) -> dict[Any, str]:
        first_tag = {self.analyzers[tag].lang: tag for tag in reversed(self.tags)}
        rules = {language: _rules(_code(language)) for language in _lingua().Language.all()}
        return {language: first_tag[lang] for language, lang in rules.items() if lang in first_tag}

    @cached_property
    def _served_language(self) -> Any:
        return _lingua().LanguageDetectorBuilder.from_languages(*self._known).build()

    @cached_property
    def _any_language(self) -> Any:
        return _lingua().LanguageDetectorBuilder.from_all_languages().with_low_accuracy_mode().build()

    def _choices(self) -> str:
        return f"the index serves {', '.join(self.tags)}"


def tag_of(written: object) -> str:
    try:
        return language_tag(written)
    except ConformanceError as error:
        raise InputError(error.message) from None


def _lingua() -> Any:
    return import_extra("lingua", "detect")


def _rules(code: str) -> str:
    from conformance.reference.analysis import language_of

    return language_of(code)


def _code(language: Any) -> str:
    return str(language.iso_code_639_1.name).lower()


@lru_cache(maxsize=1024)
def _writing(tag: str) -> tuple[str, str]:
    """The language and script that a tag most likely means: und-AT is German in Latin letters."""
    if tag == NO_LANGUAGE:
        return tag, ""
    import icu

    try:
        locale = icu.Locale.createCanonical(tag).addLikelySubtags()
    except icu.ICUError:
        return tag, ""
    return _rules(locale.getLanguage()), locale.getScript()
