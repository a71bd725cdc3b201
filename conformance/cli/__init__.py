"""The `conformance` command. Each subcommand is a module of its own, imported only when it runs."""

import gc
import signal
import sys
from importlib import import_module
from typing import Any

import click

from conformance import __version__
from conformance.cli.addresses import refuse_addresses
from conformance.model.errors import ConformanceError, Terminated
from conformance.process.streams import outlive_readers
from conformance.process.supervisor import supervised

COMMANDS = ["demo", "init", "check", "explain", "fuzz", "measure", "diff", "audit", "fix", "report", "profile"]
# A run makes millions of objects and few cycles. At the default of 700, collecting takes a tenth of its time.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


class _Commands(click.Group):
    def __call__(self, *arguments: Any, **options: Any) -> Any:
        """With no arguments, the process is the command's own. A test runner calls `main` and does not come here."""
        if arguments or options:
            return self.main(*arguments, **options)
        outlive_readers()
        return supervised(self.main)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command:
            refuse_addresses(command, click.Context(command, ctx, name), rest)
        return name, command, rest

    def invoke(self, ctx: click.Context) -> Any:
        """Exit code 1 means findings, so nothing else may end in it."""
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        try:
            return super().invoke(ctx)
        except ConformanceError as error:
            print_error(str(error))
            sys.exit(2)
        except KeyboardInterrupt as interruption:
            print_error("; ".join(["interrupted", *map(str, interruption.args)]))
            sys.exit(128 + (interruption.number if isinstance(interruption, Terminated) else signal.SIGINT))
        except (click.ClickException, click.exceptions.Exit, click.Abort, SystemExit):
            raise
        except BaseException:
            sys.excepthook(*sys.exc_info())
            print_error("this is a fault in analyzer-conformance; please report it")
            sys.exit(2)


def print_error(message: str) -> None:
    from conformance.reporters.text import visible

    click.echo(f"error: {visible(' '.join(message.splitlines()), 2_000)}", err=True)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="conformance")
def main() -> None:
    """Find the documents that your search loses to its text analysis."""
    # A legacy code page cannot print most cases.
    if reconfigure := getattr(sys.stdout, "reconfigure", None):
        reconfigure(encoding="utf-8", errors="backslashreplace")
