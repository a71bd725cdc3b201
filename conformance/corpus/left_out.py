"""What `measure` and `diff` leave out of a corpus and a log, and how they say so."""

from collections.abc import Callable, Collection, Container, Sequence

from msgspec.structs import replace

from conformance.corpus.log.reading import LoggedSearch
from conformance.model.errors import some_of


def unread_notes(files: Sequence[str]) -> list[str]:
    return [f"Files in a format that is not read were left out: {some_of(list(files), 3)}."] if files else []


def with_known_clicks(
    log: Sequence[LoggedSearch], known_ids: Callable[[Collection[str]], set[str]]
) -> tuple[list[LoggedSearch], list[str]]:
    """The log, and a note if it lost clicks. A click on a document that is gone says nothing of the ranking."""
    clicked = {name for search in log for name in search.clicked}
    known = known_ids(clicked) if clicked else set()
    if not (unknown := clicked - known):
        return list(log), []
    return with_clicks_on(log, known), [
        f"Clicks on {len(unknown):,} of {len(clicked):,} documents were left out, since no searched document has "
        f"their ids (see --id-column): {some_of(sorted(unknown), 3)}."
    ]


def with_clicks_on(log: Sequence[LoggedSearch], ids: Container[str]) -> list[LoggedSearch]:
    """Returns the log without its clicks on other documents than these."""
    return [replace(search, clicked={name: n for name, n in search.clicked.items() if name in ids}) for search in log]
