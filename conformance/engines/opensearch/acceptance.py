"""Whether the engine accepts all of a definition's analysis and fields, asked with an empty scratch index."""

import json
import re
from collections.abc import Callable
from typing import Any

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.definition import Definition
from conformance.engines.opensearch.missing import PLUGINS
from conformance.engines.opensearch.scratch import ClusterIndex
from conformance.engines.opensearch.trimming import ANALYZER_PARAMETERS, files_in, kept_limits, names_of
from conformance.model.definition_rules import WholeDefinition
from conformance.model.errors import ConformanceError, RefusedDefinitionError

_STAND_INS: dict[str, Json] = {
    "analyzer": {"type": "standard"},
    "tokenizer": {"type": "standard"},
    "filter": {"type": "lowercase"},
    "char_filter": {"type": "mapping", "mappings": ["a=>a"]},
}
_OF_A_PLUGIN = re.compile("|".join(PLUGINS))
# A field of these types would have the cluster look for a model, or needs index settings that are not sent.
_MODEL_TYPES = {"semantic", "semantic_text", "knn_vector", "dense_vector", "sparse_vector"}
_UNKNOWN_FIELD_TYPE = re.compile(r"(?:No handler for type|The mapper type) \[(?!string\])([^\]]+)\]")
# Any other name that the engine does not know may be a plugin's.
_RETIRED = "nGram|edgeNGram|standard|standard_html_strip|htmlStrip|PathHierarchy|delimited_payload_filter"
_MAY_BE_THE_CLUSTERS_LACK = re.compile(rf"Unknown \w+ type \[(?!(?:{_RETIRED})\])|script_lang not supported|\${{|{{{{")


def acceptance(definition: Definition, new_index: Callable[[], ClusterIndex]) -> WholeDefinition:
    """What needs a plugin or a file on the server has a stand-in, since a test cluster need not have either."""
    replaced = set(_MODEL_TYPES)
    try:
        while refusal := _refusal(_whole(definition, replaced), new_index()):
            unknown = _UNKNOWN_FIELD_TYPE.search(refusal)
            if not unknown or unknown[1] in replaced:
                is_doubtful = _MAY_BE_THE_CLUSTERS_LACK.search(refusal)
                return WholeDefinition(untried=refusal) if is_doubtful else WholeDefinition(refusal)
            replaced.add(unknown[1])
    except _NotAskedError as error:
        return WholeDefinition(untried=str(error))
    return WholeDefinition()


class _NotAskedError(Exception):
    pass


def _refusal(whole: Definition, index: ClusterIndex) -> str | None:
    try:
        index.create(whole)
    except RefusedDefinitionError as error:
        return error.message.replace(index.name, "scratch")
    except ConformanceError as error:
        raise _NotAskedError(error.message) from None
    finally:
        index.remove()
    return None


def _whole(definition: Definition, replaced_types: set[str]) -> Definition:
    properties = _fields(definition.mappings.get("properties") or {}, replaced_types)
    analysis = {
        kind: {name: _self_contained(definition, kind, own) for name, own in components.items()}
        for kind, components in definition.analysis.items()
    }
    users = [own for kind in ("analyzer", "normalizer", "filter") for own in analysis.get(kind, {}).values()]
    named = [(kind, name) for own in users for kind in _STAND_INS for name in names_of(own.get(kind))]
    named += [("filter", name) for own in users for name in names_of(own.get("filters"))]
    in_fields = re.findall(rf'"(?:{"|".join(ANALYZER_PARAMETERS)})": "(\w+)"', json.dumps(properties))
    for kind, name in (*named, *(("analyzer", name) for name in in_fields)):
        if _OF_A_PLUGIN.fullmatch(name):
            analysis.setdefault(kind, {}).setdefault(name, _STAND_INS[kind])
    settings = kept_limits(definition) | {"analysis": analysis, "similarity": definition.settings.get("similarity", {})}
    return Definition(settings, {"properties": properties})


def _self_contained(definition: Definition, kind: str, written: Json) -> Json:
    try:
        own = definition.word_files.inlined(written)
    except ConformanceError as error:
        raise _NotAskedError(str(error)) from None
    kind_of_own = str(own.get("type"))
    reads_the_server = files_in({kind: {"": own}}) or kind_of_own == "hunspell" or "synonyms_set" in own
    return _STAND_INS.get(kind, own) if reads_the_server or _OF_A_PLUGIN.fullmatch(kind_of_own) else own


def _fields(properties: Json, replaced_types: set[str]) -> Json:
    def field(own: Any) -> Json:
        own = own or {}
        inner = {key: _fields(own[key], replaced_types) for key in ("properties", "fields") if own.get(key)}
        return ({"type": "keyword"} if str(own.get("type")) in replaced_types else own) | inner

    return {name: field(own) for name, own in properties.items()}
