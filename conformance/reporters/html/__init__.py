"""The HTML report: one file that needs no network.

The summary is rendered here, and the browser draws the causes and failures from embedded data, a page at a time.
Each file in `templates/sections/` is a section, in the order of their names. It sets `title`, and is left out
if it renders nothing. A section of `reporters/sections/` that has no template there is written from its blocks.
"""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote, urlencode

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from conformance.model.result import Result
from conformance.reporters import abilities, caveats, figures, ranges, text, typings
from conformance.reporters.expansions import fold
from conformance.reporters.html.findings import findings_data
from conformance.reporters.html.headline import headline
from conformance.reporters.html.matrix import loss_matrix
from conformance.reporters.sections import audit, corpus, deployed, diff, searches, sections_of
from conformance.reporters.spans import Excerpt
from conformance.reporters.steps import next_steps
from conformance.reporters.verdict import verdict_on
from conformance.reporters.writers import html

_FOLDER = Path(__file__).parent
_SCRIPTS = ("text", "cards", "causes", "findings", "navigation", "page")


def render(result: Result) -> str:
    environment = _environment()
    expansions, rest = fold(result)
    by_trap = loss_matrix(result, "trap")
    context = {
        "result": result,
        "by_trap": by_trap,
        "by_language": loss_matrix(result, "lang"),
        "causes": text.ranked_causes(rest),
        "expansions": expansions,
        "findings": findings_data(rest, [expansion.checks[0] for expansion in expansions]),
        "abilities": {target.name: html.write(abilities.blocks(target)) for target in result.targets},
        "headline": headline(result, by_trap),
    }
    sections = {
        Path(name).stem.partition("-")[2]: environment.get_template(name).make_module(context)
        for name in environment.list_templates(filter_func=lambda name: name.startswith("sections/"))
    }
    untemplated = [section for section in sections_of(result) if section.name not in sections]
    for section in untemplated:
        blocks = {"heading": section.title, "blocks": html.write(section.body)}
        sections[section.name] = environment.get_template("blocks.html").make_module(blocks)
    style = (_FOLDER / "report.css").read_text(encoding="utf-8")
    script = "\n".join((_FOLDER / "scripts" / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS)
    return environment.get_template("page.html").render(
        context,
        verdict=verdict_on(result),
        caveats=caveats.sentences(result.targets),
        sections={name: section for name, section in sections.items() if str(section).strip()},
        other_findings=html.write(
            [*deployed.findings(result), *(b for section in untemplated for b in section.findings)]
        ),
        style=Markup(style),
        script=Markup(script),
        policy=Markup(
            f"default-src 'none'; style-src {_hash_source(style)}; script-src {_hash_source(script)}; img-src data:; "
            "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
        ),
    )


def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_FOLDER / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_made_visible,
    )
    environment.globals.update(text=text, figures=figures, filtered=_filtered, ranges=ranges, next_steps=next_steps)
    environment.filters.update(percent=text.percent, count="{:,}".format)
    environment.globals.update(audits=audit, diffs=diff, corpus=corpus, searches=searches, typings=typings)
    environment.filters.update(strategy=audit.STRATEGIES.get, plain=text.plain, inline=html.inline)
    environment.tests.update(excerpt=lambda words: isinstance(words, Excerpt))
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment


def _made_visible(value: object) -> object:
    """No template can forget it: a control character or a direction override in any value is spelled out."""
    return text.visible(value) if type(value) is str else value


def _filtered(**filters: str | None) -> str:
    """A link to the findings that pass these filters."""
    return "#" + urlencode({name: value for name, value in filters.items() if value is not None}, quote_via=quote)


def _hash_source(content: str) -> str:
    return f"'sha256-{b64encode(sha256(content.encode()).digest()).decode()}'"
