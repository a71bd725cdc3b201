"""A schema's XML, with the files that it includes. Nothing outside the schema's folder is ever opened."""

import os
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring
from xml.parsers import expat

from lxml import etree

from conformance.model.errors import ConformanceError, Location
from conformance.model.files import read_bytes

MOST_ELEMENTS = 200_000
MOST_LEVELS = 40
MOST_INCLUDES = 500
_XINCLUDE = "http://www.w3.org/2001/XInclude}"
_INCLUDE = f"{{{_XINCLUDE}include"
_PLACE = "conformance-place"


class XmlFile(etree.Resolver):
    """Expat reads each file, since it knows the file and line even inside an entity. lxml joins the files."""

    def __init__(self, content: bytes, path: Path | None) -> None:
        """`path` is None for the schema of a live collection, which comes whole."""
        self._path = path
        self.name = path.name if path else "schema.xml"
        # Of this file and those that it includes, by their paths from its folder.
        self.contents: dict[str, bytes] = {}
        self._places: list[Location | None] = []
        self._starts: list[tuple[str, int]] = []
        self._open: list[Element] = []
        self._reading: list[tuple[expat.XMLParserType, Path | None]] = []
        self._includes = 0
        self._included: dict[str, bytes] = {}
        self.root = self._read(content, path)
        numbers = {element: int(element.attrib.pop(_PLACE, 0)) for element in self.root.iter()}
        self.locations = {element: self._places[number] for element, number in numbers.items()}
        # The file and the byte at which each element starts.
        self.starts = {element: self._starts[number] for element, number in numbers.items()}

    def resolve(self, url: str | None, _public_id: str | None, context: Any) -> Any:
        """lxml gets only what has been read for it. An exception, unlike None, keeps it from looking by itself."""
        return self.resolve_string(self._included[str(url)], context)

    def _read(self, content: bytes, path: Path | None) -> Element:
        parser = expat.ParserCreate(namespace_separator="}")
        parser.StartElementHandler = self._start
        parser.EndElementHandler = lambda _: self._open.pop()
        parser.CharacterDataHandler = self._text
        parser.ExternalEntityRefHandler = self._external_entity
        parser.buffer_text = True
        self._open.append(Element("document"))
        self._parse(parser, content, path)
        document = self._open.pop()
        return next(iter(self._joined(document, path) if self._includes else document), document)

    def _joined(self, document: Element, path: Path | None) -> Element:
        for include in document.iter(_INCLUDE):
            if include.get("href") not in self._included and include.find(f"{{{_XINCLUDE}fallback") is None:
                place = self._places[int(include.attrib[_PLACE])]
                raise ConformanceError(f"the included file {include.get('file')} is missing", place)
        parser = etree.XMLParser(huge_tree=True)
        parser.resolvers.add(self)
        tree = etree.fromstring(tostring(document), parser).getroottree()
        try:
            tree.xinclude()
        except etree.XIncludeError as error:
            where = Location(path) if path else None
            raise ConformanceError(f"bad XInclude: {error.error_log[-1].message}", where) from None
        return fromstring(etree.tostring(tree))

    def _parse(self, parser: expat.XMLParserType, content: bytes, path: Path | None) -> None:
        self._reading.append((parser, path))
        self.contents[self._name_of(path)] = content
        try:
            parser.Parse(content, True)
        except (expat.ExpatError, ValueError, LookupError) as error:
            reason = expat.ErrorString(error.code) if isinstance(error, expat.ExpatError) else error
            raise self._fault(f"the schema is not well-formed XML: {reason}") from None
        self._reading.pop()

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if len(self._open) + len(self._reading) > MOST_LEVELS or len(self._places) > MOST_ELEMENTS:
            raise self._fault(f"the XML is over the limit of {MOST_LEVELS} levels or {MOST_ELEMENTS:,} elements")
        own = {name: value for name, value in attributes.items() if "}" not in name} | {_PLACE: str(len(self._places))}
        self._places.append(self._here())
        parser, file = self._reading[-1]
        self._starts.append((self._name_of(file), parser.CurrentByteIndex))
        tag = f"{{{tag}" if tag.startswith(_XINCLUDE) else tag.rpartition("}")[2]
        if tag == _INCLUDE:
            if "xpointer" in own:
                raise self._fault("an include with `xpointer` is not read; use `collection` in place of `schema`")
            path = self._allowed(own.get("href", ""))
            own |= {"file": own.get("href", "?"), "href": f"include:{self._includes}", "parse": "xml"}
            if path.is_file():
                self._included[own["href"]] = tostring(self._read(read_bytes(path), path))
        self._open.append(SubElement(self._open[-1], tag, own))

    def _text(self, text: str) -> None:
        if not len(element := self._open[-1]):
            element.text = (element.text or "") + text

    def _external_entity(self, context: str, _base: str | None, system_id: str | None, _public: str | None) -> int:
        path = self._allowed(system_id or "")
        self._parse(self._reading[-1][0].ExternalEntityParserCreate(context), read_bytes(path), path)
        return 1

    def _allowed(self, name: str) -> Path:
        self._includes += 1
        current = self._reading[-1][1]
        if self._includes > MOST_INCLUDES or len(self._reading) > MOST_LEVELS:
            raise self._fault("the schema includes itself, or too many files")
        found = self._path and current and inside(self._path.parent, current.parent / name)
        if not found or ":" in name:
            raise self._fault(f"`{name}` is outside the schema's folder, so it is not read")
        return found

    def _name_of(self, path: Path | None) -> str:
        if path is None or self._path is None or path is self._path:
            return self.name
        return Path(os.path.relpath(path, self._path.parent)).as_posix()

    def _here(self) -> Location | None:
        parser, path = self._reading[-1]
        return Location(path, parser.CurrentLineNumber) if path else None

    def _fault(self, message: str) -> ConformanceError:
        return ConformanceError(message, self._here())


def inside(folder: Path, path: Path) -> Path | None:
    """The path, unless it leaves the folder. A link that stands in the folder counts as in it, as it does for Solr."""
    plain = Path(os.path.normpath(path.absolute()))
    return plain if plain.is_relative_to(os.path.normpath(folder.absolute())) else None
