"""Options and output that several commands share."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import click

from conformance.cli import print_error
from conformance.config.case_files import case_files
from conformance.config.configuration import Config
from conformance.config.profiles import WordLists, read_word_list
from conformance.diff.access_times import has_been_read, mark_unread
from conformance.languages.tags import language_tag
from conformance.model.corpus import LANGUAGE_MARK, CorpusOptions
from conformance.model.errors import ConformanceError, Location
from conformance.model.files import CONFIG_FILE, is_same_file, write_text
from conformance.model.result import Result
from conformance.process.progress import Progress
from conformance.reporters.invocation import runnable_here

PROCESSORS = os.cpu_count() or 1
FILE = click.Path(path_type=Path, dir_okay=False)
_BYTES_RECOGNISED = 4_096


class _Format(NamedTuple):
    """`start` is how such a file begins. Any file with the `own_suffix` may be replaced, unless it is read."""

    what: str
    start: bytes
    own_suffix: str | None = None


_FORMATS = {
    "json": _Format("the full result", rb'\{\s*"schema":\s*\d+,\s*"versions"'),
    "html": _Format("the HTML report", rb"<!doctype html>.*<title>[^<]*conformance", ".html"),
    "junit": _Format("JUnit XML", rb"(<\?xml[^>]*>\s*)?<testsuite"),
    "markdown": _Format("a Markdown summary", rb"#+ Analyzer conformance", ".md"),
    "github": _Format("annotations for GitHub Actions", rb"::(error|warning|notice)"),
}
_COLUMNS = {
    "id-column": "The column or key of a document's id. Default: _id or id.",
    "text-column": "The column or key of its text. Default: text, contents, content or body.",
    "lang-column": "The column or key of its language. Default: lang, language or locale.",
}

config_option = click.option(
    "--config", type=click.Path(path_type=Path), default=CONFIG_FILE, show_default=True, help="The configuration."
)
target_option = click.option("--target", "targets", multiple=True, metavar="NAME", help="Run only this target.")
select_option = click.option(
    "--select", "globs", multiple=True, metavar="GLOB", help="Run only the cases whose trap/lang/id matches."
)
cases_option = click.option(
    "--cases", multiple=True, metavar="PATH", help="A case file or folder, or builtin, in place of the configured ones."
)
words_option = click.option(
    "--words", multiple=True, metavar="LANG=FILE", help="Your own compound parts, a word a line."
)


def word_lists(given: tuple[str, ...]) -> WordLists:
    """What `words_option` names."""
    files = [option.partition("=")[::2] for option in given]
    if not all(file for _, file in files):
        raise click.UsageError("--words takes LANG=FILE, such as de=parts.txt")
    return {language_tag(lang): read_word_list(Path(file).expanduser()) for lang, file in files}


def share(_context: click.Context, _option: click.Parameter, written: str | None) -> float | None:
    """The callback of an option that takes 0.05 or 5%."""
    if written is None:
        return None
    try:
        part = float(written.strip().removesuffix("%").replace(",", ".")) / (100 if "%" in written else 1)
    except ValueError:
        part = -1
    if not 0 <= part <= 1:
        raise click.BadParameter("give a share from 0 to 1, such as 0.05, or a percentage, such as 5%")
    return part


class Outputs(dict[str, Path]):
    """The report files that were asked for, by format."""

    def __init__(self, paths: Mapping[str, Path]) -> None:
        super().__init__(paths)
        self._watched: list[str] = []

    def require_apart(self, others: Iterable[Path]) -> None:
        """Raises if a report would replace another report, or one of these files."""
        taken = dict.fromkeys(others, "a file that the command reads or keeps") if self else {}
        for name, path in self.items():
            if str(path) == "-":
                raise click.UsageError(f"--{name} takes the name of a file, and - is none")
            if path.exists() and not path.is_file():  # A device or a pipe loses nothing.
                continue
            if what := next((what for other, what in taken.items() if is_same_file(path, other)), None):
                raise _would_overwrite(name, path, what)
            taken[path] = f"the --{name} report"

    def require_replaceable(self) -> None:
        """Raises if a report would replace a file of another kind. A definition or the user's code may read any."""
        for name, path in self.items():
            if path.is_file() and not _is_report(path, name):
                if path.suffix.lower() != _FORMATS[name].own_suffix:
                    raise _would_overwrite(name, path, "a file that is no such report, and that the run may read")
                mark_unread(path)
                self._watched.append(name)

    def write(self, result: Result) -> None:
        for name in self._watched:
            if has_been_read(self[name]):
                raise _would_overwrite(name, self[name], "a file that was read during the run")
        for name, path in self.items():
            if name == "json":
                result.save(path)
            else:
                shown = runnable_here(result) if name == "html" else result
                write_text(path, import_module(f"conformance.reporters.{name}").render(shown))


