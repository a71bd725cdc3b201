"""Generated code comes from Jinja templates, which see the rules of `conformance.languages`."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from conformance.languages import SAME_RULES, affixes, scripts, spelling

if TYPE_CHECKING:
    from jinja2 import Environment


def render(template: Path, **values: object) -> str:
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
    environment.globals |= {"affixes": affixes, "scripts": scripts, "spelling": spelling, "SAME_RULES": SAME_RULES}
    environment.filters |= {"code_points": code_points, "repr": repr}
    return environment
