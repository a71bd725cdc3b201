"""All that a definition needs and a cluster lacks. The engine itself names only the first."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, Self
from urllib.parse import quote

from conformance.engines.opensearch.cluster import Cluster, Json, reason_of
from conformance.engines.opensearch.definition import Definition, as_list
from conformance.engines.opensearch.mapping import Fields
from conformance.engines.opensearch.scratch import ABOUT_A_FILE, ClusterIndex
from conformance.engines.opensearch.trimming import ANALYZER_PARAMETERS, REFERENCES, files_in, names_of
from conformance.model.errors import ConformanceError, Location, RefusedDefinitionError
from conformance.plugin.http import HttpError

PLUGINS = {
    r"icu_\w+": "analysis-icu",
    r"kuromoji\w*|ja_stop": "analysis-kuromoji",
    r"nori\w*": "analysis-nori",
    r"smartcn\w*": "analysis-smartcn",
    r"polish(_stem|_stop)?": "analysis-stempel",
    r"ukrainian": "analysis-ukrainian",
    r"phonetic": "analysis-phonetic",
    r"sudachi\w*": "analysis-sudachi",
    r"ik_(smart|max_word)": "analysis-ik",
    r"annotated_text": "mapper-annotated-text",
}
_UNKNOWN = re.compile(r"Unknown \w+ type|failed to find|not been configured|not found|No handler for|The mapper type")


class Missing(NamedTuple):
    """`kind` is that of a component, or `field type`, `file` or `synonyms set`."""

    kind: str
    name: str


class MissingPartsError(RefusedDefinitionError):
    missing: Sequence[Missing] = ()

    @classmethod
    def of(cls, missing: Iterable[Missing], location: Location | None) -> Self:
        parts = sorted(set(missing))
        error = cls(f"the searched fields need what this cluster lacks: {'; '.join(_described(parts))}", location)
        error.missing = parts
        return error


def may_be_a_lack(refusal: RefusedDefinitionError) -> bool:
    return bool(_UNKNOWN.search(refusal.message) or ABOUT_A_FILE.search(refusal.message))


def missing_synonyms_sets(cluster: Cluster, definition: Definition) -> Iterator[Missing]:
    """Asked beforehand, since an index without its set either turns red or searches with no synonyms."""
    filters = definition.analysis.get("filter", {}).values()
    for name in sorted({str(name) for own in filters for name in as_list(own.get("synonyms_set"))}):
        try:
            # An engine without this API answers 400 or 405.
            found = cluster.request("GET", f"/_synonyms/{quote(name, safe='')}?size=1", none_on={400, 404, 405})
        except HttpError as error:
            if error.status != 403:
                raise
            raise ConformanceError(
                f"no right to see whether the synonyms set {name} exists; "
                f"grant the cluster privilege manage_search_synonyms ({reason_of(error.body)})"
            ) from None
        if found is None:
            yield Missing("synonyms set", name)


def missing_parts(bare: ClusterIndex, definition: Definition) -> Iterator[Missing]:
    """Each part is tried alone on an index that has no definition."""

    def refusal(method: str, path: str, body: Json) -> str:
        try:
            bare.request(method, path, body)
        except HttpError as error:
            if error.status not in {400, 500}:
                raise
            return reason_of(error.body)
        return ""

    def is_unknown(name: str, reason: str) -> bool:
        return bool(_UNKNOWN.search(reason)) and f"[{name}]" in reason

    fields = Fields(definition.mappings).leaves.values()
    for number, name in enumerate(sorted({str(own["type"]) for own in fields})):
        if is_unknown(name, refusal("PUT", "_mapping", {"properties": {f"field_{number}": {"type": name}}})):
            yield Missing("field type", name)
    for kind, part in _parts(definition, list(fields)):
        name = str(part.get("type") if isinstance(part, dict) else part)
        alone = {kind: part} if kind in {"analyzer", "tokenizer"} else {"tokenizer": "standard", kind: [part]}
        reason = refusal("POST", "_analyze", alone | {"text": "a"})
        if is_unknown(name, reason):
            yield Missing(kind, name)
        elif isinstance(part, dict) and ABOUT_A_FILE.search(reason):
            yield from (Missing("file", file) for file in files_in({kind: {"": part}}))


def _parts(definition: Definition, fields: list[Json]) -> Iterator[tuple[str, Any]]:
    """The components that are defined, and the names of those that are used and not defined."""
    analysis = definition.analysis
    named = {("analyzer", str(own[key])) for own in fields for key in ANALYZER_PARAMETERS if key in own}
    for kind, components in analysis.items():
        for own in components.values():
            named |= {(of, name) for key, of in REFERENCES.items() for name in names_of(own.get(key))}
            if kind not in {"analyzer", "normalizer"}:
                yield kind, own
            elif kind == "analyzer" and own.get("type", "custom") != "custom":
                yield kind, str(own["type"])
    yield from sorted((kind, name) for kind, name in named if name not in {"default", *analysis.get(kind, {})})


def _described(missing: list[Missing]) -> Iterator[str]:
    groups: dict[tuple[int, str], list[str]] = {}
    for kind, name in missing:
        plugin = next((plugin for parts, plugin in PLUGINS.items() if re.fullmatch(parts, name)), None)
        if kind == "file":
            group = 2, "these files, in each node's config folder or beside the definition"
        elif kind == "synonyms set":
            group = 3, "these synonyms sets, to be put there with PUT /_synonyms/NAME"
        elif plugin:
            group = 0, f"the plugin {plugin}"
        else:
            group, name = (1, "these parts, which are misspelt or of another plugin"), f"{kind} {name}"
        groups.setdefault(group, []).append(name)
    return (f"{label} ({', '.join(dict.fromkeys(names))})" for (_, label), names in sorted(groups.items()))
