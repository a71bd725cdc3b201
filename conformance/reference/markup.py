"""HTML's tags and entities, which are no part of the text. Other angle brackets stay, as in List<String>."""

import html
from html.entities import html5

import regex

_INLINE = "a|abbr|b|code|del|em|font|i|ins|mark|s|small|span|strong|sub|sup|u|wbr"
_BLOCK = (
    "article|aside|blockquote|body|br|dd|div|dl|dt|figcaption|figure|footer|h[1-6]|head|header|hr|html|img|li|nav|ol|p|"
    "pre|rp|rt|ruby|section|table|tbody|td|th|thead|title|tr|ul"
)
_ATTRIBUTE = r"""\s+[\w:-]+=(?:"[^"<>]*"|'[^'<>]*'|[^\s"'<>]+)"""
_TAG = regex.compile(rf"</?(?:({_INLINE})|{_BLOCK})(?:{_ATTRIBUTE})*+\s*/?>", regex.IGNORECASE)
_ENTITY = regex.compile(r"&(?:#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|(\w{2,31}));")


def without_markup(text: str, inline_break: str) -> str:
    """A text of nothing but tags is about them, so it keeps them."""
    shown = _ENTITY.sub(_character, _TAG.sub(lambda tag: inline_break if tag[1] else " ", text))
    return shown if any(map(str.isalnum, shown)) else text


def _character(entity: regex.Match[str]) -> str:
    return html5.get(f"{entity[1]};", entity[0]) if entity[1] else html.unescape(entity[0])
