"""Reads values from a reply, by a JMESPath expression or a CSS selector, and says what else the reply looks like."""

import json
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any

import httpx
import jmespath
import lxml.etree
import lxml.html
from cssselect import HTMLTranslator, SelectorError
from jmespath.exceptions import JMESPathError

from conformance import ConformanceError, Location, parse_html

_BEFORE_AN_ATTRIBUTE = re.compile(r"@(?=[\w:-]+$)")
_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_EXCERPT = 200
_KEYS_OF_A_STATUS = frozenset({"status", "state", "code"})


class UnreadableError(Exception):
    """The reply is not what the request asks for. The message completes "the reply"."""


class Reply:
    def __init__(self, response: httpx.Response, redact: Callable[[str], str]) -> None:
        self._redact = redact
        self.response = response
        self.status = response.status_code

    @cached_property
    def json(self) -> Any:
        try:
            return json.loads(self.response.content)
        except (ValueError, RecursionError):
            kind = "a login form" if self.has_password_box else f"not JSON: {self.excerpt}"
            raise UnreadableError(f"is {kind}") from None

    @cached_property
    def page(self) -> lxml.html.HtmlElement:
        page = parse_html(self.response.content, self.response.charset_encoding)
        lxml.etree.strip_elements(page, "script", "style", with_tail=False)
        return page

    @property
    def has_password_box(self) -> bool:
        return bool(self.page.xpath("//input[@type='password']"))

    def shows(self, text: str) -> bool:
        """Tells whether a reader of the page sees the text, as that of a search in its heading or its box."""
        boxes = self.page.xpath("//input[not(@type='hidden')]/@value")
        return text in self.page.text_content() or any(text in value for value in boxes)

    @property
    def described(self) -> str:
        return "a login form" if self.has_password_box else self.excerpt

    @property
    def excerpt(self) -> str:
        """Secrets go first, since half of one would no longer be recognised."""
        is_html = "html" in self.response.headers.get("content-type", "")
        text = " ".join(self.page.itertext()) if is_html else self.response.text
        return " ".join(self._redact(text).split())[:_LONGEST_EXCERPT] or "(empty)"


class Picker:
    """`css:SELECTOR` gives links, `css:SELECTOR@NAME` an attribute and `header:NAME` a header. Else, JMESPath."""

    def __init__(self, written: str, key: str, location: Location) -> None:
        self.key = key
        kind, _, rest = written.strip().partition(":")
        self._header = rest.strip() if kind == "header" else None
        self._selector: lxml.etree.XPath | None = None
        try:
            if kind == "css":
                selector, self._attribute, *_ = [*_BEFORE_AN_ATTRIBUTE.split(rest.strip()), None]
                self._selector = lxml.etree.XPath(HTMLTranslator().css_to_xpath(selector or ""))
            elif not self._header:
                self._expression = jmespath.compile(written)
        except (SelectorError, JMESPathError, RecursionError) as error:
            how = "a JMESPath expression such as results[].id, or css:SELECTOR"
            raise ConformanceError(f"`{key}` must be {how}: {str(error).splitlines()[0]}", location) from None

    @property
    def reads_a_page(self) -> bool:
        return self._selector is not None

    def values(self, reply: Reply) -> list[str | int]:
        """Gives none for a null, which is how many APIs write an empty list."""
        if self._header:
            return list(reply.response.headers.get_list(self._header))
        if self._selector is not None:
            return [self._of_element(element) for element in self._selector(reply.page)]
        if isinstance(body := reply.json, dict) and (body.get("error") or body.get("errors")):
            raise UnreadableError(f"is an error: {reply.excerpt}")
        try:
            found = self._expression.search(body)
        except JMESPathError as error:
            raise UnreadableError(f"does not suit `{self.key}`: {error}") from None
        values = found if isinstance(found, list) else [] if found is None else [found]
        for value in values:
            if type(value) not in {str, int}:
                raise UnreadableError(
                    f"gives {json.dumps(value)[:80]} for `{self.key}`, which is no text or whole number"
                )
        return values

    def marks(self, reply: Reply) -> set[str]:
        """Gives what tells kinds of reply apart: a page's elements and words, or the keys and flags of JSON."""
        if not self.reads_a_page:
            return set(_json_marks(reply.json, ""))
        elements = {f"<{tag.tag!r} {tag.get('id')} {tag.get('class')}>" for tag in reply.page.iter(lxml.etree.Element)}
        return elements | {word for text in reply.page.itertext() for word in _WORD.findall(text)}

    def _of_element(self, element: lxml.html.HtmlElement) -> str:
        links = "descendant-or-self::*/@href | ancestor::a/@href"
        value = element.get(self._attribute) if self._attribute else next(iter(element.xpath(links)), None)
        if value is None:
            raise UnreadableError(f"has an element for `{self.key}` with no {self._attribute or 'link'}")
        return str(value).strip()


def _json_marks(node: Any, path: str) -> Iterator[str]:
    for key, child in node.items() if isinstance(node, dict) else ():
        yield f"{path}.{key}"
        if isinstance(child, bool) or (key.lower() in _KEYS_OF_A_STATUS and isinstance(child, str | int)):
            yield f"{path}.{key}={child}"
        yield from _json_marks(child, f"{path}.{key}")
