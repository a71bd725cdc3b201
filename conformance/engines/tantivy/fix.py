"""Fixes for Tantivy. The user's own field keeps its analyzer, and the new ones hold finished terms."""

from pathlib import Path
from typing import Any

from conformance import Changes, Proposal, escaped, unescaped
from conformance.embedded import EmbeddedFixer, WrittenModule
from conformance.engines.tantivy.settings import TantivySettings
from conformance.languages import render

_QUERY = Path(__file__).with_name("templates") / "query.py.jinja"


class TantivyFixer(EmbeddedFixer):
    def user_fields(self, tag: str) -> tuple[str, ...]:
        settings: TantivySettings = self.original.backend.settings(tag)
        return settings.plain_fields()

    def other_inputs(self, tag: str) -> tuple[str, ...]:
        settings: TantivySettings = self.original.backend.settings(tag)
        return settings.input_names[1:]

    def sharing(self, tag: str) -> list[str]:
        return self.original.languages

    def text_for_new_fields(self, keys: dict[str, Any], module: WrittenModule) -> str:
        if "analyzer" not in keys:
            return "text"
        made = module.imported(self.original.expanded(keys["analyzer"]))
        analyzer = module.defined("own_analyzer", value=f"{made}()")
        return f"{module.defined('without_stop_words')}(text, {analyzer})"

    def configure(self, proposal: Proposal, changes: Changes, fields: dict[str, list[str]]) -> None:
        for tag, keys in proposal.keys.items():
            if added := [name for name in fields[tag] if name not in self.user_fields(tag)]:
                keys["term_fields"] = [*map(escaped, self.original.backend.settings(tag).term_fields), *added]
        names = list(dict.fromkeys(name for keys in proposal.keys.values() for name in keys.get("term_fields", ())))
        every_language: list[TantivySettings] = [self.original.backend.settings(tag) for tag in proposal.keys]
        boosts = {
            settings.input_names[0]: {name: settings.boost_of(name) for name in settings.input_names}
            for settings in every_language
            if settings.input_names
        }
        query = render(_QUERY, fields=[*map(unescaped, names)], boosts=boosts)
        proposal.files["query.py"] = proposal.abridged["query.py"] = query
        if boosts:
            proposal.notes.append(
                "Pass each of your fields through `document`. The first text that it returns stays in that field, "
                "and each new field gets the texts of all of them, joined by spaces."
            )
            return
        proposal.notes.append(
            "query.py searches only the fields in `texts`. If you search others too, keep them in the schema, add "
            "the query to `texts` under each of their names, and add their text's terms to the new fields."
        )
