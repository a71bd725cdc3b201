"""The licence notice that goes with written files that hold words of simplemma's dictionaries."""

from collections.abc import Collection, Sequence
from importlib.metadata import version
from pathlib import Path

from conformance.config.profiles import WordLists, profile_files
from conformance.reference.dictionary_use import recording_dictionary_use
from conformance.reference.unsplit_words import has_dictionaries

NOTICE_FILE = "NOTICE.txt"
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


def profile_and_its_dictionaries(
    profile: Path, languages: Sequence[str], words: WordLists
) -> tuple[dict[str, str], set[str]]:
    """Returns a profile's files, and the languages whose dictionary words went into them."""
    with recording_dictionary_use() as used:
        return profile_files(profile, languages, words), used
