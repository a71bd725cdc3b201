"""The licence notice that goes with written files that hold words of simplemma's dictionaries."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from conformance.config.profiles import WordLists, profile_files, with_usual_codes
from conformance.languages.tags import served
from conformance.model.errors import ConformanceError
from conformance.reference import word_lists
from conformance.reference.unsplit_words import has_dictionaries

NOTICE_FILE = "NOTICE.txt"
Files = Mapping[str, str | bytes]
# The rules for Hebrew take a few hundred letters, and the dictionary's list takes thousands, also as a pattern.
_HEBREW_LETTER = re.compile(r"[\u05d0-\u05ea]")
_MOST_LETTERS_OF_RULES = 3_000
_NOTICE = """\
Third-party data in this folder

The files here hold words drawn from the dictionaries of simplemma {version}, for these languages: {languages}.
The words may stand in a word list, in a pattern, or in SQL or other code. They were selected, and some were respelt.

simplemma is by Adrien Barbaresi and Juanjo Diaz: https://github.com/adbar/simplemma
Its software is under the MIT licence. Its data has licences of its own, whose texts are in the `licenses` folder of
that repository. They include the Open Database License and Creative Commons Attribution-ShareAlike, which ask for
attribution and that derived data be shared on the same terms.

simplemma names these sources for its dictionaries:

- Lemmatization lists by Michal Měchura, under the Open Database License:
  https://github.com/michmech/lemmatization-lists
- Wiktionary, as packaged by the Kaikki project: https://kaikki.org/
- The FreeLing project: https://github.com/TALP-UPC/FreeLing
- spaCy's lookups data: https://github.com/explosion/spacy-lookups-data
- The UniMorph project: https://unimorph.github.io/
- The Wikinflection corpus by Eleni Metheniti, under CC BY 4.0: https://github.com/lenakmeth/Wikinflection-Corpus

The dictionaries do not record which source gave a word. The MIT licence of analyzer-conformance does not cover the
words. Keep this notice with the files, and read those licences before you redistribute them, as a website does with
its scripts.
"""


def notice_for(languages: Collection[str]) -> dict[str, str]:
    """Returns the notice for these languages' words by its file's name, or nothing if there are none."""
    if not languages or not has_dictionaries():
        return {}
    return {NOTICE_FILE: _NOTICE.format(version=version("simplemma"), languages=", ".join(sorted(languages)))}


def dictionary_languages(files: Files, profile: Path, languages: Sequence[str], words: WordLists) -> set[str]:
    """Returns the languages in which `files`, made of a profile with these arguments, hold the dictionary's words.

    For compounds, the profile is made again with lists of one word. If it had the dictionary's, it shrinks.
    """
    found = {"he"} if gains_hebrew_words({}, files) else set()
    compounding = served(with_usual_codes(languages), word_lists.LANGUAGES)
    if without_list := [lang for lang in compounding if not served(list(words), [lang])]:
        with suppress(ConformanceError):  # It takes no word list.
            small = profile_files(profile, languages, {**words, **{lang: ["kolv"] for lang in without_list}})
            if _size(small) < _size(files):
                found.update(without_list)
    return found


def gains_hebrew_words(before: Files, after: Files) -> bool:
    return _hebrew_letters(after) - _hebrew_letters(before) > _MOST_LETTERS_OF_RULES


def _hebrew_letters(files: Files) -> int:
    texts = (text if isinstance(text, str) else text.decode(errors="replace") for text in files.values())
    return sum(len(_HEBREW_LETTER.findall(text)) for text in texts)


def _size(files: Files) -> int:
    return sum(map(len, files.values()))
