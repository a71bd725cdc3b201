"""The edits of a user's own setup that engines share by name. Each is tried alone, before any new field."""

from collections.abc import Collection, Container

from conformance.plugin.fix_catalogue import EDITS
from conformance.plugin.fixer import Fix


def edit(name: str, languages: Collection[str] | None = None) -> Fix:
    summary, causes = EDITS[name]
    return Fix(name, languages, summary=summary, causes=causes.split(), is_edit=True)


def in_order(names: Container[str]) -> list[str]:
    return [name for name in EDITS if name in names]
