"""The `recommended` profile of Solr: the OpenSearch one in Solr's words, since both engines run Lucene's filters."""

import json
from collections.abc import Iterator, Sequence
from typing import Any
from xml.etree.ElementTree import Comment, Element, SubElement, indent, tostring

import yaml

from conformance.config.profile_export import as_yaml
from conformance.config.profiles import PROFILE_FILE, WordLists
from conformance.engines.opensearch import profile as opensearch
from conformance.engines.opensearch.filters import SNOWBALL_STEMMERS, Component

Attributes = dict[str, str]
_OTHER_NAMES = {"asciifolding": "asciiFolding", "english": "porterStem"}
_HOW_TO_USE = """
    Write a document's text to its language's field, or to text_other. Search every field, and add up the scores:
    {query}
  """


def recommended(listed: Sequence[str], own_words: WordLists) -> dict[str, str]:
    made = opensearch.recommended(listed, own_words)
    index, keys = json.loads(made["index.json"]), yaml.safe_load(made[PROFILE_FILE])
    del keys["definition"]
    fields, analysis = index["mappings"]["properties"], _FieldTypes(index["settings"]["analysis"])
    query = " OR ".join("{}:(WORDS){}{}".format(*field.partition("^")) for field in keys["field"])

    schema = Element("schema", name="recommended", version="1.7")
    schema.append(Comment(_HOW_TO_USE.format(query=f"q.op=AND&q={query}")))
    SubElement(schema, "uniqueKey").text = "id"
    SubElement(schema, "field", name="id", type="string", required="true")
    SubElement(schema, "field", name="_version_", type="long", indexed="false", stored="false")
    copies = [(name, dest) for name, field in fields.items() for dest in field.get("copy_to", ())]
    for name, field in fields.items():
        if "analyzer" not in field:
            SubElement(schema, "field", name=name, type="string", indexed="false", docValues="false")
        elif "copy_to" in field:
            SubElement(schema, "field", name=name, type=name)
        else:
            SubElement(schema, "field", name=name, type=name, multiValued="true", stored="false")
    schema.extend(Element("copyField", source=source, dest=dest) for source, dest in copies)
    for name, kind in (("string", "StrField"), ("long", "LongPointField")):
        SubElement(schema, "fieldType", {"name": name, "class": f"solr.{kind}"})
    schema.extend(analysis.field_type(name, field) for name, field in fields.items() if "analyzer" in field)
    indent(schema)
    return {
        PROFILE_FILE: as_yaml({"schema": "schema.xml", **keys}),
        "schema.xml": tostring(schema, encoding="unicode") + "\n",
        **analysis.files,
    }


class _FieldTypes:
    """Solr takes tables and word lists from `files` of the config set."""

    def __init__(self, components: dict[str, dict[str, Component]]) -> None:
        self.files: dict[str, str] = {}
        self._components = components

    def field_type(self, name: str, field: dict[str, Any]) -> Element:
        kind = Element("fieldType", {"name": name, "class": "solr.TextField", "positionIncrementGap": "100"})
        if "search_analyzer" in field:
            SubElement(kind, "analyzer", type="index").extend(self._chain(field["analyzer"]))
            SubElement(kind, "analyzer", type="query").extend(self._chain(field["search_analyzer"]))
        else:
            SubElement(kind, "analyzer").extend(self._chain(field["analyzer"]))
        return kind

    def _chain(self, analyzer: str) -> Iterator[Element]:
        chain = self._components["analyzer"][analyzer]
        yield from (Element("charFilter", self._factory("char_filter", name)) for name in chain["char_filter"])
        yield Element("tokenizer", self._factory("tokenizer", chain["tokenizer"]))
        yield from (Element("filter", self._factory("filter", name)) for name in chain["filter"])

    def _factory(self, kind: str, name: str) -> Attributes:
        match self._components.get(kind, {}).get(name):
            case None:
                return {"name": _OTHER_NAMES.get(name) or _camel_case(name)}
            case {"type": "pattern", "pattern": pattern, "group": group}:
                return {"name": "pattern", "pattern": pattern, "group": str(group)}
            case {"type": "pattern_replace", "pattern": pattern, "replacement": replacement}:
                return {"name": "patternReplace", "pattern": pattern, "replacement": replacement}
            case {"type": "mapping", "mappings": rules}:
                lines = ['"{}" => "{}"'.format(*rule.split("=>")) for rule in rules]
                return {"name": "mapping", "mapping": self._file(name, lines)}
            case {"type": "lowercase", "language": language}:
                return {"name": f"{language}Lowercase"}
            case {"type": "asciifolding", "preserve_original": True}:
                return {"name": "asciiFolding", "preserveOriginal": "true"}
            case {"type": "cjk_bigram", "output_unigrams": True}:
                return {"name": "cjkBigram", "outputUnigrams": "true"}
            case {"type": "pattern_capture", "patterns": [pattern]}:
                return {"name": "patternCaptureGroup", "pattern": pattern}
            case {"type": "pattern_capture", "patterns": patterns}:
                # Solr's factory takes one pattern, so each of ours captures in a look-ahead that always succeeds.
                return {"name": "patternCaptureGroup", "pattern": "^" + "".join(f"(?={p}|)" for p in patterns)}
            case {"type": "stemmer", "language": language}:
                return _stemmer(language)
            case other:
                raise NotImplementedError(f"no Solr factory stands for {other}")

    def _file(self, name: str, lines: list[str]) -> str:
        self.files[f"{name}.txt"] = "".join(f"{line}\n" for line in lines)
        return f"{name}.txt"


def _stemmer(name: str) -> Attributes:
    if name in SNOWBALL_STEMMERS.values():
        return {"name": "snowballPorter", "language": name.capitalize()}
    strength, _, language = name.rpartition("_")
    return {"name": _OTHER_NAMES.get(name) or f"{language}{strength.capitalize()}Stem"}


def _camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(map(str.capitalize, others))
