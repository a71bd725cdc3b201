"""The `recommended` profile of Solr, as a schema and its resource files."""

from collections.abc import Sequence
from xml.etree.ElementTree import Comment, Element, SubElement, indent, tostring

from conformance.config.profile_export import as_yaml
from conformance.config.profiles import PROFILE_FILE, WordLists
from conformance.engines.lucene.profile import OTHER_FIELD, recommended_profile
from conformance.engines.solr.chain_writer import ChainWriter

_HOW_TO_USE = """
    Write a document's text to its language's field, or to text_other. Search every field, and add up the scores:
    {query}
  """


def recommended(listed: Sequence[str], user_words: WordLists) -> dict[str, str]:
    profile, writer = recommended_profile(listed, user_words), ChainWriter()
    query = " OR ".join(f"{field.name}:(WORDS)^{field.boost}" for field in profile.fields)

    schema = Element("schema", name="recommended", version="1.7")
    schema.append(Comment(_HOW_TO_USE.format(query=f"q.op=AND&q={query}")))
    SubElement(schema, "uniqueKey").text = "id"
    SubElement(schema, "field", name="id", type="string", required="true")
    SubElement(schema, "field", name="_version_", type="long", indexed="false", stored="false")
    for field in profile.fields:
        only_copied_to = {} if field.lang else {"multiValued": "true", "stored": "false"}
        SubElement(schema, "field", {"name": field.name, "type": field.name, **only_copied_to})
    SubElement(schema, "field", name=OTHER_FIELD, type="string", indexed="false", docValues="false")
    copies = {field.name: field.copies for field in profile.fields} | {OTHER_FIELD: profile.other_copies}
    schema.extend(Element("copyField", source=source, dest=dest) for source in copies for dest in copies[source])
    for name, kind in (("string", "StrField"), ("long", "LongPointField")):
        SubElement(schema, "fieldType", {"name": name, "class": f"solr.{kind}"})
    schema.extend([writer.field_type(field.name, field.sides) for field in profile.fields])
    indent(schema)
    return {
        PROFILE_FILE: as_yaml({"schema": "schema.xml", **profile.target_keys()}),
        "schema.xml": tostring(schema, encoding="unicode") + "\n",
        **writer.files,
    }
