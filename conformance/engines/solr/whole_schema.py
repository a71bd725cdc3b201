"""Whether the server loads the whole schema, with the fields that no search reaches."""

import re
from collections.abc import Callable
from copy import deepcopy
from xml.etree.ElementTree import Element, SubElement, tostring

from conformance.engines.solr.config_set import config_files
from conformance.engines.solr.schema import Schema
from conformance.engines.solr.scratch import Scratch
from conformance.model.definition_rules import WholeDefinition
from conformance.model.errors import RefusedDefinitionError
from conformance.process.signals import pause

_SECONDS_BEFORE_RETRY = 1.0
# What a production server may have and the test server lacks: a file, a property, a module or the team's own class.
_NOT_INSTALLED = re.compile(
    r"need the file|No system property|need (?!solr\.|org\.apache\.)\w+\.|"
    r"need \S*(?i:icu|hmmchinese|smartc|stempel|polish|morfologik|ukrainian|opennlp)|org[./]locationtech[./]jts"
)


def try_whole_schema(schema: Schema, new_scratch: Callable[[], Scratch]) -> WholeDefinition:
    """Loads the schema on the server. The caller removes each scratch collection.

    Solr words many passing faults as it words a refusal, so a refusal counts only if it is repeated.
    """
    outcome = _load(schema, new_scratch())
    if outcome.refusal:
        pause(_SECONDS_BEFORE_RETRY)
        return _load(schema, new_scratch())
    return outcome


def _load(schema: Schema, scratch: Scratch) -> WholeDefinition:
    if any(kind.get("ratesFileLocation") for kind in schema.types.values()):
        return WholeDefinition(untried="loading the whole schema would fetch its exchange rates")
    content = tostring(_loadable(schema), encoding="utf-8")
    parts = [part for kind in schema.types.values() for part in kind.iter()]
    try:
        scratch.create(config_files(schema, content, parts, scratch.server.lucene_version), None, "unsearched fields")
    except RefusedDefinitionError as error:
        is_lacking = _NOT_INSTALLED.search(error.message)
        return WholeDefinition(untried=error.message) if is_lacking else WholeDefinition(refusal=error.message)
    return WholeDefinition()


def _loadable(schema: Schema) -> Element:
    """With the two fields that the scratch solrconfig.xml needs and the user's may not."""
    root = deepcopy(schema.root)
    missing = {} if schema.declaration("_version_") is not None else {"_version_": "LongPointField"}
    if root.find("uniqueKey") is None:
        SubElement(root, "uniqueKey").text = "conformance_id"
        missing["conformance_id"] = "StrField"
    for name, kind in missing.items():
        SubElement(root, "fieldType", {"name": f"conformance{name}", "class": f"solr.{kind}"})
        SubElement(root, "field", name=name, type=f"conformance{name}", docValues="true", multiValued="false")
    return root
