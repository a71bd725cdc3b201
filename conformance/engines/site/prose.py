"""Reads HTML: a page's own text, without what surrounds it on every page."""

from collections.abc import Iterator
from functools import cache

from lxml.cssselect import CSSSelector
from lxml.html import HtmlElement

from conformance.engines.site.generators import Generator

# Generators differ on whether they index these, and a word that one leaves out on purpose is no loss.
_NOT_PROSE = (
    "script, style, template, noscript, svg, math, iframe, object, pre, code, rt, rp, nav, footer, form, button, label,"
    "select, textarea, dialog, body > header, body > aside, [role=navigation], [role=search], [role=banner],"
    "[role=contentinfo], [hidden], [aria-hidden=true], .headerlink, .header-anchor, .hash-link, .sr-only,"
    ".visually-hidden, .footnote-ref, .footnote-backref, .footnote-reference, .linenos, .katex, .arithmatex"
)
_INLINE = frozenset({
    "a", "abbr", "b", "bdi", "bdo", "cite", "data", "del", "dfn", "em", "font", "i", "ins", "kbd", "mark", "q", "ruby",
    "s", "samp", "small", "span", "strong", "time", "u", "var", "wbr",
})  # fmt: skip


@cache
def _compiled(selector: str) -> CSSSelector:
    return CSSSelector(selector, translator="html")


def select(root: HtmlElement, selector: str) -> list[HtmlElement]:
    return _compiled(selector)(root) if selector else []


def prose_of(root: HtmlElement, generator: Generator) -> str:
    """Gives a line for each block of text."""
    parts = next(filter(None, (select(root, selector) for selector in generator.prose)), [])
    left_out = {*select(root, _NOT_PROSE), *select(root, generator.not_prose)}
    enclosing = {*parts, *left_out}
    outermost = [part for part in parts if enclosing.isdisjoint(part.iterancestors())]
    text = "".join(piece for part in outermost for piece in _pieces(part, left_out))
    return "\n".join(filter(None, (" ".join(line.split()) for line in text.split("\0"))))


def _pieces(element: HtmlElement, left_out: set[HtmlElement]) -> Iterator[str]:
    """Yields NUL, which HTML cannot hold, at the edges of blocks."""
    if not isinstance(element.tag, str) or element.tag in {"rt", "rp"}:  # A comment or a reading splits no word.
        return
    if element in left_out:
        yield "\0"
        return
    edge = "" if element.tag in _INLINE else "\0"
    yield edge + (element.text or "")
    for child in element:
        yield from _pieces(child, left_out)
        yield child.tail or ""
    yield edge
