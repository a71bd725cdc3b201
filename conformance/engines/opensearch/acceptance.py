"""Whether the engine accepts the whole of a definition: every setting, every mapping key and all of its analysis."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, NamedTuple

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.composition import PLACEHOLDER
from conformance.engines.opensearch.definition import OF_ONE_INDEX, Definition, flattened
from conformance.engines.opensearch.scratch import ABOUT_A_FILE, ClusterIndex
from conformance.engines.opensearch.trimming import ANALYZER_PARAMETERS, REFERENCES, files_in, names_of
from conformance.model.definition_rules import WholeDefinition
from conformance.model.errors import some_of
from conformance.plugin.waivers import how_to_waive, is_waived

_STAND_INS: dict[str, Json] = {
    "analyzer": {"type": "standard"},
    "tokenizer": {"type": "standard"},
    "filter": {"type": "lowercase"},
    "char_filter": {"type": "mapping", "mappings": ["a=>a"]},
}
# What the engines' makers ship apart from the core. The names are exact, so that a misspelt one is not excused.
_OF_A_KNOWN_PLUGIN = re.compile(
    r"icu_(analyzer|tokenizer|normalizer|folding|collation|collation_keyword|transform)"
    r"|kuromoji(_(tokenizer|baseform|part_of_speech|readingform|stemmer|number|completion|iteration_mark))?|ja_stop"
    r"|nori(_(tokenizer|part_of_speech|readingform|number))?|smartcn(_(tokenizer|stop|word|sentence))?"
    r"|polish(_stem|_stop)?|ukrainian|phonetic|ik_(smart|max_word)"
    r"|sudachi(_(tokenizer|split|part_of_speech|ja_stop|baseform|normalizedform|readingform))?"
    r"|annotated_text|murmur3|_size|sparse_vector|wildcard|constant_keyword|unsigned_long|version"
)
# On the other product, one of these is a fault of the migration, which no plugin mends.
_OF_OPENSEARCH = re.compile(
    r"knn_vector|xy_point|xy_shape"
    r"|index\.(knn|knn\.algo_param\.ef_search|knn\.space_type|knn\.advanced\.\w+|knn\.derived_source\.enabled"
    r"|(plugins|opendistro)\.index_state_management\.(policy_id|rollover_alias|rollover_skip|auto_manage))"
)
_OF_ELASTICSEARCH = re.compile(
    r"dense_vector|flattened|histogram|point|shape|aggregate_metric_double|counted_keyword"
    r"|index\.lifecycle\.(name|rollover_alias|origination_date|parse_origination_date|indexing_complete|prefer_ilm)"
)
# The cluster would look for a model for these.
_MODEL_TYPES = {"semantic", "semantic_text"}
_PLACEHOLDER = re.compile(r"\${|{{")
_IN_BRACKETS = re.compile(r"\[([^\[\]\s:]+)[\] ]")
# No plugin brings these back.
_RETIRED = "nGram|edgeNGram|standard|standard_html_strip|htmlStrip|PathHierarchy|delimited_payload_filter|string"
_MISSPELT_OR_A_PLUGINS = re.compile(
    rf"(?:Unknown \w+ type|No handler for type|The mapper type) \[(?!(?:{_RETIRED})\])([^\]]+)\]"
    r"|unknown setting \[index\.([^\]]+)\](?! did you mean)"
)
_UNDEFINED = re.compile(r"failed to find \w+ under name \[([^\]]+)\]")
_SET_BY_THE_ENGINE = re.compile(r"private index setting \[index\.([^\]]+)\]")
_NO_ALIAS_NAME = re.compile(r'^[_+-]|[\\/*?"<>| ,#:]|^\.{0,2}$')


class Acceptance(NamedTuple):
    """`body` is what the engine took, with its stand-ins."""

    answer: WholeDefinition
    body: Json | None = None


def acceptance(definition: Definition, waivers: Mapping[str, str], index: ClusterIndex) -> Acceptance:
    """The engine names one fault at a time, so each part that this cluster may merely lack gets a stand-in in turn."""
    replaced: set[str] = set()
    doubted: list[str] = []

    def is_replaced(name: str) -> bool:
        return name in replaced or is_waived(name, waivers)

    alias_filters = [alias["filter"] for alias in definition.aliases.values() if alias.get("filter")]
    # Without its value, a setting still has a name that the engine must know. It checks the names first.
    unfilled = dict.fromkeys(key for key, value in _own_settings(definition) if _PLACEHOLDER.search(str(value)))
    unfilled.pop("number_of_shards", None)
    while True:
        body = _whole(definition, is_replaced, replaced)
        named = {key: None for key in unfilled if not is_replaced(key)}
        refusal = index.refusal_of(body | {"settings": body["settings"] | named}, alias_filters)
        if not refusal:
            break
        if named and "unknown setting" not in refusal:
            unfilled = {}
            continue
        excused = set(_excused(refusal, definition, index.cluster.is_opensearch)) - replaced
        lacking = [] if excused else [name for name in _perhaps_lacking(refusal, body) if name not in replaced]
        if doubted and not excused:  # A plugin that is missing may provide a part by name too.
            lacking += [name for name in _UNDEFINED.findall(refusal) if name not in replaced]
        if not (excused or lacking):
            return Acceptance(WholeDefinition(refusal))
        replaced |= {*excused, *lacking}
        doubted += [name for name in lacking if not is_waived(name, waivers)]
    if not doubted:
        return Acceptance(WholeDefinition(next(_faulty_alias_names(definition), None)), body)
    untried = (
        f"this cluster lacks one or more of {some_of(doubted)}. Correct what is misspelt, install the plugin, "
        f"put the file beside the definition, or {how_to_waive(doubted[:3])}"
    )
    return Acceptance(WholeDefinition(untried=untried), body)


def _faulty_alias_names(definition: Definition) -> Iterator[str]:
    """The engine is not asked, so that no request of ours ever holds the name of a live alias."""
    for name in definition.aliases:
        is_date_math = name.startswith("<") and name.endswith(">")
        if not is_date_math and (_NO_ALIAS_NAME.search(PLACEHOLDER.sub("x", name)) or len(name.encode()) > 255):
            yield (
                f"invalid alias name [{name}]: it may not start with one of _-+, be over 255 bytes long, "
                'or hold a space or one of \\/*?"<>|,#:'
            )


def _own_settings(definition: Definition) -> Iterator[tuple[str, Any]]:
    """Yields the settings but for the analysis, and for those that the engine gave an existing index."""
    for key, value in flattened(definition.settings):
        if not (key.startswith("analysis.") or (definition.is_of_an_existing_index and OF_ONE_INDEX.fullmatch(key))):
            yield key, value


def _excused(refusal: str, definition: Definition, is_opensearch: bool) -> Iterator[str]:
    is_a_slip = "did you mean" in refusal or "unknown parameter" in refusal
    if not is_a_slip and re.search("(?i)unknown|failed to find|not found|not been|handler", refusal):
        of_the_product = _OF_OPENSEARCH if is_opensearch else _OF_ELASTICSEARCH
        for name in _IN_BRACKETS.findall(refusal)[-3:]:
            is_known = _OF_A_KNOWN_PLUGIN.fullmatch(name) or of_the_product.fullmatch(name)
            if is_known and not _is_a_fields_name(name, refusal):
                yield name.removeprefix("index.")
    if re.search(r"unsupported parameters: +\[_size\b|mapper type \[_size\]", refusal):
        yield "_size"
    if definition.is_of_an_existing_index:
        yield from _SET_BY_THE_ENGINE.findall(refusal)


def _is_a_fields_name(name: str, refusal: str) -> bool:
    return f"type [{name}]" not in refusal and bool(re.search(rf"(field|mapper) \[{re.escape(name)}\]", refusal))


def _perhaps_lacking(refusal: str, body: Json) -> list[str]:
    if found := _MISSPELT_OR_A_PLUGINS.search(refusal):
        return [found[1] or found[2]]
    analysis = body["settings"].get("analysis", {})
    filters = analysis.get("filter", {})
    if "hunspell" in refusal.lower():
        return [name for name, component in filters.items() if component.get("type") == "hunspell"]
    if "script_lang not supported" in refusal:
        return [name for name, component in filters.items() if "script" in component]
    if ABOUT_A_FILE.search(refusal):
        files = list(dict.fromkeys(files_in(analysis)))
        return [file for file in files if file in refusal] or files
    return []


def _whole(definition: Definition, is_replaced: Callable[[str], bool], refused: set[str]) -> Json:
    """Returns the body of `PUT /index`, without aliases and with stand-ins for the parts that are replaced.

    A field's type is replaced only once it was `refused`, since a waiver for the field `text` does not mean the type.
    """
    root = _mapping(definition.mappings, refused)
    mappings = {key: value for key, value in root.items() if not is_replaced(key)}
    if definition.had_a_type:
        mappings.pop("_all", None)
    settings = {
        key: value
        for key, value in _own_settings(definition)
        if not (is_replaced(key) or _PLACEHOLDER.search(str(value)))
    }
    settings["analysis"] = _analysis(definition, mappings, is_replaced)
    stray = {key: value for key, value in definition.stray_sections.items() if not is_replaced(key)}
    return stray | {"settings": settings, "mappings": mappings}


def _analysis(definition: Definition, mappings: Json, is_replaced: Callable[[str], bool]) -> dict[str, Json]:
    def sent(kind: str, name: str, written: Json) -> Json:
        component = definition.word_files.inlined(written)
        names = [name, str(component.get("type")), *files_in({kind: {name: component}})]
        # An index is made whether or not its synonyms set exists.
        if "synonyms_set" in component or any(map(is_replaced, names)):
            return _STAND_INS.get(kind, {"type": "custom"})
        return component

    analysis = {
        kind: {name: sent(kind, name, written) for name, written in components.items()}
        for kind, components in definition.analysis.items()
    }
    users = [component for components in analysis.values() for component in components.values()]
    named = [(kind, name) for user in users for key, kind in REFERENCES.items() for name in names_of(user.get(key))]
    in_fields = re.findall(rf'"(?:{"|".join(ANALYZER_PARAMETERS)})": "([^"]+)"', json.dumps(mappings))
    for kind, name in (*named, *(("analyzer", name) for name in in_fields)):
        if is_replaced(name):
            analysis.setdefault(kind, {}).setdefault(name, _STAND_INS[kind])
    return analysis


def _mapping(written: Any, refused: set[str]) -> Json:
    """Returns the root or a field, in which each field of a refused type is a keyword."""
    mapping: Json = dict(written or {})
    inner: Json = {
        key: {name: _mapping(field, refused) for name, field in mapping[key].items()}
        for key in ("properties", "fields")
        if mapping.get(key)
    }
    if isinstance(templates := mapping.get("dynamic_templates"), list):
        inner["dynamic_templates"] = [
            {name: _dynamic_template(template, refused) for name, template in (entry or {}).items()}
            for entry in templates
        ]
    kind = str(mapping.get("type"))
    if kind in _MODEL_TYPES or "model_id" in mapping or ("type" in mapping and kind in refused):
        return {"type": "keyword"} | inner
    return mapping | inner


def _dynamic_template(template: Json | None, refused: set[str]) -> Json | None:
    if template and "mapping" in template:
        return template | {"mapping": _mapping(template["mapping"], refused)}
    return template
