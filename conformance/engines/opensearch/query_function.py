"""A `query` that is the application's own function, which gets the typed text and returns the request."""

import json
import re
from functools import lru_cache
from typing import Any, Self

from conformance.config.settings import Body, is_request_text
from conformance.config.user_code import Code, CodeRaisedError
from conformance.engines.opensearch.request_forms import Json
from conformance.model.errors import Location
from conformance.model.plain_words import PLAIN_WORD
from conformance.model.trials import Refusal

_REMEMBERED_TEXTS = 10_000
_SAMPLE = re.compile(PLAIN_WORD, re.IGNORECASE)


class SearchBody(Body):
    """The key `query`. Of a function, `template` is its request for one plain word, with `{query}` in its place.

    That shows the fields, the analyzers and the paging. What is sent for a text is always the function's own answer.
    """

    @classmethod
    def from_yaml(cls, value: object, location: Location) -> Self:
        if not isinstance(value, str) or is_request_text(value) or ":" not in value:
            return super().from_yaml(value, location)
        body = cls({})
        body.code = code = Code.from_yaml(value, location)
        sample = body.built_for(PLAIN_WORD)
        if isinstance(sample, Refusal):
            raise ValueError(f"for the text `{PLAIN_WORD}`, {sample.reason}")
        body.template = json.loads(_SAMPLE.sub("{query}", json.dumps(sample)))
        if not body.mentions("query"):
            raise ValueError(f"{code.name} must return a request that searches for its argument, such as {PLAIN_WORD}")
        return body

    def __init__(self, template: Json, address: str = "") -> None:
        super().__init__(template, address)
        self.built_for = lru_cache(_REMEMBERED_TEXTS)(self._call)

    def _call(self, text: str) -> Json | Refusal:
        assert self.code
        try:
            return _as_request(self.code, self.code.call(text))
        except CodeRaisedError as error:
            return error.refusal()


def _as_request(code: Code, returned: Any) -> Json:
    if returned is None:  # The application does not search for this text.
        return {"query": {"match_none": {}}}
    wanted = "the search's body, as a dict or as JSON"
    try:
        if hasattr(returned, "to_dict"):  # A `Search` or a `Q` of the engines' DSL libraries.
            returned = returned.to_dict()
        body = json.loads(returned if isinstance(returned, str) else json.dumps(returned, allow_nan=False))
    except (TypeError, ValueError) as error:
        raise code.wrong_type(f"a {type(returned).__name__} that is not JSON ({error})", wanted) from None
    if not isinstance(body, dict):
        raise code.wrong_type(type(body).__name__, wanted)
    code.encodable(json.dumps(body, ensure_ascii=False))
    # A JavaScript client takes the body inside its parameters, or beside the index's name.
    inner: Json = body["body"] if isinstance(body.get("body"), dict) else body
    return {part: own for part, own in inner.items() if part != "index"}
