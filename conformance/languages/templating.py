"""Generated code comes from Jinja templates, which see the rules of `conformance.languages`."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from conformance.languages import affixes, scripts, spelling, tables
from conformance.languages.records import LANGUAGES

if TYPE_CHECKING:
    from jinja2 import Environment


def render(template: Path, **values: object) -> str:
    """Fills in a Jinja template. Besides `values`, it sees every record in `languages`."""
    return _environment(template.parent).get_template(template.name).render(values)


def code_points(text: str, astral: str = "\\U%08x") -> str:
    """For a pattern whose characters would be invisible, or turn the line around. Languages differ past U+FFFF."""
    return "".join(c if c.isascii() else (astral if c > "\uffff" else "\\u%04x") % ord(c) for c in text)


@cache
def _environment(folder: Path) -> "Environment":
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(folder), undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    environment.globals |= {"affixes": affixes, "scripts": scripts, "spelling": spelling, "tables": tables}
    environment.globals["languages"] = LANGUAGES
    environment.filters |= {"code_points": code_points, "repr": repr}
    return environment
