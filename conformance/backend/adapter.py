"""One adapter, spoken to in the protocol. Any fault of its own stops it and ends the target with one message."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from conformance.backend import adapter_messages as messages
from conformance.backend.adapter_process import AdapterProcess, NoReplyError
from conformance.model.errors import ConformanceError, UnreachableError
from conformance.model.trials import Answer, Engine, Observation, Refusal, Stored

Reply = TypeVar("Reply", messages.Ready, messages.Results)
_SHOWN_STDERR, _SHOWN_REPLY = 1_000, 120
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_SURROGATE = re.compile(rb"\\ud[89a-f]", re.IGNORECASE)
_ESCAPE = re.compile(rb"\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)", re.IGNORECASE)


class _Versioned(msgspec.Struct):
    protocol: int


class Adapter:
    def __init__(
        self,
        name: str,
        arguments: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        redact: Callable[[str], str],
    ) -> None:
        self._name = name
        self._redact = redact
        self._batches = 0
        self._shows_terms = True
        self._fault: ConformanceError | None = None
        self._process = AdapterProcess(arguments, folder, environment)

    def start(self, languages: dict[str, dict[str, Any]], timeout: float) -> Engine:
        with self._stopping_on_a_fault():
            ready = self._ask(messages.Start(messages.PROTOCOL, languages), messages.Ready, timeout)
        self._shows_terms = ready.query_terms_from != "none"
        return msgspec.convert(ready, Engine, from_attributes=True)

    def observe(self, trials: list[messages.Trial], timeout: float) -> list[Observation]:
        self._batches += 1
        with self._stopping_on_a_fault():
            results = self._ask(messages.Batch(self._batches, trials), messages.Results, timeout)
            if results.id != self._batches:
                raise NoReplyError(f"answered batch {self._batches} with the id {results.id}")
            _require_one_each(results.observations, trials, "trials of a batch")
            seen = [_observation(*pair) for pair in zip(results.observations, trials, strict=True)]
        return seen if self._shows_terms else [one.without_query_terms() for one in seen]

    def stop(self) -> None:
        self._process.stop()

    def _ask(self, request: msgspec.Struct, kind: type[Reply], timeout: float) -> Reply:
        line = _spell_lone_surrogates(self._process.exchange(msgspec.json.encode(request), timeout))
        line = line.removeprefix(b"\xef\xbb\xbf")  # .NET starts its output with a byte order mark.
        is_start = kind is messages.Ready
        with suppress(*_UNREADABLE):
            if is_start and (spoken := msgspec.json.decode(line, type=_Versioned).protocol) != messages.PROTOCOL:
                raise NoReplyError(f"speaks protocol {spoken}, and this version needs {messages.PROTOCOL}")
        try:
            return msgspec.json.decode(line, type=kind)
        except _UNREADABLE as error:
            with suppress(*_UNREADABLE):
                failure = msgspec.json.decode(line, type=messages.Failure)
                fault = UnreachableError if failure.unreachable and is_start else ConformanceError
                raise fault(failure.error) from None
            raise NoReplyError(self._why_unreadable(line, error)) from None

    def _why_unreadable(self, line: bytes, error: Exception) -> str:
        if line.decode(errors="ignore").encode() != line:
            return "wrote a reply that is not UTF-8"
        if isinstance(error, msgspec.ValidationError) and line.lstrip().startswith(b"{"):
            return f"wrote a reply that breaks the protocol: {error}"
        # A secret is hidden before the text is cut, since half of one would not be recognised.
        shown = self._redact(line[:65_536].decode(errors="replace")).strip()[:_SHOWN_REPLY]
        return f"wrote `{shown}`, which is not one JSON object on one line; logs belong on standard error"

    @contextmanager
    def _stopping_on_a_fault(self) -> Iterator[None]:
        if self._fault:
            raise self._fault
        try:
            yield
        except (NoReplyError, ConformanceError) as error:
            self._process.stop(gently=False)
            kind, message = ConformanceError, f"{self._name} {error}"
            if isinstance(error, ConformanceError):
                kind, message = type(error), error.message
            if stderr := self._redact(self._process.stderr_end()).strip():
                message += f"\n(its standard error ends: {stderr[-_SHOWN_STDERR:]})"
            self._fault = kind(message)
            raise self._fault from None


def _spell_lone_surrogates(line: bytes) -> bytes:
    """Java or JavaScript may cut a term inside a character. Half of one is not UTF-8, so its escape stands for it."""
    if not _SURROGATE.search(line):
        return line
    return _ESCAPE.sub(lambda escape: b"\\" + escape[1].lower() if escape[1] else escape[0], line)


def _require_one_each(answers: Sequence[object], asked: Sequence[object], what: str) -> None:
    if len(answers) != len(asked):
        raise NoReplyError(f"answered {len(answers)} of the {len(asked)} {what}")


def _observation(seen: messages.Observation, trial: messages.Trial) -> Observation:
    _require_one_each(seen.documents, trial.documents, "documents of a trial")
    _require_one_each(seen.queries, trial.queries, "queries of a trial")
    for position in (position for query in seen.queries for position in query.scores or ()):
        if not 0 <= position < len(trial.documents):
            raise NoReplyError(
                f"scored document {position} in a trial of {len(trial.documents)}; positions count from 0 in each trial"
            )
    return Observation(
        [Refusal(d.refusal, d.reason) if d.refusal else Stored(d.terms) for d in seen.documents],
        [Refusal(q.refusal, q.reason) if q.refusal else Answer(q.terms, q.scores or {}) for q in seen.queries],
    )