def _would_overwrite(report: str, path: Path, what: str) -> ConformanceError:
    return ConformanceError(f"--{report} would overwrite {what}; name another file", Location(path))


def _is_report(path: Path, report: str) -> bool:
    """An empty file counts as one."""
    try:
        with path.open("rb") as file:
            start = file.read(_BYTES_RECOGNISED).strip()
    except OSError:
        return False
    return not start or bool(re.match(_FORMATS[report].start, start, re.DOTALL | re.IGNORECASE))


def output_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds an option for each report format, and passes them on as `outputs`."""

    @wraps(command)
    def with_outputs(**options: Any) -> None:
        paths = {name: options.pop(name) for name in _FORMATS}
        outputs = Outputs({name: path for name, path in paths.items() if path})
        outputs.require_apart(_files_named(options))
        outputs.require_replaceable()
        command(outputs=outputs, **options)

    for name, report in reversed(_FORMATS.items()):
        click.option(f"--{name}", type=FILE, help=f"Write {report.what} to this file.")(with_outputs)
    return with_outputs


def corpus_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options that say how a corpus is read, and passes them on as `corpus_options`."""

    @wraps(command)
    def with_options(lang: str | None, columns: tuple[str, ...], **options: Any) -> None:
        name, text, language = (options.pop(option.replace("-", "_")) for option in _COLUMNS)
        if lang is not None and language:
            raise click.UsageError("give --lang or --lang-column, not both")
        reading = CorpusOptions(name, text, language, None if lang is None else language_tag(lang))
        command(corpus_options=reading._replace(columns=tuple(map(_column_and_input, columns))), **options)

    click.option(
        "--column",
        "columns",
        multiple=True,
        metavar="COLUMN=INPUT",
        help="Write this column to that input of the target. Default: to the input of its own name.",
    )(with_options)
    click.option("--lang", metavar="TAG", help="One language for all documents.")(with_options)
    for option, text in reversed(_COLUMNS.items()):
        click.option(f"--{option}", metavar="NAME", help=text)(with_options)
    return with_options


def _column_and_input(written: str) -> tuple[str, str]:
    column, _, name = (part.strip() for part in written.replace("{locale}", LANGUAGE_MARK).rpartition("="))
    if not (column and name):
        raise click.UsageError("--column takes COLUMN=INPUT, such as headline=title")
    return column, name


def _files_named(options: dict[str, Any]) -> Iterator[Path]:
    yield from (value for value in options.values() if isinstance(value, Path))
    yield from case_files(options.get("cases", ()), Path())
    yield from (Path(option.partition("=")[2]) for option in options.get("words", ()))
    if "config" in options and not options.get("site"):
        yield from Config(options["config"]).files()


def print_problems(result: Result) -> None:
    for problem in result.problems:
        print_error(problem)


def finish(result: Result) -> NoReturn:
    print_problems(result)
    sys.exit(result.exit_code)


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    """Bars on a terminal's stderr, which vanish when the run ends."""
    if not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress as Bars
    from rich.progress import TaskID

    from conformance.reporters.text import visible

    bars = Bars(console=Console(stderr=True), transient=True, redirect_stdout=False)
    tasks: dict[str, TaskID] = {}

    def update(name: str, done: int, total: int) -> None:
        if name not in tasks:
            tasks[name] = bars.add_task(escape(visible(name)))
        bars.update(tasks[name], completed=done, total=total)

    with bars:
        yield update
