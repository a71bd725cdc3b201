from pathlib import Path

import click

from conformance.model.errors import ConformanceError, shown_path
from conformance.model.languages import ALL, language_tag
from conformance.model.profile_export import export_profile
from conformance.model.profiles import backends_with_profiles, profile_folders, read_word_list
from conformance.reporters.text import visible


@click.command("profile")
@click.argument("backend", required=False)
@click.argument("name", required=False)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="A new or empty folder for the files.")
@click.option("--lang", "langs", multiple=True, metavar="TAG", help="Only these languages; repeat it, or write tr,de.")
@click.option("--words", multiple=True, metavar="LANG=FILE", help="Your own compound parts, a word a line.")
def command(
    backend: str | None, name: str | None, out: Path | None, langs: tuple[str, ...], words: tuple[str, ...]
) -> None:
    """Write a ready-made setup's files, to paste into your own system. With no NAME, list the setups."""
    if backend and not profile_folders(backend):
        raise ConformanceError(f"`{backend}` has no profiles; choose from: {', '.join(backends_with_profiles())}")
    if backend is None or name is None:
        if out or langs or words:
            raise click.UsageError("name a backend and a profile, such as: opensearch recommended")
        for listed in [backend] if backend else backends_with_profiles():
            click.echo(f"{listed}: {', '.join(profile_folders(listed))}")
        return
    if out is None:
        raise click.UsageError("give --out DIR, a new or empty folder for the files")
    languages = dict.fromkeys(language_tag(tag) for given in langs for tag in given.replace(",", " ").split())
    for path in export_profile(backend, name, list(languages) or [ALL], dict(map(_word_list, words)), out):
        click.echo(visible(shown_path(path.absolute()), 500))
    click.echo(f"To run the cases on it: conformance check --config {visible(str(out / 'conformance.yaml'), 500)}")


def _word_list(given: str) -> tuple[str, list[str]]:
    lang, _, file = given.partition("=")
    if not file:
        raise click.UsageError("--words takes LANG=FILE, such as de=parts.txt")
    return language_tag(lang), read_word_list(Path(file).expanduser())
