"""The key `waive`, by which a target runs without a part of its search that cannot be tested."""

from collections.abc import Iterable, Mapping
from fnmatch import fnmatchcase
from typing import Annotated

from msgspec import Meta, field

from conformance.config.settings import Settings
from conformance.config.yaml_file import yaml_line


class WaiverSettings(Settings, frozen=True, kw_only=True):
    """Adds the key `waive`. Reports name what was waived."""

    waive: Annotated[
        dict[str, Annotated[str, Meta(min_length=1)]],
        Meta(description="Names or globs of parts that the run may do without, each with its reason."),
    ] = field(default_factory=dict)

    def unwaived(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if not is_waived(name, self.waive)]

    def waiver_notes(self) -> list[str]:
        return [f"Waived, and so not tested: {name} ({reason})." for name, reason in self.waive.items()]


def is_waived(name: str, waivers: Mapping[str, str]) -> bool:
    return any(name == glob or fnmatchcase(name, glob) for glob in waivers)


def how_to_waive(names: Iterable[str]) -> str:
    """Returns the end of a message about parts that cannot be tested."""
    entries = ", ".join(f"{yaml_line(name)}: REASON" for name in names)
    return f"add `waive: {{{entries}}}` to the target"
