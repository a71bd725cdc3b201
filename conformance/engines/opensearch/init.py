"""A target from an OpenSearch or Elasticsearch index definition, or from a live index."""

import re
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from urllib.parse import unquote

from conformance.config.json_file import json_source
from conformance.engines.lucene.guessed_fields import FIELD_IS_A_GUESS
from conformance.engines.opensearch.cluster import Cluster, Json, reason_of
from conformance.engines.opensearch.definition import (
    Definition,
    as_list,
    common_definition,
    flattened,
    listed_templates,
    live_indexes,
    read_files,
    unwrapped,
)
from conformance.engines.opensearch.init_aliases import by_language, lasting_name
from conformance.engines.opensearch.init_fields import STAND_IN, Survey
from conformance.engines.opensearch.init_groups import indexes_among
from conformance.engines.opensearch.init_request import IndexTarget
from conformance.engines.opensearch.settings import DEFAULT_URL
from conformance.engines.opensearch.signing import AwsSigner, region_in
from conformance.engines.opensearch.trimming import (
    PIPELINE_SETTINGS,
)
from conformance.languages.tags import ALL
from conformance.model.errors import ConformanceError, some_of
from conformance.plugin.draft import Draft, DraftTarget, Keys, Variable, path_from, url_keys
from conformance.plugin.http import HttpError

_INDEX_URL = re.compile(r"(https?://(?:.*@)?[^/?#]+(?:/[^/?#_][^/?#]*)*?)(?:/([^/?#_][^/?#]*))?(?:/_\w+)?/?(?:[?#].*)?")
_ALL_BUT_TYPEAHEAD = ("[!t]*", "t[!y]*")


def recognises(source: str, head: bytes) -> float:
    """Never quite sure: an index's URL has no mark, and a definition comes in many wrappings."""
    is_url = re.match(r"https?://", source, re.IGNORECASE)
    body = None if is_url else json_source(source, head)
    is_listing = any(listed_templates(body, key) for key in ("component_templates", "index_templates"))
    return 0.5 if is_url or is_listing or unwrapped(body) is not None else 0


def discover(sources: Sequence[str], folder: Path) -> Draft:
    draft = Draft()
    urls = [source for source in sources if re.match(r"https?://", source, re.IGNORECASE)]
    for url in urls:
        _add_live(draft, url)
    _add_files(draft, [Path(source) for source in sources if source not in urls], folder)
    return draft


def _add_files(draft: Draft, paths: Sequence[Path], folder: Path) -> None:
    groups = indexes_among(paths)
    definitions = [read_files(files) for _, files in groups]
    written = [[path_from(folder, file) for file in files] for _, files in groups]
    sources = [{"definition": files if files[1:] else files[0]} for files in written]
    waiting = list(range(len(groups)))
    for alias in dict.fromkeys(alias for definition in definitions for alias in definition.aliases):
        behind = [number for number in waiting if alias in definitions[number].aliases]
        numbers = {groups[number][0]: number for number in behind}
        tags = by_language({name: definitions[number] for name, number in numbers.items()}, _languages_of)
        if tags and len(numbers) == len(behind):
            parts = {tag: (sources[numbers[name]], definitions[numbers[name]]) for tag, name in tags.items()}
            _add_alias(draft, IndexTarget(alias, _keys_for_files({"alias": alias})), parts)
            waiting = [number for number in waiting if number not in behind]
    for number in waiting:
        _add_target(draft, IndexTarget(groups[number][0], _keys_for_files(sources[number])), definitions[number])


def _keys_for_files(source: Json) -> Keys:
    return Keys(
        {"backend": "opensearch", "url": Variable(DEFAULT_URL), **source},
        comments={
            "backend": "`elasticsearch` works alike.",
            "url": "A cluster with your version and plugins. Only a hidden scratch index is written.",
        },
    )


