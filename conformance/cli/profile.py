from pathlib import Path

import click

from conformance.cli import shared
from conformance.config.profile_export import export_profile
from conformance.config.profiles import named_profile, profiles_in
from conformance.languages.tags import ALL, language_tag
from conformance.model.errors import ConformanceError, shown_path
from conformance.plugin.data_notice import notice_for, profile_and_its_dictionaries
from conformance.plugin.registry import backend_type, broken_backends, installed_backends
from conformance.reporters.text import visible


@click.command("profile")
@click.argument("backend", required=False)
@click.argument("name", required=False)
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), help="A new or empty folder for the files.")
@click.option("--lang", "langs", multiple=True, metavar="TAG", help="Only these languages; repeat it, or write tr,de.")
@shared.words_option
def command(
    backend: str | None, name: str | None, out: Path | None, langs: tuple[str, ...], words: tuple[str, ...]
) -> None:
    """Write a ready-made setup's files, to paste into your own system. With no NAME, list the setups."""
    kinds = {known: kind for known, kind in installed_backends().items() if profiles_in(kind.profiles)}
    if backend and backend not in kinds:
        backend_type(backend)  # It says why, if the backend is unknown or cannot be imported.
        raise ConformanceError(f"`{backend}` has no profiles; choose from: {', '.join(kinds)}")
    if backend is None or name is None:
        if out or langs or words:
            raise click.UsageError("name a backend and a profile; `conformance profile` lists them")
        for listed in [backend] if backend else kinds:
            click.echo(f"{listed}: {', '.join(profiles_in(kinds[listed].profiles))}")
        for fault in [] if backend else broken_backends():
            click.echo(visible(f"warning: {fault}"), err=True)
        return
    if out is None:
        raise click.UsageError("give --out DIR, a new or empty folder for the files")
    tags = dict.fromkeys(language_tag(tag) for given in langs for tag in given.replace(",", " ").split())
    languages, word_lists = [*tags] or [ALL], shared.word_lists(words)
    folder = named_profile(kinds[backend].profiles, backend, name)
    keys = {"backend": backend, **kinds[backend].connection_keys}
    files, dictionaries = profile_and_its_dictionaries(folder, languages, word_lists)
    notice = notice_for(dictionaries)
    for path in export_profile(files, f"{backend}-{name}", keys, languages, out, notice):
        click.echo(visible(shown_path(path.absolute()), 500))
    click.echo(f"To run the cases on it: conformance check --config {visible(str(out / 'conformance.yaml'), 500)}")
