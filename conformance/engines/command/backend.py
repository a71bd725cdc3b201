"""Any engine, through an adapter: a long-lived process in any language that speaks JSON lines."""

import os
import shlex
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from msgspec import Meta

from conformance.backend import adapter_messages as messages
from conformance.backend.adapter import Adapter
from conformance.backend.protocol import Backend
from conformance.model.errors import ConformanceError, Location
from conformance.model.settings import Body, Settings
from conformance.model.targets import Target
from conformance.model.trials import Engine, Observation, Refusal, Trial

TEXTS_PER_BATCH = 500
_SHELL_OPERATORS = {"|", "||", "&", "&&", ";", "<", ">", ">>", "2>", "2>&1"}
_SPLIT = Refusal("unsupported", "these languages run in different processes, which share no index")


class CommandLine:
    """A program and its arguments. Text is split as a shell would split it, and no shell runs."""

    def __init__(self, arguments: Sequence[str]) -> None:
        self.arguments = tuple(arguments)

    @classmethod
    def from_yaml(cls, value: object, location: Location) -> Self:
        if isinstance(value, str):
            value = shlex.split(value.replace("\\", "\\\\") if os.name == "nt" else value)
            if operator := next((word for word in value if word in _SHELL_OPERATORS), None):
                raise ValueError(f"no shell runs the command, so `{operator}` would do nothing; put it in a script")
        if not (isinstance(value, list) and value and value[0] and all(isinstance(word, str) for word in value)):
            raise ValueError("expected a program and its arguments, such as [python3, adapter.py]")
        return cls([str(word) for word in value])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CommandLine) and self.arguments == other.arguments

    def __hash__(self) -> int:
        return hash(self.arguments)


class ProcessSettings(Settings, frozen=True, kw_only=True):
    timeout: Annotated[float, Meta(gt=0, le=86_400, description="Seconds to wait for each reply.")] = 60
    env: Annotated[dict[str, str] | None, Meta(description="Environment variables to add.")] = None


class CommandSettings(ProcessSettings, frozen=True, kw_only=True):
    command: Annotated[CommandLine, Meta(description="The adapter's program and arguments, as a list or as text.")]
    options: Annotated[Body | None, Meta(description="JSON that the adapter gets beside each text.")] = None


P = TypeVar("P", bound=ProcessSettings)


class _Launch(NamedTuple):
    arguments: tuple[str, ...]
    env: frozenset[tuple[str, str]]


class _Route(NamedTuple):
    launch: _Launch
    options: dict[str, Any]


class AdapterBackend(Backend[P]):
    """Languages with the same command line and environment share one process."""

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        for settings in self.configured.values():
            target.environment.keep_secrets_among(os.environ | (settings.env or {}))
        self.folder = target.location.path.parent.absolute()
        self._routes: dict[str, _Route] = {}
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
        return [seen[trial] for trial in trials]

    def close(self) -> None:
        self._running.close()

    def builds_query(self, locale: str) -> bool:
        """An adapter may ignore `mode`, so its modes are found out by trying them."""
        return False

    def _route(self, lang: str) -> _Route:
        if lang not in self._routes:
            launch = _Launch(self.arguments(lang), frozenset((self.settings(lang).env or {}).items()))
            self._routes[lang] = _Route(launch, self.options(lang))
        return self._routes[lang]

    def _launch(self, launch: _Launch) -> Adapter:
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

    def _message(self, trial: Trial) -> messages.Trial:
        return messages.Trial(
            [messages.Document(d.text, d.lang, self._route(d.lang).options) for d in trial.documents],
            [messages.Query(q.text, q.locale, q.mode, self._route(q.locale).options) for q in trial.queries],
            trial.ranked,
            trial.limit,
        )


class CommandBackend(AdapterBackend[CommandSettings]):
    settings_type = CommandSettings

    def arguments(self, lang: str) -> tuple[str, ...]:
        return self.settings(lang).command.arguments

    def options(self, lang: str) -> dict[str, Any]:
        options = self.settings(lang).options
        return options.template if options else {}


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