def _add_live(draft: Draft, url: str) -> None:
    parts = _INDEX_URL.fullmatch(re.sub(r"^\w+", lambda scheme: scheme[0].lower(), url.strip()))
    if not parts or not parts[2]:
        raise ConformanceError("the URL must end in an index's name, as in http://localhost:9200/products")
    root, index = parts[1], unquote(parts[2])

    def read(signer: AwsSigner | None) -> tuple[str, dict[str, Definition]]:
        with closing(Cluster(root, signer=signer, reason=reason_of)) as cluster:
            return cluster.product()[0], live_indexes(cluster, index)

    signing = {}
    try:
        product, indexes = read(None)
    except HttpError as error:
        if error.status not in {401, 403} or not (region := region_in(root)):
            raise
        product, indexes = read(AwsSigner(region))
        signing = {"aws_region": region}
    keys = Keys(
        {"backend": product.lower(), **url_keys(draft, root), **signing, "index": index},
        comments={"index": "Only its definition is read. The cases go to a hidden scratch index."},
    )
    target = IndexTarget(index, keys)
    if not (tags := by_language(indexes, _languages_of)):
        _add_target(draft, target, common_definition(index, indexes))
        return
    del keys.values["index"]
    keys.note = f"Each language has its own index behind {index}. {keys.comments.pop('index')}"
    names = {tag: lasting_name(name, indexes) for tag, name in tags.items()}
    _add_alias(draft, target, {tag: ({"index": names[tag]}, indexes[name]) for tag, name in tags.items()})
    if fixed := [name for name in names.values() if name in indexes]:
        draft.warnings.append(f"{index}: {some_of(fixed)} are named themselves; update `index` after a reindex.")
    if any(definition.filtering_aliases(index) for definition in indexes.values()):
        draft.warnings.append(f"{index}: the alias's filter does not apply; put it in `query` to test it.")


def _languages_of(definition: Definition) -> set[str]:
    return Survey(definition).languages()


def _add_alias(draft: Draft, target: IndexTarget, indexes: Mapping[str, tuple[Json, Definition]]) -> None:
    """`indexes` has each language's keys that name its index, and its definition."""
    for tag, (source, definition) in indexes.items():
        survey = Survey(definition)
        target.fields[tag] = survey.fields
        target.languages[tag] = keys = survey.keys_in(tag)
        keys.values = {**source, **keys.values}
    target.guessed["field"] = FIELD_IS_A_GUESS
    draft.warnings.append(f"{target.name}: its indexes point to {', '.join(indexes)}, one each; confirm that.")
    _offer_a_query(target)
    draft.targets.append(target)


def _add_target(draft: Draft, target: IndexTarget, definition: Definition) -> None:
    survey = Survey(definition)
    target.fields[None] = survey.fields
    if "definition" in target.keys.values:
        _ask_about_the_clusters_parts(draft, target, definition)
    typeahead = DraftTarget(f"{target.name}-typeahead", Keys(dict(target.keys.values)))
    if survey.paths or not survey.typeahead:
        _add_search(draft, target, survey)
    chosen = {path for keys in target.languages.values() for path in as_list(keys.values.get("field"))}
    if paths := [path for path in survey.typeahead if path not in chosen]:
        typeahead.languages = survey.typeahead_languages(paths, list(target.languages) or [ALL])
        typeahead.keys.values["ignore"] = dict.fromkeys(_ALL_BUT_TYPEAHEAD, "this field serves typeahead alone")
        typeahead.keys.comments["ignore"] = "Together these leave only `typeahead/*`."
        draft.targets.append(typeahead)
        draft.warnings.append(f"{typeahead.name}: it tests {some_of(paths)}; remove it if no search box uses that.")


def _ask_about_the_clusters_parts(draft: Draft, target: DraftTarget, definition: Definition) -> None:
    settings = dict(flattened(definition.settings))
    named = (str(settings.get(key, "_none")) for key in (*PIPELINE_SETTINGS, "search.default_pipeline"))
    if pipelines := [name for name in named if name != "_none"]:
        target.keys.to_confirm["pipelines"] = {name: f"{name}.json" for name in pipelines}
        target.keys.comments["pipelines"] = "The files of the pipelines that the test cluster does not have."
        draft.warnings.append(f"{target.name}: the cluster must have {some_of(pipelines)}, or else set `pipelines`.")
    if filtered := [name for name, alias in definition.aliases.items() if alias.get("filter")]:
        target.keys.to_confirm["alias"] = filtered[0]
        target.keys.comments["alias"] = "If your application searches this alias, its filter applies."


def _add_search(draft: Draft, target: DraftTarget, survey: Survey) -> None:
    warnings = survey.describe(target)
    _offer_a_query(target)
    draft.targets.append(target)
    draft.warnings += [f"{target.name}: {warning}" for warning in warnings]


def _offer_a_query(target: DraftTarget) -> None:
    target.keys.comments["query"] = (
        "Without your application's own query, `match` with `operator: and` is assumed.\n"
        "This one only shows the form: put yours here, or the function that builds it, as module:callable."
    )
    firsts = [path for keys in target.languages.values() for path in as_list(keys.values.get("field"))[:1]]
    fields = list(dict.fromkeys(firsts)) or [STAND_IN]
    target.keys.to_confirm["query"] = {"multi_match": {"query": "{query}", "fields": fields}}
