"""Reads a web page as a tree, whatever is wrong with it."""

from lxml import etree, html
from lxml.html import HtmlElement


def parse_html(content: bytes, charset: str | None = None) -> HtmlElement:
    """UTF-8 is tried first, since text in another encoding is hardly ever valid UTF-8."""
    for encoding in filter(None, ("utf-8-sig", charset)):
        try:
            return _parsed(content.decode(encoding).encode(), "utf-8")
        except (UnicodeDecodeError, LookupError):
            continue
    return _parsed(content, None)


def _parsed(content: bytes, encoding: str | None) -> HtmlElement:
    try:
        return html.document_fromstring(content, html.HTMLParser(encoding=encoding))
    except etree.ParserError:  # It is empty.
        return html.Element("html")
