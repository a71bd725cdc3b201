"""The installed engines, as `init` asks them. One plugin's slip must not stop the others, or show a secret."""

import os
import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from conformance.config.environment import Environment
from conformance.init.validation import checked_draft
from conformance.model.errors import ConformanceError, Location
from conformance.plugin.draft import Draft
from conformance.plugin.protocol import Backend
from conformance.plugin.registry import broken_backends, installed_backends

Kind = type[Backend[Any]]


class Engines:
    """`kinds` are the classes by name, and `names` the reverse. `slips` say what went wrong inside the plugins."""

    def __init__(self) -> None:
        self.kinds = installed_backends()
        self.names: dict[Kind, str] = {kind: name for name, kind in self.kinds.items()}
        self.slips = broken_backends()

    @property
    def known_sources(self) -> str:
        return "; or ".join(dict.fromkeys(kind.init_sources for kind in self.names if kind.init_sources))

    def draft(self, owner: Kind, sources: Sequence[str], folder: Path) -> Draft:
        try:
            draft = owner.draft(sources, folder)
        except ConformanceError as error:
            raise ConformanceError(_secrets_in(sources).redact(error.message), error.location) from None
        except (Exception, SystemExit) as error:
            raise ConformanceError(self.slip(owner, "draft", error, sources)) from None
        try:
            return checked_draft(draft)
        except ConformanceError as error:
            raise ConformanceError(f"the {self.names[owner]} backend's `draft`: {error.message}") from None

    def slip(self, kind: Kind, hook: str, error: BaseException, sources: Sequence[str] = ()) -> str:
        """The message and its line, without any password that the sources or the environment hold."""
        secrets = _secrets_in(sources)
        secrets.keep_secrets_among(os.environ)
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = Location(Path(frame.filename), frame.lineno)
        raised = f"{type(error).__name__}: {secrets.redact(str(error))}"
        return f"the {self.names[kind]} backend's `{hook}` raised {raised} ({place})"


def _secrets_in(sources: Sequence[str]) -> Environment:
    secrets = Environment()
    for source in sources:
        secrets.keep_secrets_of(source)
    return secrets
