"""The `recommended` profile of OpenSearch and Elasticsearch, as an index definition and a query."""

import json
from collections.abc import Sequence
from typing import Any

from conformance.config.profile_export import as_yaml
from conformance.config.profiles import PROFILE_FILE, WordLists
from conformance.engines.lucene.profile import OTHER_FIELD, WORDS_TOKENIZER, recommended_profile
from conformance.engines.opensearch.chains import ChainWriter


def recommended(listed: Sequence[str], user_words: WordLists) -> dict[str, str]:
    profile = recommended_profile(listed, user_words)
    writer = ChainWriter({"analyzer": {}, "tokenizer": {}, "filter": {}, "char_filter": {}})
    if any(field.lang for field in profile.fields):
        writer.step(WORDS_TOKENIZER)
    properties: dict[str, Any] = {}
    for field in profile.fields:
        mapping: dict[str, Any] = {"type": "text", "analyzer": writer.analyzer(field.sides["index"])}
        if field.expands:
            mapping["search_analyzer"] = writer.analyzer(field.sides["query"])
        if field.copies:
            mapping["copy_to"] = list(field.copies)
        properties[field.name] = mapping
    properties[OTHER_FIELD] = {"type": "text", "index": False, "copy_to": profile.other_copies}
    index = {"mappings": {"properties": properties}, "settings": {"analysis": _in_order(writer.analysis)}}
    clauses = [
        {"match": {field.name: {"query": "{query}", "operator": "and", "boost": field.boost}}}
        for field in profile.fields
    ]
    return {
        PROFILE_FILE: as_yaml({"definition": "index.json", **profile.target_keys()}),
        "index.json": readable_json(index),
        "query.json": readable_json({"query": {"bool": {"should": clauses}}}),
    }


def _in_order(analysis: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """Long tables go last, out of the reader's way."""
    return {
        kind: dict(sorted(components.items(), key=lambda item: len(str(item[1])) > 1_000))
        for kind, components in analysis.items()
        if components
    }


def readable_json(node: Any) -> str:
    """Indented JSON in which whatever holds no object stays on one line, so a word list is one line and not 20,000."""

    def written(value: Any, indent: str) -> str:
        members = _members(value)
        if not any(isinstance(inner, dict) for member in members for inner in (member, *_members(member))):
            return json.dumps(value, ensure_ascii=False)
        labels = [f'"{key}": ' for key in value] if isinstance(value, dict) else [""] * len(members)
        lines = (f"{indent}  {label}{written(m, indent + '  ')}" for label, m in zip(labels, members, strict=True))
        opening, closing = "{}" if isinstance(value, dict) else "[]"
        return f"{opening}\n" + ",\n".join(lines) + f"\n{indent}{closing}"

    return written(node, "") + "\n"


def _members(value: Any) -> list[Any]:
    return list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
