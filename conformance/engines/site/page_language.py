"""The language that a page's text shows, where its `<html lang>` cannot be right."""

from functools import cache

import regex
import stopwordsiso

from conformance.languages import LANGUAGES, language_for

_FEWEST_LETTERS = 10
# A sign of these scripts stands for about as much text as this many Latin letters.
_CJK_WEIGHT = 3
_LEAST_KANA = 0.1
# Scripts that several languages share are told apart by the letters of one language, the rarer language first.
_BY_OWN_LETTERS = {
    "Arabic": {"ur": "[ٹڈڑںے]", "fa": "[پچژگکی]", "ar": "[ةيك]"},
    "Cyrillic": {"kk": "[әғқңұ]", "be": "ў", "uk": "[їєі]", "mk": "[ѓќѕ]", "sr": "[ђћј]", "ru": "[ыэ]", "bg": "ъ"},
    "Devanagari": {"mr": "ळ|आहे", "ne": "छन्|हरू", "hi": "है"},
}
# Stop words tell a language from English once a text has this many, and this many times as many as are only English.
_FEWEST_STOP_WORDS, _LEAD_OVER_ENGLISH = 20, 2
_SCRIPTS = sorted({language.script for language in LANGUAGES if language.script} - {"Latin", "Han", "Hangul"})


def language_by_script(text: str, declared: str) -> str:
    """Gives `declared`, unless most of the text is in a script that this language is not written in."""
    sample = text[:5_000]
    usual_script = language_for(declared).script if declared else "Latin"
    if usual_script != "Latin":
        return declared

    def count(letters: str) -> int:
        return len(regex.findall(f"[{letters}]", sample))

    kana, han, hangul = count(r"\p{Hiragana}\p{Katakana}"), count(r"\p{Han}"), count(r"\p{Hangul}")
    latin = max(count(r"\p{Latin}"), _FEWEST_LETTERS)
    if (kana + han + hangul) * _CJK_WEIGHT > latin:
        if hangul > kana + han:
            return "ko"
        return "ja" if kana > _LEAST_KANA * (kana + han) else "zh"
    if count(r"^\P{L}\p{Latin}") > latin:
        script = max(_SCRIPTS, key=lambda script: count(rf"\p{{{script}}}"))
        if count(rf"\p{{{script}}}") > latin:
            return _language_of(script, sample.lower()) or declared
    return declared


def language_by_words(text: str) -> str | None:
    """Tells English, which themes declare by default, from other languages in Latin letters. None if it cannot."""
    words = regex.findall(r"\p{L}{2,}", text.lower())
    lists = _latin_stop_words()
    best = max(lists, key=lambda code: sum(word in lists[code] for word in words))
    found = [word for word in words if word in lists[best]]
    if len(found) < _FEWEST_STOP_WORDS:
        return None
    only_english = [word for word in words if word in lists["en"] and word not in lists[best]]
    return best if len(found) > _LEAD_OVER_ENGLISH * len(only_english) else None


@cache
def _latin_stop_words() -> dict[str, set[str]]:
    codes = [language.code for language in LANGUAGES if language.script == "Latin"]
    return {code: stopwordsiso.stopwords(code) for code in codes if stopwordsiso.has_lang(code)}


def _language_of(script: str, text: str) -> str | None:
    if script in _BY_OWN_LETTERS:
        return next((code for code, letters in _BY_OWN_LETTERS[script].items() if regex.search(letters, text)), None)
    return next(language.code for language in LANGUAGES if language.script == script)
