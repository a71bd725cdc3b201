"""Edits of the text on its way to an embedded engine, written as `prepare_document` and `prepare_query`."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from conformance.plugin.fixer import Proposal, declare_expansion

_MODULE = "prepare_text"
_BOTH_SIDES = {
    "strip-markup": 'html.unescape(re.sub(r"</?[A-Za-z][^<>]*>", " ", text))',
    "symbol-names": r're.sub(r"(?<=\b[^\W\d_])#(?!\w)", "sharp", re.sub(r"(?<=[^\W\d_])\+\+", "plusplus", text))',
    "digit-boundaries": r're.sub(r"(?<=\d)(?=[^\W\d_])|(?<=[^\W\d_])(?=\d)", " ", text)',
}
# For a document alone, since iphone must still find iPhone: the words that get another form, and that form.
_ALSO_INDEXED = {
    "case-boundaries": (r"\w*[a-z][A-Z]\w*", 're.sub("(?<=[a-z])(?=[A-Z])", " ", word)'),
    "optional-hyphens": (r"\w+(?:-\w+)+", 'word.replace("-", "")'),
    "optional-apostrophes": (r"\w+(?:['’]\w+)+", """re.sub("['’]", "", word)"""),
}
TEXT_EDITS = (*_BOTH_SIDES, *_ALSO_INDEXED)


def has_preparation(keys: Mapping[str, Any]) -> bool:
    return "prepare_document" in keys or "prepare_query" in keys


def prepare_text(proposal: Proposal, fixes: Collection[str], fields: Mapping[str, Iterable[str]]) -> None:
    """For every language at once, since a query in any locale has to be spelt as the documents are."""
    both = [f"    text = {code}\n" for name, code in _BOTH_SIDES.items() if name in fixes]
    forms = [
        f'    forms += [{form} for word in re.findall(r"\\b{words}", text)]\n'
        for name, (words, form) in _ALSO_INDEXED.items()
        if name in fixes
    ]
    if not (both or forms):
        return
    source = "import html\n" * ("strip-markup" in fixes) + "import re\n\n\n"
    source += f"def query(text):\n{''.join(both)}    return text\n\n\ndef document(text):\n"
    if forms:
        source += f'    text = query(text)\n    forms = []\n{"".join(forms)}    return " ".join([text, *forms])\n'
    else:
        source += "    return query(text)\n"
    proposal.files[f"{_MODULE}.py"] = proposal.abridged[f"{_MODULE}.py"] = source
    proposal.notes.insert(
        0, f"First pass each document through `document` in {_MODULE}.py, and each query through `query`."
    )
    for tag, keys in proposal.keys.items():
        keys |= {f"prepare_{side}": f"{_MODULE}:{side}" for side in ("document", "query")}
        declare_expansion(keys, fields[tag], fields[tag] if forms else (), "only documents get a word's other forms")
