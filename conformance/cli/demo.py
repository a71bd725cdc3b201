import sys
from importlib.util import find_spec
from pathlib import Path

import click

from conformance.cli import shared
from conformance.model.config import Config
from conformance.model.errors import install_advice, shown_path
from conformance.model.files import packaged
from conformance.reporters import terminal
from conformance.reporters.text import visible
from conformance.run.gate import Gate
from conformance.run.selection import Selection

REPORT = Path("conformance-report.html")
# The modules that each extra installs, by the name of the demo's target, which is also the extra's.
_NEEDS = {"tantivy": ["tantivy"], "reference": ["icu", "Stemmer", "simplemma"]}


@click.command("demo")
@shared.target_option
@shared.select_option
@shared.output_options
def command(targets: tuple[str, ...], globs: tuple[str, ...], outputs: shared.Outputs) -> None:
    """Show how much each embedded engine loses in each language. Needs no configuration."""
    config = Config(packaged("analyzers") / "demo.yaml")
    missing = [name for name, modules in _NEEDS.items() if not targets and not all(map(find_spec, modules))]
    gate = Gate(config, Selection(targets or [name for name in config.target_names if name not in missing], (), globs))
    with shared.progress_bar() as progress:
        result = gate.run(processes=shared.PROCESSORS, progress=progress)
    for target in result.targets:
        target.replay = ["conformance", "demo", "--target", target.name]
        target.file = target.line = None
    console = terminal.new_console()
    if globs:
        terminal.print_failures(console, result, everything=True)
    else:
        outputs.setdefault("html", REPORT)
        terminal.print_matrix(console, result, "lang")
    outputs.write(result)
    terminal.print_matrix(console, result, "trap")
    terminal.print_targets(console, result)
    for name in missing:
        click.echo(f"• {name} is not installed; {install_advice(name)}")
    if "html" in outputs:
        click.echo(f"\nEvery failure, with the terms of both sides: {visible(shown_path(outputs['html'].absolute()))}")
    click.echo("To check your own search, start with: conformance init")
    shared.print_problems(result)
    sys.exit(2 if result.exit_code == 2 else 0)
