import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from msgspec import UNSET

from conformance.cli import shared
from conformance.config.case_files import load_cases
from conformance.config.configuration import Config
from conformance.config.yaml_file import yaml_line
from conformance.languages.tags import ALL, best_match, language_tag
from conformance.model.errors import ConformanceError, install_advice, shown_path
from conformance.model.files import packaged, write_text
from conformance.model.result import Result
from conformance.model.shell import command_line
from conformance.reporters import failures, figures, terminal
from conformance.reporters.document import Item
from conformance.reporters.invocation import program
from conformance.reporters.spans import Name
from conformance.reporters.text import visible
from conformance.reporters.writers.terminal import new_console, width_of, write
from conformance.run.gate import Gate
from conformance.run.selection import Selection

REPORT = Path("conformance-report.html")
# The modules that each extra installs, by the name of the demo's target, which is also the extra's.
_NEEDS = {"tantivy": ["tantivy"], "reference": ["icu", "Stemmer", "simplemma"]}


@click.command("demo")
@click.option("--lang", "langs", multiple=True, metavar="TAGS", help="Such as el,ru, or all. Default: eight of them.")
@shared.target_option
@shared.select_option
@shared.output_options
def command(langs: tuple[str, ...], targets: tuple[str, ...], globs: tuple[str, ...], outputs: shared.Outputs) -> None:
    """Show how much each embedded engine loses in each language. Needs no configuration."""
    missing = [name for name, modules in _NEEDS.items() if not targets and not all(map(find_spec, modules))]
    languages = _languages(langs) or ([ALL] if globs else [])
    with _configuration(languages) as config, shared.progress_bar() as progress:
        names = targets or [name for name in config.target_names if name not in missing]
        gate = Gate(config, Selection(names, (), globs))
        result = gate.run(processes=shared.PROCESSORS, progress=progress)
    result.targets.sort(key=lambda target: target.name == "reference")  # The problem is shown before its answer.
    for target in result.targets:
        target.replay = [*program(), "demo", "--target", target.name]
        target.file = target.line = None
        target.caveats = UNSET  # The demo's targets stand for no application.
    console = new_console()
    if globs:
        write(console, [*failures.all_failures(result), *failures.all_causes(result)])
        write(console, [*terminal.losses(result, width_of(console), "trap"), *failures.all_targets(result)])
    else:
        outputs.setdefault("html", REPORT)
        write(console, [*terminal.losses(result, width_of(console), "lang", "trap"), *_totals(result)])
    outputs.write(result)
    for name in missing:
        click.echo(f"• {name} is not installed; {install_advice(name)}")
    click.echo()
    if not languages:
        ran = ", ".join(gate.sessions[0].target.languages)
        click.echo(f"This ran {ran}. For other languages, add --lang el,ru or --lang all.")
    if "html" in outputs:
        click.echo(f"Every failure, with the terms of both sides: {visible(shown_path(outputs['html'].absolute()))}")
    click.echo(f"To check your own search, start with: {visible(command_line([*program(), 'init']))}")
    shared.print_problems(result)
    sys.exit(2 if result.exit_code == 2 else 0)


def _languages(options: Sequence[str]) -> list[str]:
    tags = list(dict.fromkeys(language_tag(tag) for option in options for tag in option.split(",")))
    named = [tag for tag in tags if tag != ALL]
    cases = load_cases(["builtin"], Path(), None, lambda lang: best_match(lang, named)) if named else []
    for tag in named:
        if not any(best_match(case.lang, {tag}) for case in cases):
            raise ConformanceError(f"--lang {tag}: there are no built-in cases in that language")
    return tags


@contextmanager
def _configuration(languages: list[str]) -> Iterator[Config]:
    """Other languages need a file too, since each target's process reads it."""
    path = packaged("analyzers") / "demo.yaml"
    if not languages:
        yield Config(path)
        return
    with TemporaryDirectory() as folder:
        copy = Path(folder) / path.name
        write_text(copy, re.sub(r"(?<=languages: ).*", yaml_line(languages), path.read_text(encoding="utf-8")))
        yield Config(copy)


def _totals(result: Result) -> Iterator[Item]:
    totals = figures.by_target(result.checks)
    for target in result.targets:
        if total := totals.get(target.name):
            engine = Name(f"{target.name} ({failures.engine(target).text})", 60)
            yield Item([engine, f" loses {total.lost.shown()} queries; false hits: {total.false_hits.shown()}"])
