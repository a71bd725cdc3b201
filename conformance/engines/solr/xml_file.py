"""A schema's XML, with the files that it includes. Nothing outside the schema's folder is ever opened."""

import os
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement
from xml.parsers import expat

from conformance.model.errors import ConformanceError, Location
from conformance.model.files import read_bytes

MOST_ELEMENTS = 200_000
MOST_LEVELS = 40
MOST_INCLUDES = 500
_XINCLUDE = "http://www.w3.org/2001/XInclude "


class XmlFile:
    """`path` is None for the schema of a live collection, which comes whole."""

    def __init__(self, content: bytes, path: Path | None) -> None:
        self.locations: dict[Element, Location | None] = {}
        self._path = path
        self._open = [Element("document")]
        self._reading: list[tuple[expat.XMLParserType, Path | None]] = []
        self._includes = 0
        self._parse(self._new_parser(), content, path)
        self.root = self._open[0][0] if len(self._open[0]) else self._open[0]

    def _new_parser(self) -> expat.XMLParserType:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._text
        parser.ExternalEntityRefHandler = self._external_entity
        parser.EntityDeclHandler = self._entity_declaration
        parser.buffer_text = True
        return parser

    def _parse(self, parser: expat.XMLParserType, content: bytes, path: Path | None) -> None:
        self._reading.append((parser, path))
        try:
            parser.Parse(content, True)
        except (expat.ExpatError, ValueError, LookupError) as error:
            reason = expat.ErrorString(error.code) if isinstance(error, expat.ExpatError) else error
            raise self._fault(f"the schema is not well-formed XML: {reason}") from None
        self._reading.pop()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._open) + len(self._reading) > MOST_LEVELS or len(self.locations) > MOST_ELEMENTS:
            raise self._fault(f"the XML is over the limit of {MOST_LEVELS} levels or {MOST_ELEMENTS:,} elements")
        parent = self._open[-1]
        own = {name: value for name, value in attributes.items() if " " not in name}
        if tag == f"{_XINCLUDE}fallback":
            # Its children count only if the include found no file.
            self._open.append(self._open[-2] if parent.get("missing") else Element("unused"))
        elif tag == f"{_XINCLUDE}include":
            self._open.append(self._include(own))
        else:
            self._open.append(SubElement(parent, tag.rpartition(" ")[2], own))
            self.locations[self._open[-1]] = self._here()

    def _include(self, attributes: dict[str, str]) -> Element:
        if "xpointer" in attributes:
            raise self._fault("an include with `xpointer` is not read; use `collection` in place of `schema`")
        path = self._included(attributes.get("href", ""))
        if path.is_file():
            self._parse(self._new_parser(), read_bytes(path), path)
        return Element("include", {} if path.is_file() else {"missing": attributes.get("href", "?"), "needed": "yes"})

    def _end(self, tag: str) -> None:
        closed = self._open.pop()
        if tag == f"{_XINCLUDE}fallback":
            self._open[-1].attrib.pop("needed", None)
        elif tag == f"{_XINCLUDE}include" and closed.get("needed"):
            raise self._fault(f"the included file {closed.get('missing')} is missing")

    def _text(self, text: str) -> None:
        if not len(element := self._open[-1]):
            element.text = (element.text or "") + text

    def _entity_declaration(self, name: str, _is_parameter: bool, value: str | None, *_: str | None) -> None:
        if value and "&" in value.replace("&amp;", "").replace("&lt;", ""):
            raise self._fault(f"the entity `{name}` refers to another, which could grow without limit")

    def _external_entity(self, context: str, _base: str | None, system_id: str | None, _public: str | None) -> int:
        path = self._included(system_id or "")
        self._parse(self._reading[-1][0].ExternalEntityParserCreate(context), read_bytes(path), path)
        return 1

    def _included(self, name: str) -> Path:
        self._includes += 1
        current = self._reading[-1][1]
        if self._includes > MOST_INCLUDES or len(self._reading) > MOST_LEVELS:
            raise self._fault("the schema includes itself, or too many files")
        found = self._path and current and inside(self._path.parent, current.parent / name)
        if not found or ":" in name:
            raise self._fault(f"`{name}` is outside the schema's folder, so it is not read")
        return found

    def _here(self) -> Location | None:
        parser, path = self._reading[-1]
        return Location(path, parser.CurrentLineNumber) if path else None

    def _fault(self, message: str) -> ConformanceError:
        return ConformanceError(message, self._here())


def inside(folder: Path, path: Path) -> Path | None:
    """The path, unless it leaves the folder. A link that stands in the folder counts as in it, as it does for Solr."""
    plain = Path(os.path.normpath(path.absolute()))
    return plain if plain.is_relative_to(os.path.normpath(folder.absolute())) else None
