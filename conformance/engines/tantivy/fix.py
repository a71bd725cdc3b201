"""Remedies for Tantivy. The user's own field keeps its analyzer, and the new ones hold finished terms."""

from typing import Any

from conformance.engines.embedded.fix import NAME, EmbeddedFixer, Module
from conformance.engines.tantivy.backend import FIELD, TantivySettings
from conformance.fix.fixer import Changes, Proposal
from conformance.fix.original_target import unescaped
from conformance.model.environment import escaped

_WITHOUT_STOP_WORDS = f'''def {NAME}(text: str, analyzer) -> str:
    """A stop word gives no term, though its letters do when they stand twice."""
    words = text.split()
    return " ".join(w for w in words if not w.isalpha() or analyzer.analyze(w) or not analyzer.analyze(w + w))'''
_QUERY = '''"""Search the fields that the changed setup has."""

import tantivy

# Add these to the schema with tokenizer_name="whitespace". Your own fields keep their tokenizers.
TERM_FIELDS = {fields}


def query(index: tantivy.Index, texts: dict[str, str]) -> tantivy.Query:
    """`texts` is the query for each field. Every word is required in one of them, and their scores add up."""
    clauses = []
    for field, text in texts.items():
        words = " ".join('"' + word.replace("\\\\", "\\\\\\\\").replace('"', '\\\\"') + '"' for word in text.split())
        clauses.append((tantivy.Occur.Should, index.parse_query(words, [field], conjunction_by_default=True)))
    return tantivy.Query.boolean_query(clauses)
'''


class TantivyFixer(EmbeddedFixer):
    def own_fields(self, tag: str) -> tuple[str, ...]:
        settings: TantivySettings = self.original.backend.settings(tag)
        return settings.field_names(FIELD)

    def sharing(self, tag: str) -> list[str]:
        return self.original.languages

    def text_for_new_fields(self, keys: dict[str, Any], module: Module) -> str:
        if "analyzer" not in keys:
            return "text"
        made = module.imported(self.original.expanded(keys["analyzer"]))
        analyzer = module.defined("own_analyzer", f"{NAME} = {made}()")
        return f"{module.defined('without_stop_words', _WITHOUT_STOP_WORDS)}(text, {analyzer})"

    def configure(self, proposal: Proposal, changes: Changes, fields: dict[str, list[str]]) -> None:
        for tag, keys in proposal.keys.items():
            if added := [name for name in fields[tag] if name not in self.own_fields(tag)]:
                keys["term_fields"] = [*map(escaped, self.original.backend.settings(tag).term_fields), *added]
        names = list(dict.fromkeys(name for keys in proposal.keys.values() for name in keys.get("term_fields", ())))
        proposal.files["query.py"] = proposal.abridged["query.py"] = _QUERY.format(fields=[*map(unescaped, names)])
        proposal.notes.append(
            "query.py searches only the fields in `texts`. If you search others too, keep them in the schema, add "
            "the query to `texts` under each of their names, and add their text's terms to the new fields."
        )
