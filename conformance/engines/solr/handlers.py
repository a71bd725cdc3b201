"""For `init`: the edismax parameters that solrconfig.xml gives a request handler."""

from xml.etree.ElementTree import Element

from conformance.engines.solr.edismax import SENT, Edismax
from conformance.engines.solr.schema import Schema
from conformance.engines.solr.xml_file import XmlFile
from conformance.model.errors import ConformanceError

_CONFIG = "solrconfig.xml"
Handler = tuple[str, dict[str, str]]


def edismax_handler(schema: Schema) -> Handler | None:
    """The name and parameters of /select, or else of the first handler that searches this schema's text by edismax."""
    try:
        content = schema.resource(_CONFIG)
        root = XmlFile(content, schema.location and schema.location.path.with_name(_CONFIG)).root if content else None
    except ConformanceError:  # The schema alone is enough for a target.
        return None
    if root is None:
        return None
    for handler in sorted(root.iter("requestHandler"), key=lambda handler: handler.get("name") != "/select"):
        name = handler.get("name", "")
        paths = {shared: set(map(str.strip, shared.get("path", "").split(","))) for shared in root.iter("initParams")}
        given = _params([*(shared for shared in paths if paths[shared] & {name, "/**"}), handler])
        params = {key: value for key, value in given.items() if key in SENT or key.startswith("f.")}
        if given.get("defType") == "edismax" and _searches_text(schema, params):
            return name, {key: value for key, value in params.items() if key in SENT}
    return None


def _params(sources: list[Element]) -> dict[str, str]:
    lists = (source.findall(f"lst[@name='{kind}']/*") for kind in ("defaults", "invariants") for source in sources)
    return {item.get("name", ""): " ".join((item.text or "").split()) for items in lists for item in items}


def _searches_text(schema: Schema, params: dict[str, str]) -> bool:
    try:
        edismax = Edismax(params, ())
        fields = {name: schema.field(name) for name in edismax.fields}
    except (ValueError, ConformanceError):
        return False
    return any(fields[name].is_text() for name in edismax.boosts) and not any("${" in v for v in params.values())
