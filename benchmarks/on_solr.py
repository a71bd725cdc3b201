"""An OpenSearch target said in Solr's words, through the model of a Lucene chain."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from conformance.engines.lucene.chain import Sides
from conformance.engines.opensearch.fix_analyzers import AnalysisSettings
from conformance.engines.solr.chain_writer import ChainWriter


def solr_files(fields: dict[str, Sides]) -> dict[str, str]:
    """Returns schema.xml with these text fields, and the word lists that it names."""
    schema, writer = Element("schema", name="translated", version="1.7"), ChainWriter()
    for name, sides in fields.items():
        SubElement(schema, "field", name=name, type=f"text_{name}")
        schema.append(writer.field_type(f"text_{name}", sides))
    indent(schema)
    return {"schema.xml": tostring(schema, encoding="unicode") + "\n", **writer.files}


def solr_target(target: dict[str, Any]) -> tuple[dict[str, Any], dict[str, str]]:
    """Returns the keys and the files of a target whose `definition` is inline, and that has no query of its own."""
    keys = dict(target)
    definition = keys.pop("definition")
    analysis = AnalysisSettings(definition.get("settings", {}).get("analysis", {}))
    files = solr_files({name: analysis.sides(field) for name, field in definition["mappings"]["properties"].items()})
    return keys | {"backend": "solr", "url": "${SOLR_URL}", "schema": "schema.xml"}, files
