"""For `init FOLDER`: tells index definitions from a repository's other JSON, and finds those that code builds."""

import re
from typing import Any

from conformance.config.json_file import json_source
from conformance.engines.opensearch.definition import COMPONENT_KINDS, flattened, unwrapped
from conformance.engines.opensearch.mapping import TEXT_TYPES
from conformance.model.errors import ConformanceError
from conformance.plugin.findings import Finding, RepositoryFile

_KEYS_OF_A_DEFINITION = re.compile(rb'"(mappings|analysis|analyzer|tokenizer)"\s*:\s*[{"]|"type"\s*:\s*"text"')
_SURELY_A_DEFINITION = re.compile(rb'"(mappings|analysis)"\s*:\s*\{')
_FIELD_PARAMETERS = {"type", "analyzer", "search_analyzer", "fields", "copy_to", "index", "store", "term_vector"}
_ANALYSIS_SETTING = re.compile(rf"analysis\.({'|'.join(COMPONENT_KINDS)})\..+\.(type|tokenizer|filter)$")
_IN_CODE = Finding(
    "an OpenSearch or Elasticsearch analyzer that is built in code or YAML",
    "Give `init` the live index's URL, or the reply of GET /INDEX as a file.",
)
_QUERY_IN_CODE = Finding(
    "an OpenSearch or Elasticsearch query",
    "Name its function as the target's `query` (Python or JavaScript), give one request with --request and --typed, "
    "or use the `http` backend.",
)


def finding_in(file: RepositoryFile) -> Finding | None:
    suffix = file.path.suffix.lower()
    if suffix in {".json", ".jsonc"}:
        return Finding("an OpenSearch or Elasticsearch index definition") if _is_a_definition(file) else None
    if not (file.is_code or suffix in {".yml", ".yaml"}):
        return None
    # Other search libraries have taken over these names.
    if file.holds(
        b"asciifolding", b"edge_ngram", b"search_analyzer", b"icu_folding", b"char_filter"
    ) and not file.holds(b"blevesearch", b"tantivy", b"org.apache.lucene"):
        return _IN_CODE
    if file.is_code and file.holds(b"multi_match", b"ultiMatchQuery", b"MultiMatch(", b"simple_query_string"):
        return _QUERY_IN_CODE
    return None


def _is_a_definition(file: RepositoryFile) -> bool:
    """Raises `ConformanceError` only for broken JSON that is surely meant as one."""
    if not (file.holds(b'"properties"', b"analysis", b'"mappings"') and _KEYS_OF_A_DEFINITION.search(file.content)):
        return False
    try:
        body = unwrapped(json_source(str(file.path), file.content))
    except ConformanceError:
        if _SURELY_A_DEFINITION.search(file.content) and file.holds(b'"analyzer"', b'"properties"'):
            raise
        return False
    if body is None:
        return False
    sections = body["template"] if isinstance(body.get("template"), dict) else body
    if any(_ANALYSIS_SETTING.search(key) for key, _ in flattened(sections)):
        return True
    mappings = sections.get("mappings")
    # JSON Schema and form builders have `properties` too, beside keys that no mapping has.
    if not isinstance(mappings, dict) or not mappings.keys().isdisjoint({"$schema", "type", "title", "required"}):
        return False
    return _maps_text(mappings)


def _maps_text(node: Any) -> bool:
    if isinstance(node, list):
        return any(map(_maps_text, node))
    if not isinstance(node, dict):
        return False
    kind = node.get("type")
    if isinstance(kind, str) and kind in {*TEXT_TYPES, "completion"}:
        return node.keys() <= _FIELD_PARAMETERS or not node.keys().isdisjoint(_FIELD_PARAMETERS - {"type"})
    return any(map(_maps_text, node.values()))
