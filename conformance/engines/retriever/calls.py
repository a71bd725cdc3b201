"""Calling the application's `build` and `search`, and checking what they return."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import AbstractContextManager, ExitStack, contextmanager
from inspect import iscoroutine
from itertools import zip_longest
from math import isfinite
from typing import Any, NamedTuple

from conformance.config.user_code import Code, CodeRaisedError
from conformance.engines.retriever.fillers import NONSENSE
from conformance.model.errors import ConformanceError
from conformance.model.trials import Refusal

_RESULTS = "a list of positions in `documents`, or of (position, score) pairs, best first"

# A document's text in each field, in the order of `fields`; or one of our own plain words, which fills every field.
Entry = tuple[str, ...] | str


class Build(NamedTuple):
    """The application's `build`, and the keys of the dicts that it takes. With no `fields` it takes texts."""

    code: Code
    fields: tuple[str, ...]

    def argument(self, entry: Entry) -> str | dict[str, str]:
        if not self.fields:
            return entry if isinstance(entry, str) else entry[0]
        if isinstance(entry, str):
            return dict.fromkeys(self.fields, entry)
        return dict(zip_longest(self.fields, entry, fillvalue=""))


class Ranking(NamedTuple):
    """Scores by position, best first and highest first. Unless `scored`, they are made from the ranks."""

    scores: dict[int, float]
    scored: bool


def rankings(build: Build, texts: Sequence[Entry], queries: Iterable[str]) -> dict[str, Ranking | Refusal]:
    """The answers of a new index of these texts. Raises `CodeRaisedError` if that cannot be built or searched."""
    answers: dict[str, Ranking | Refusal] = {}
    waiting = list(dict.fromkeys(queries))[::-1]
    is_spoilt = False
    while waiting or is_spoilt:
        with _index(build.code, [build.argument(entry) for entry in texts], waiting[::-1]) as search:
            if is_spoilt:  # The last query was to blame only if a new index works.
                search(NONSENSE[0])
            is_spoilt = False
            while waiting and not is_spoilt:
                query = waiting.pop()
                answers[query] = _attempt(search, query)
                if isinstance(answers[query], Refusal):
                    # A fault aborts a transaction, while a service may only have been busy.
                    is_spoilt = isinstance(_attempt(search, NONSENSE[0]), Refusal)
                    answers[query] = answers[query] if is_spoilt else _attempt(search, query)
    return answers


def _attempt(search: Callable[[str], Ranking], query: str) -> Ranking | Refusal:
    try:
        return search(query)
    except CodeRaisedError as error:
        return Refusal("rejected", str(error))


@contextmanager
def _index(
    build: Code, texts: Sequence[str | dict[str, str]], expected_queries: Sequence[str]
) -> Iterator[Callable[[str], Ranking]]:
    def call(function: Callable[[], Any], name: str = build.name) -> Any:
        return Code(name, function, build.location).call()

    cleanup = ExitStack()
    try:
        built = call(lambda: build.function(list(texts)))
        # What `contextlib.contextmanager` makes is callable too, as a decorator.
        search = call(lambda: cleanup.enter_context(built)) if isinstance(built, AbstractContextManager) else built
        if not callable(search):
            with_clean_up = "`{ search, close }`" if build.is_javascript else "a context manager that gives one"
            raise build.wrong_type(_kind(search), f"a function `search(query)`, or {with_clean_up}")
        code = Code(f"the search of {build.name}", search, build.location)
        code.expect(expected_queries)

        def ranking(query: str) -> Ranking:
            found = call(lambda: search(query), code.name)
            if isinstance(found, str | bytes | Mapping | Set) or not isinstance(found, Iterable):
                raise code.wrong_type(_kind(found), _RESULTS)
            return _ranking(code, call(lambda: list(found), code.name), len(texts))

        yield ranking
    finally:
        # No exception is passed in, so that the lines after a bare `yield` clean up after Ctrl-C too.
        try:
            call(cleanup.close)
        except CodeRaisedError as error:
            raise ConformanceError(f"an index may be left behind: {error}", build.location) from None


def _ranking(search: Code, found: list[Any], documents: int) -> Ranking:
    scored = bool(found) and isinstance(found[0], tuple | list)
    pairs = []
    for rank, item in enumerate(found, start=1):
        try:
            position, score = item if scored else (item, 1 / rank)
            if isinstance(position, bool) or isinstance(score, str | bytes):
                raise TypeError
            pairs.append((operator.index(position), float(score)))
        except (TypeError, ValueError):
            raise search.wrong_type(f"a list that holds {_kind(item)}", _RESULTS) from None
    for position, score in pairs:
        if not 0 <= position < documents:
            wanted = f"positions in `documents`, here 0 to {documents - 1}, from an index that holds nothing else"
            raise search.wrong_type(f"the position {position}", wanted)
        if not isfinite(score):
            raise search.wrong_type(f"the score {score}", "finite scores")
    given = [score for _, score in pairs]
    if given not in (sorted(given), sorted(given, reverse=True)):
        raise search.wrong_type("scores in no order", _RESULTS)
    sign = -1 if given and given[0] < given[-1] else 1  # A distance rises down the list.
    scores: dict[int, float] = {}
    for position, score in pairs:
        scores.setdefault(position, sign * score)  # A document counts as its best chunk.
    return Ranking(scores, scored)


def _kind(value: object) -> str:
    if iscoroutine(value):
        value.close()
        return "a coroutine (call it with `asyncio.run`)"
    if isinstance(value, tuple | list) and 0 < len(value) <= 3:
        return f"({', '.join(type(part).__name__ for part in value)})"
    return type(value).__name__
