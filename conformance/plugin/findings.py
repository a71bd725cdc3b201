"""What `init` shows a backend when it looks through a repository, and what the backend answers."""

from pathlib import Path
from typing import NamedTuple

_CODE_SUFFIXES = {
    *(".py", ".rb", ".rake", ".go", ".rs", ".php", ".ex", ".exs", ".java", ".kt", ".scala", ".groovy", ".clj", ".cs"),
    *(".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".vue", ".svelte", ".swift", ".dart", ".pl", ".pm", ".cr"),
}


class RepositoryFile(NamedTuple):
    """`content` is the whole of a text file, the start of a binary or huge one, and empty for a folder."""

    path: Path
    content: bytes

    @property
    def is_code(self) -> bool:
        return self.path.suffix.lower() in _CODE_SUFFIXES

    def holds(self, *marks: bytes) -> bool:
        """Tells whether any of these is in the file. It is far quicker than a pattern, so ask it first."""
        return any(mark in self.content for mark in marks)


class Finding(NamedTuple):
    """`what` is a phrase, such as "an index definition".

    With `advice`, no true target can be made of the file, and that says how to test it. Without, the file is a source
    for `draft`, which gets those of one folder together, or those of one `group`.
    """

    what: str = ""
    advice: str | None = None
    group: str | None = None
