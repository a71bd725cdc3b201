"""Cuts excerpts from a document's text, for reports and for the cases that `measure` writes."""

from collections.abc import Iterable

from conformance.languages.words import folded, folded_words

_REACH = 30
_LONGEST_PIECE = 300
_SHORTEST_START, _LONGEST_START = 3, 30


def excerpt(text: str, spans: Iterable[tuple[int, int]], *, reach: int = _REACH, marks_cuts: bool = False) -> str:
    """Returns each span of the text with up to `reach` characters on each side, cut at spaces where there are any.

    With `marks_cuts`, an ellipsis stands at an end where the text goes on. A case's document must have none.
    """
    windows: list[list[int]] = []
    for first, last in sorted(spans):
        start, end = max(0, first - reach), last + reach
        if start and (space := text.find(" ", start, first)) >= 0:
            start = space
        if end < len(text) and (space := text.rfind(" ", last, end)) >= 0:
            end = space
        if windows and start <= windows[-1][1]:
            windows[-1][1] = max(end, windows[-1][1])
        else:
            windows.append([start, end])
    quoted = " ".join(text[start:end].strip() for start, end in windows)
    if marks_cuts and windows:
        return ("…" if windows[0][0] else "") + quoted + ("…" if windows[-1][1] < len(text) else "")
    return quoted


def excerpt_with(text: str, pieces: Iterable[str]) -> str:
    """Returns an excerpt that has all these pieces. One that the text spells otherwise is added at the end."""
    places = {piece: _place(piece, text) for piece in sorted(pieces)}
    spans = [(at, at + len(piece)) for piece, at in places.items() if at >= 0]
    respelt = [piece[:_LONGEST_PIECE] for piece, at in places.items() if at < 0]
    return " ".join([excerpt(text, spans), *respelt] if spans else respelt)


def excerpt_for_search(text: str, query: str) -> str:
    """Returns one line for a reader, around the longest start of a query's word that the text has."""
    text = " ".join(text.split())
    plain, words = folded(text), [word[:_LONGEST_START] for word in folded_words(query)]
    starts = {word[:end] for word in words for end in range(min(_SHORTEST_START, len(word)), len(word) + 1)}
    longest = min((start for start in starts if start in plain), key=lambda start: (-len(start), start), default="")
    at = plain.find(longest)
    return excerpt(text, [(at, at + len(longest))], marks_cuts=True)


def _place(piece: str, text: str) -> int:
    """Returns where the piece stands alone, if it does anywhere: `Eis` is in `Eisen` too."""
    alone = f" {text} ".find(f" {piece} ")
    return alone if alone >= 0 else text.find(piece)
