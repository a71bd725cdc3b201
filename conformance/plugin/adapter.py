"""A backend whose engine is behind an adapter: a long-lived process that speaks JSON lines."""

import os
import re
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec
from msgspec import Meta

from conformance.config.foreign_errors import ON_STANDARD_ERROR, print_foreign, without_secrets
from conformance.config.settings import Settings
from conformance.config.targets import Target
from conformance.languages.tags import best_match
from conformance.model.errors import ConformanceError, UnreachableError
from conformance.model.trials import Answer, Document, Engine, Input, Observation, Refusal, Stored, Trial
from conformance.plugin import adapter_messages as messages
from conformance.plugin.inputs import unknown_field
from conformance.plugin.prepare.process_fixer import ProcessFixer
from conformance.plugin.protocol import Backend
from conformance.process.adapter_process import AdapterProcess, NoReplyError

TEXTS_PER_BATCH = 500
_SPLIT = Refusal("unsupported", "these languages run in different processes, which share no index")
Reply = TypeVar("Reply", messages.Ready, messages.Results)
_SHOWN_STDERR, _SHOWN_REPLY = 1_000, 120
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)
_SURROGATE = re.compile(rb"\\ud[89a-f]", re.IGNORECASE)
_ESCAPE = re.compile(rb"\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)", re.IGNORECASE)


class ProcessSettings(Settings, frozen=True, kw_only=True):
    timeout: Annotated[float, Meta(gt=0, le=86_400, description="Seconds to wait for each reply.")] = 60
    env: Annotated[dict[str, str] | None, Meta(description="Environment variables to add.")] = None
    folder: Annotated[Path | None, Meta(description="Where the process runs. Default: beside the configuration.")] = (
        None
    )


P = TypeVar("P", bound=ProcessSettings)


class _Launch(NamedTuple):
    arguments: tuple[str, ...]
    env: frozenset[tuple[str, str]]


class _Route(NamedTuple):
    launch: _Launch
    options: dict[str, Any]


class AdapterBackend(Backend[P]):
    """Languages with the same command line and environment share one process."""

    fixer = ProcessFixer

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        for settings in self.configured.values():
            target.environment.keep_secrets_among(os.environ | (settings.env or {}))
        folders = {settings.folder or target.location.path.parent for settings in self.configured.values()}
        self.folder = folders.pop().absolute()
        if folders or not self.folder.is_dir():
            location = next(filter(None, (self.location_of(lang, "folder") for lang in self.configured)), None)
            raise ConformanceError("`folder` must name a folder that exists, the same for every language", location)
        self._routes: dict[str, _Route] = {}
        self._fields: dict[str, list[str]] = {}
        self._adapters: dict[_Launch, Adapter] = {}
        self._running = ExitStack()
        self._timeout = max(self.settings(lang).timeout for lang in self.configured)

    @abstractmethod
    def arguments(self, lang: str) -> tuple[str, ...]: ...

    @abstractmethod
    def options(self, lang: str) -> dict[str, Any]: ...

    def why_not_started(self, program: str, error: OSError) -> str:
        return f"cannot run `{program}`: {error.strerror}; a program in the configuration's folder is written ./NAME"

    def start(self) -> Engine:
        served: dict[_Launch, dict[str, dict[str, Any]]] = defaultdict(dict)
        for lang in self.configured:
            launch, options = self._route(lang)
            served[launch][lang] = options
        return _together([self._launch(launch).start(served[launch], self._timeout) for launch in served])

    def observe(self, trials: Sequence[Trial]) -> list[Observation]:
        seen: dict[Trial, Observation] = {}
        shares: dict[_Launch, list[Trial]] = defaultdict(list)
        for trial in trials:
            languages = {document.lang for document in trial.documents} | {query.locale for query in trial.queries}
            launches = {self._route(lang).launch for lang in languages}
            if len(launches) == 1:
                shares[launches.pop()].append(trial)
            else:
                seen[trial] = Observation([_SPLIT] * len(trial.documents), [_SPLIT] * len(trial.queries))
        for launch, share in shares.items():
            for batch in _batches(share):
                observations = self._adapters[launch].observe([self._message(trial) for trial in batch], self._timeout)
                seen.update(zip(batch, observations, strict=True))
        return [self._with_unknown_fields_refused(trial, seen[trial]) for trial in trials]

    def close(self) -> None:
        self._running.close()

    def builds_query(self, locale: str) -> bool:
        """An adapter may ignore `mode`, so its modes are found out by trying them."""
        return False

    def inputs(self, lang: str) -> list[Input]:
        listed = self._adapters[self._route(lang).launch].ready.inputs
        if isinstance(listed, dict):
            listed = listed.get(best_match(lang, listed) or "", [])
        return [Input(field) if isinstance(field, str) else Input(field.name, field.likeness) for field in listed]

    def _known_fields(self, lang: str) -> list[str]:
        if lang not in self._fields:
            other_fields = self._adapters[self._route(lang).launch].ready.other_fields
            self._fields[lang] = list(dict.fromkeys([*(field.name for field in self.inputs(lang)), *other_fields]))
        return self._fields[lang]

    def _with_unknown_fields_refused(self, trial: Trial, seen: Observation) -> Observation:
        for position, document in enumerate(trial.documents):
            if document.fields and (refusal := unknown_field(document, self._known_fields(document.lang))):
                seen.documents[position] = refusal
        return seen

    def _route(self, lang: str) -> _Route:
        if lang not in self._routes:
            launch = _Launch(self.arguments(lang), frozenset((self.settings(lang).env or {}).items()))
            self._routes[lang] = _Route(launch, self.options(lang))
        return self._routes[lang]

    def _launch(self, launch: _Launch) -> "Adapter":
        environment = os.environ | dict(launch.env)
        program = launch.arguments[0]
        try:
            adapter = Adapter(
                f"the adapter `{program}`", launch.arguments, self.folder, environment, self.target.redact
            )
        except OSError as error:
            raise ConformanceError(self.why_not_started(program, error)) from error
        self._running.callback(adapter.stop)
        self._adapters[launch] = adapter
        return adapter

    def _document_message(self, document: Document) -> messages.Document:
        message = messages.Document(document.text, document.lang, self._route(document.lang).options)
        if document.fields:
            known = self._known_fields(document.lang)
            message.fields = {name: text for name, text in document.fields if name in known}
        return message

    def _message(self, trial: Trial) -> messages.Trial:
        return messages.Trial(
            [self._document_message(document) for document in trial.documents],
            [messages.Query(q.text, q.locale, q.mode, self._route(q.locale).options) for q in trial.queries],
            trial.ranked,
            trial.limit,
        )


