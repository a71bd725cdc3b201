"""Word lists that a definition reads from each node's config folder, and that lie beside it here."""

from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from conformance.engines.opensearch.cluster import Json
from conformance.model.files import read_text

_LISTS = (
    *("synonyms", "stopwords", "keywords", "mappings", "rules", "articles", "word_list", "keep_words"),
    *("protected_words", "type_table", "common_words", "stem_exclusion"),
)
_INLINE_KEYS = {f"{key}_path": key for key in _LISTS} | {"user_dictionary": "user_dictionary_rules"}
# Given both, the engine reads these inline and any other from the file.
_INLINE_WINS = {"synonyms", "stopwords"}


class WordFiles:
    """Only the definition's own folders are looked in, so a path cannot have any other file sent to the cluster."""

    def __init__(self, folders: Sequence[Path] = ()) -> None:
        self._folders = folders
        self._lines: dict[Path, list[str]] = {}

    def find(self, written: str) -> Path | None:
        """For `analysis/en/stop.txt`: that path, then `en/stop.txt`, then `stop.txt`."""
        parts = [part for part in PurePosixPath(written).parts if part.strip("/") not in {"", ".."}]
        paths = (folder.joinpath(*parts[start:]) for start in range(len(parts)) for folder in self._folders)
        return next((path for path in paths if _is_file(path)), None)

    def inlined(self, component: Json) -> Json:
        sent = dict(component)
        for key in component.keys() & _INLINE_KEYS.keys():
            if path := self.find(str(component[key])):
                del sent[key]
                if _INLINE_KEYS[key] not in component.keys() & _INLINE_WINS:
                    sent[_INLINE_KEYS[key]] = self._read(path)
        return sent

    def _read(self, path: Path) -> list[str]:
        if path not in self._lines:
            lines = read_text(path).replace("\r", "\n").split("\n")
            self._lines[path] = [line.strip(" \t") for line in lines if line.strip() and not line.startswith("#")]
        return self._lines[path]


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:  # A name too long to be a file's.
        return False
