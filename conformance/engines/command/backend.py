"""Any engine, through an adapter: a long-lived process in any language that speaks JSON lines."""

import os
import shlex
from collections.abc import Sequence
from typing import Annotated, Any, Self

from msgspec import Meta

from conformance.config.settings import Body
from conformance.model.errors import Location
from conformance.plugin.adapter import AdapterBackend, ProcessSettings

_SHELL_OPERATORS = {"|", "||", "&", "&&", ";", "<", ">", ">>", "2>", "2>&1"}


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


class CommandSettings(ProcessSettings, frozen=True, kw_only=True):
    command: Annotated[CommandLine, Meta(description="The adapter's program and arguments, as a list or as text.")]
    options: Annotated[Body | None, Meta(description="JSON that the adapter gets beside each text.")] = None


class CommandBackend(AdapterBackend[CommandSettings]):
    settings_type = CommandSettings

    def arguments(self, lang: str) -> tuple[str, ...]:
        return self.settings(lang).command.arguments

    def options(self, lang: str) -> dict[str, Any]:
        options = self.settings(lang).options
        return options.template if options else {}
