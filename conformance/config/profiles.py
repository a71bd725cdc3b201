"""Ready-made setups: a folder with `profile.yaml` and the files that it names, some of which may be generated.

A profile with `generate: module:callable` has that callable make more files. It gets the listed language tags (`all`
may be one) and the user's own word lists by language, and returns each file's text by name. If it returns a
`profile.yaml`, that one takes the place of the written one.
"""

import atexit
import shutil
import tempfile
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path

from conformance.config.foreign_errors import described
from conformance.config.user_code import Code
from conformance.config.yaml_file import read_yaml
from conformance.languages.lookup import USUAL_CODE
from conformance.model.errors import ConformanceError, Location, suggestion
from conformance.model.files import packaged, read_text, write_text

PROFILE_FILE = "profile.yaml"
GENERATE = "generate"
WordLists = Mapping[str, list[str]]
_NOT_PART_OF_THE_SETUP = {"baseline.yaml"}


def builtin_profiles(backend: str) -> Path:
    """Gives the folder of a built-in engine's profiles."""
    return packaged("analyzers") / backend


def profiles_in(folder: Path | None) -> dict[str, Path]:
    return {file.parent.name: file.parent for file in sorted(folder.glob(f"*/{PROFILE_FILE}"))} if folder else {}


def named_profile(folder: Path | None, backend: str, name: str, location: Location | None = None) -> Path:
    if name not in (folders := profiles_in(folder)):
        advice = suggestion(name, list(folders)) if folders else "this backend has none"
        raise ConformanceError(f"there is no {backend} profile `{name}`; {advice}", location)
    return folders[name]


def profile_files(folder: Path, languages: Sequence[str], words: WordLists) -> dict[str, str]:
    """The text of each of a profile's files by name, the generated ones included."""
    files = {
        path.name: read_text(path)
        for path in sorted(folder.iterdir())
        if path.is_file() and path.name not in _NOT_PART_OF_THE_SETUP
    }
    keys = read_yaml(folder / PROFILE_FILE)
    if GENERATE in keys:
        files |= _generated(keys[GENERATE], keys.location(GENERATE), with_usual_codes(languages), words)
    elif words:
        raise ConformanceError(f"the profile `{folder.name}` takes no word list")
    return files


def with_usual_codes(languages: Sequence[str]) -> list[str]:
    """Adds `tr` for `tur` and `he` for `iw-IL`, since a generator knows a language by its usual code alone."""
    codes = (USUAL_CODE.get(tag.partition("-")[0]) for tag in languages)
    return list(dict.fromkeys([*languages, *filter(None, codes)]))


def _generated(name: object, location: Location, languages: Sequence[str], words: WordLists) -> Mapping[str, str]:
    try:
        code = Code.from_yaml(name, location)
    except ValueError as error:
        raise ConformanceError(f"`{GENERATE}`: {error}", location) from None
    try:
        files = code.function(list(languages), words)
    except ConformanceError:
        raise
    except (Exception, SystemExit) as error:
        raise ConformanceError(f"{code.name} raised {described(error)}", location) from None
    if not isinstance(files, Mapping) or not all(isinstance(part, str) for item in files.items() for part in item):
        raise code.wrong_type(type(files).__name__, "each file's text by its name, both as str")
    return files


def complete_folder(folder: Path, languages: Sequence[str], words: WordLists) -> Path:
    """The profile's own folder or, if it generates files, a temporary one that has them too."""
    if not words and GENERATE not in read_yaml(folder / PROFILE_FILE):
        return folder
    files = profile_files(folder, languages, words)
    complete = Path(tempfile.mkdtemp(prefix="conformance-profile-"))
    atexit.register(shutil.rmtree, complete, ignore_errors=True)
    for name, text in files.items():
        write_text(complete / name, text)
    return complete


def read_word_list(path: Path) -> list[str]:
    """A word a line, with `#` comments. The words come back composed, in lower case and sorted."""
    words = set()
    for number, line in enumerate(read_text(path).splitlines(), 1):
        if word := unicodedata.normalize("NFC", line.partition("#")[0].strip()).lower():
            if not word.isalpha():
                raise ConformanceError("a word list has one word a line, of letters only", Location(path, number))
            words.add(word)
    if not words:
        raise ConformanceError("the word list is empty", Location(path))
    return sorted(words)
