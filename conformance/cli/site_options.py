"""The options with which `measure` takes a web site in place of a configuration."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, NamedTuple

import click

from conformance.config.configuration import Config
from conformance.config.environment import escaped
from conformance.reporters.typings import TYPINGS

# A gate must not run out of searches, and is not waited for as a first look is.
_SEARCHES_OF_A_GATE = 10_000


class Site(NamedTuple):
    """Each field is a key of the backend `site`."""

    site: str
    box: str | None
    results: str | None
    exclude: tuple[str, ...]
    ignore: tuple[str, ...]

    def configuration(self, rate: float | None, max_searches: int | None, *, is_gated: bool) -> Config:
        """Its one target is named `site`. An error about a key points to the option, since there is no file."""
        keys = {
            "backend": "site",
            "languages": "all",
            "site": escaped(self.site),
            "box": self.box and escaped(self.box),
            "results": self.results and escaped(self.results),
            "exclude": [escaped(glob) for glob in self.exclude] or None,
            "ignore": {f"corpus/*/{name}": "--ignore names it." for name in self.ignore},
            "rate": rate,
            "max_searches": max_searches or (_SEARCHES_OF_A_GATE if is_gated else None),
        }
        return Config(Path("--site"), content={"targets": {"site": keys}})


def site_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds the options, and passes them on as `site`, which is None without --site."""

    @wraps(command)
    def with_site(
        site: str | None,
        box: str | None,
        results: str | None,
        exclude: tuple[str, ...],
        ignore: tuple[str, ...],
        **options: Any,
    ) -> None:
        if not site and (box or results or exclude or ignore):
            raise click.UsageError("--box, --results, --exclude and --ignore need --site")
        command(site=Site(site, box, results, exclude, ignore) if site else None, **options)

    for option in (
        click.option(
            "--ignore",
            multiple=True,
            type=click.Choice(list(TYPINGS)),
            metavar="RETYPING",
            help="A way of typing that need not work, such as compound-part.",
        ),
        click.option("--exclude", multiple=True, metavar="GLOB", help="Pages that are not meant to be found."),
        click.option("--results", metavar="SELECTOR", help="The links of its results, if they are not recognised."),
        click.option("--box", metavar="SELECTOR", help="Its search box, if that is not recognised."),
        click.option("--site", metavar="FOLDER_OR_URL", help="Use this built or live web site instead, in a browser."),
    ):
        option(with_site)
    return with_site
