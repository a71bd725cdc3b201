"""Refusing a URL or a DSN that is given in place of a file, before any message can show its password."""

import os
import re

import click

from conformance.model.errors import ConformanceError

# A revision may hold an @, as `git:@~1` and `git:shop@2.0` do.
_ADDRESS = re.compile(r"://|(^|[\s;&?])(password|pwd|dbname)\s*=|^(?!git:)[^/\\\s:]+:(?![/\\]).*@(?!\{)", re.IGNORECASE)
# These take a file, an index or a table as plain text.
_NAMES = {"cases", "words", "index", "table"}
_CONNECT = "`conformance init ADDRESS` writes a target that connects there"
_SAMPLE = f"{_CONNECT}, and `conformance measure --table NAME` or `--index NAME` samples its live documents"


def refuse_addresses(command: click.Command, context: click.Context, arguments: list[str]) -> None:
    """It looks at the arguments as typed, since a path made of a URL has lost a slash, and click quotes a spare one."""
    given, spare, _ = command.make_parser(context).parse_args(list(arguments))
    places: list[tuple[str, object]] = [("an extra argument", spare)]
    for parameter in command.params:
        if isinstance(parameter.type, click.Path) or parameter.name in _NAMES:
            name = parameter.opts[0] if isinstance(parameter, click.Option) else parameter.human_readable_name
            places.append((name.strip("[]."), given.get(parameter.name or "")))
    for place, values in places:
        if any(map(_is_address, values if isinstance(values, list | tuple) else [values])):
            raise ConformanceError(
                f"{place} cannot be a URL or a DSN (it is not shown, as it may hold a password); "
                + (_SAMPLE if place in {"CORPUS", "--index", "--table"} else f"name a local file, or {_CONNECT}")
            )


def _is_address(value: object) -> bool:
    return isinstance(value, str) and bool(_ADDRESS.search(value)) and not os.path.lexists(value)
