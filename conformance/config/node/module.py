"""One of the application's files, loaded in a Node.js process of its own that runs `host.mjs`."""

import json
import math
import os
from pathlib import Path
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary, finalize

from conformance.config.foreign_errors import ON_STANDARD_ERROR, print_foreign, without_secrets
from conformance.config.node.thrown import ThrownError
from conformance.model.errors import ConformanceError, Location, shown_path
from conformance.process.adapter_process import AdapterProcess, NoReplyError, ReplyTimeoutError

Reply = dict[str, Any]
TIMEOUT_VARIABLE = "CONFORMANCE_JS_TIMEOUT"
_DEFAULT_SECONDS = 60
_HOST = Path(__file__).with_name("host.mjs")
_REPLY_MARK = "conformance-reply:"
_SHOWN_OUTPUT = 1_000
_PLAIN_SUFFIXES = {".js", ".mjs", ".cjs"}


class NodeModule:
    """The process ends when nothing refers to this any more. A crash or a hang ends it, and the target, for good."""

    def __init__(self, file: Path, location: Location) -> None:
        self._file = file
        self._location = location
        self._seconds = _timeout()
        self._surroundings = _surroundings()
        self._sources: dict[Path, bytes | None] = {}
        self._fault: str | None = None
        self._lock = Lock()
        try:
            self._process = AdapterProcess(
                ["node", str(_HOST), _REPLY_MARK], Path.cwd(), os.environ, _REPLY_MARK.encode()
            )
        except OSError as error:
            raise ValueError(f"{file.name} needs Node.js 20 or newer (`node`: {error.strerror})") from error
        finalize(self, self._process.dismiss)

    @property
    def is_running(self) -> bool:
        return self._fault is None

    @property
    def is_current(self) -> bool:
        """Tells whether a new process would run the same code."""
        is_unchanged = all(_content(file) == content for file, content in self._sources.items())
        return self.is_running and is_unchanged and self._surroundings == _surroundings()

    def ask(self, request: dict[str, object]) -> Reply:
        with self._lock:
            if self._fault is None:
                try:
                    reply: Reply = json.loads(self._process.exchange(json.dumps(request).encode(), self._seconds))
                except (NoReplyError, ValueError) as error:
                    self._stop(error)
                except KeyboardInterrupt:  # The reply to this request would be taken for that of the next.
                    self._fault = f"{shown_path(self._file)} was interrupted"
                    self._process.stop(gently=False)
                    raise
                else:
                    # Reading them here also shows `diff` which files the code of an old revision runs.
                    self._sources |= {Path(file): _content(Path(file)) for file in reply.get("sources", ())}
                    return reply
            raise ConformanceError(str(self._fault), self._location)

    def _stop(self, error: Exception) -> None:
        name = shown_path(self._file)
        if isinstance(error, ReplyTimeoutError):
            self._fault = (
                f"{name} gave no answer within {self._seconds:g} s; look for an endless loop or a Promise that never "
                f"settles, or set {TIMEOUT_VARIABLE} to more seconds"
            )
        elif isinstance(error, NoReplyError):
            self._fault = f"the Node.js process of {name} {error}"
        else:
            self._fault = f"{name} wrote to standard output in the middle of a reply; log to standard error"
        self._process.stop(gently=False)
        if output := self._process.stderr_end().strip():
            print_foreign(f"The output of {name} ends", without_secrets(output)[-_SHOWN_OUTPUT:])
            self._fault += f" ({ON_STANDARD_ERROR})"


_modules: WeakValueDictionary[Path, NodeModule] = WeakValueDictionary()


def loaded_module(file: Path, location: Location) -> NodeModule:
    """Raises `ValueError` if the file cannot be loaded."""
    file = file.resolve()
    if (module := _modules.get(file)) and module.is_current:
        return module
    # Plain JavaScript runs as it is, unless it turns out to import TypeScript, or to be written for a bundler.
    for transpiles in (False, True) if file.suffix in _PLAIN_SUFFIXES else (True,):
        module = NodeModule(file, location)
        reply = module.ask({"load": str(file), "transpiles": transpiles})
        if "thrown" not in reply:
            _modules[file] = module
            return module
        if not reply.get("transpilerMayHelp"):
            break
    advice = f"; {reply['advice']}" if "advice" in reply else ""
    raise ValueError(f"cannot load {file.name}: {ThrownError(reply['thrown']).described()}{advice}")


def _timeout() -> float:
    try:
        seconds = float(os.environ.get(TIMEOUT_VARIABLE) or _DEFAULT_SECONDS)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise ValueError(f"{TIMEOUT_VARIABLE} must be a number of seconds above 0")
    return seconds


def _surroundings() -> tuple[Path, dict[str, str]]:
    return Path.cwd(), dict(os.environ)


def _content(file: Path) -> bytes | None:
    try:
        return file.read_bytes()
    except OSError:
        return None
