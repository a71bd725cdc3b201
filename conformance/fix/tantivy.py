"""Remedies for Tantivy. Beside the new fields the user's analyzer runs in Python, and still fills their own field."""

from typing import Any

from conformance.backends.tantivy import FIELD, TantivySettings
from conformance.fix.embedded import NAME, EmbeddedWorkshop, Module
from conformance.fix.remedy import Changes, Proposal

_DEFAULT = "(Tokenizer.simple()).filter(Filter.remove_long(40)).filter(Filter.lowercase())"
_BUILT_IN = {
    "default": _DEFAULT,
    "en_stem": f'{_DEFAULT}.filter(Filter.stemmer("english"))',
    "raw": "(Tokenizer.raw())",
    "whitespace": "(Tokenizer.whitespace())",
}
_WITHOUT_STOP_WORDS = f'''def {NAME}(text: str, analyzer) -> str:
    """A stop word gives no term, though its letters do when they stand twice."""
    words = text.split()
    return " ".join(w for w in words if not w.isalpha() or analyzer.analyze(w) or not analyzer.analyze(w + w))'''
_QUERY = '''"""Search the fields that the changed setup has."""

import tantivy

# {advice}
FIELDS = {fields}


def query(index: tantivy.Index, texts: dict[str, str]) -> tantivy.Query:
    """`texts` is the query for each field. Every word is required in one of them, and their scores add up."""
    clauses = []
    for field, text in texts.items():
        words = " ".join('"' + word.replace("\\\\", "\\\\\\\\").replace('"', '\\\\"') + '"' for word in text.split())
        clauses.append((tantivy.Occur.Should, index.parse_query(words, [field], conjunction_by_default=True)))
    return tantivy.Query.boolean_query(clauses)
'''


class TantivyWorkshop(EmbeddedWorkshop):
    def own_fields(self, tag: str) -> tuple[str, ...]:
        settings: TantivySettings = self.origin.backend.settings(tag)
        return settings.field_names(FIELD)

    def sharing(self, tag: str) -> list[str]:
        return self.origin.languages

    def own_text(self, tag: str, keys: dict[str, Any], module: Module) -> tuple[str, str]:
        settings: TantivySettings = self.origin.backend.settings(tag)
        if settings.analyzer:
            made = f"{module.imported(self.origin.expanded(keys['analyzer']))}()"
        else:
            module.defined("imports", "from tantivy import Filter, TextAnalyzerBuilder, Tokenizer")
            made = f"TextAnalyzerBuilder{_BUILT_IN[settings.tokenizer or 'default']}.build()"
        analyzer = module.defined("own_analyzer", f"{NAME} = {made}")
        stop = settings.analyzer and module.defined("without_stop_words", _WITHOUT_STOP_WORDS)
        return f'" ".join({analyzer}.analyze({{}}))', f"{stop}({{}}, {analyzer})" if stop else "{}"

    def configure(self, proposal: Proposal, changes: Changes, fields: dict[str, list[str]]) -> None:
        advice = "They keep their tokenizers."
        for tag, keys in proposal.keys.items():
            if self.has_new_fields(tag, changes):
                advice = 'Their text is finished terms: add each to the schema with tokenizer_name="whitespace".'
                keys.pop("analyzer", None)
                keys["tokenizer"] = "whitespace"
        names = list(dict.fromkeys(name for own in fields.values() for name in own))
        proposal.files["query.py"] = proposal.abridged["query.py"] = _QUERY.format(advice=advice, fields=names)