class _Versioned(msgspec.Struct):
    protocol: int


class Adapter:
    """One process. Any fault of its own stops it and ends the target with one message."""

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
        self._fault: ConformanceError | None = None
        self._process = AdapterProcess(arguments, folder, environment)

    def start(self, languages: dict[str, dict[str, Any]], timeout: float) -> Engine:
        with self._stopping_on_a_fault():
            self.ready = self._ask(messages.Start(messages.PROTOCOL, languages), messages.Ready, timeout)
        return msgspec.convert(self.ready, Engine, from_attributes=True)

    def observe(self, trials: list[messages.Trial], timeout: float) -> list[Observation]:
        self._batches += 1
        with self._stopping_on_a_fault():
            results = self._ask(messages.Batch(self._batches, trials), messages.Results, timeout)
            if results.id != self._batches:
                raise NoReplyError(f"answered batch {self._batches} with the id {results.id}")
            _require_one_each(results.observations, trials, "trials of a batch")
            reason = cache(_reason)  # Thousands of refusals may give the same one.
            seen = [_observation(*pair, reason) for pair in zip(results.observations, trials, strict=True)]
        return seen if self.ready.query_terms_from != "none" else [one.without_query_terms() for one in seen]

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
                raise fault(_reason(failure.error, failure.exception)) from None
            raise NoReplyError(self._why_unreadable(line, error)) from None

    def _why_unreadable(self, line: bytes, error: Exception) -> str:
        if line.decode(errors="ignore").encode() != line:
            return "wrote a reply that is not UTF-8"
        if isinstance(error, msgspec.ValidationError) and line.lstrip().startswith(b"{"):
            return f"wrote a reply that breaks the protocol: {error}"
        # A secret is hidden before the text is cut, since half of one would not be recognised.
        shown = without_secrets(self._redact(line[:65_536].decode(errors="replace"))).strip()[:_SHOWN_REPLY]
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
                print_foreign(f"The standard error of {self._name} ends", without_secrets(stderr)[-_SHOWN_STDERR:])
                message += f" ({ON_STANDARD_ERROR})"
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


def _observation(
    seen: messages.Observation, trial: messages.Trial, reason: Callable[[str, str | None], str]
) -> Observation:
    _require_one_each(seen.documents, trial.documents, "documents of a trial")
    _require_one_each(seen.queries, trial.queries, "queries of a trial")
    for position in (position for query in seen.queries for position in query.scores or ()):
        if not 0 <= position < len(trial.documents):
            raise NoReplyError(
                f"scored document {position} in a trial of {len(trial.documents)}; positions count from 0 in each trial"
            )

    def refused(outcome: messages.DocumentOutcome) -> Refusal | None:
        if not outcome.refusal:
            return None
        source = outcome.source and reason(outcome.source, None)
        return Refusal(outcome.refusal, reason(outcome.reason, outcome.exception), source)

    return Observation(
        [refused(document) or Stored(document.terms) for document in seen.documents],
        [refused(query) or Answer(query.terms, query.scores or {}) for query in seen.queries],
    )


def _reason(given: str, exception: str | None) -> str:
    reason = without_secrets(given)
    if not exception:
        return reason
    print_foreign("The adapter's exception", exception)
    return f"{reason} ({ON_STANDARD_ERROR})"


def _batches(trials: list[Trial]) -> Iterator[list[Trial]]:
    batch: list[Trial] = []
    texts = 0
    for trial in trials:
        size = len(trial.documents) + len(trial.queries)
        if batch and texts + size > TEXTS_PER_BATCH:
            yield batch
            batch, texts = [], 0
        batch.append(trial)
        texts += size
    yield batch


def _together(engines: list[Engine]) -> Engine:
    """Several processes as one engine, which claims no more than its weakest."""
    names = dict.fromkeys(name for engine in engines for name in engine.details)
    return Engine(
        version=", ".join(dict.fromkeys(engine.version for engine in engines)),
        query_terms_from=min((e.query_terms_from for e in engines), key=("none", "derived", "observed").index),
        bm25=all(engine.bm25 for engine in engines),
        details={n: ", ".join(dict.fromkeys(e.details[n] for e in engines if n in e.details)) for n in names},
        notes=list(dict.fromkeys(note for engine in engines for note in engine.notes)),
    )
