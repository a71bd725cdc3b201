"""The keys that every target takes. Each backend adds its own in a subclass."""

import json
import re
from typing import Annotated, Any, ClassVar, Literal, Self, TypeGuard

from msgspec import Meta, Struct

from conformance.config.code_chain import CodeChain
from conformance.config.json_text import parse_request
from conformance.config.user_code import Code
from conformance.config.yaml_file import Unquoted, YamlMap
from conformance.model.errors import ConformanceError, Location
from conformance.model.parity import Parity

_PLACEHOLDER = re.compile(r"\{(text|lang|query|locale)\}")


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A target's keys for one language. A subclass checks keys against each other in `__post_init__`."""

    # Sets of key groups that stand in for each other. A language that names one group drops the others' keys
    # that it would inherit from its target or profile.
    alternatives: ClassVar[tuple[tuple[set[str], ...], ...]] = ()

    prepare_document: Annotated[CodeChain | None, Meta(description="The application's code in front of the index.")] = (
        None
    )
    prepare_query: Annotated[CodeChain | None, Meta(description="The application's code in front of the query.")] = None
    parity: Annotated[
        Parity | dict[str, Parity] | None, Meta(description="How the sides differ on purpose; may be a map by field.")
    ] = None
    reason: Annotated[str | None, Meta(description="Why the sides differ. Reports show it.")] = None
    inputs: Annotated[
        tuple[str | tuple[str, ...], ...],
        Meta(description="The inputs to test, the main one first. A list is fields that always get the same text."),
    ] = ()
    gate: Annotated[Literal["must", "should"], Meta(description="`should` gates the cases of both levels.")] = "must"
    ignore: Annotated[dict[str, str], Meta(description="Case-id globs that are not run, each with its reason.")] = {}
    guessed: Annotated[
        tuple[str, ...], Meta(description="The keys that `init` guessed. Reports say so until this is removed.")
    ] = ()


class Body:
    """The application's own JSON request, with `{text}`, `{lang}`, `{query}` and `{locale}` inside its strings.

    `address` is that of the request line that it was pasted with, if any. `code` builds the request, where a
    backend takes a function in its place.
    """

    code: Code | None = None

    def __init__(self, template: dict[str, Any], address: str = "") -> None:
        self.template = template
        self.address = address

    @classmethod
    def from_yaml(cls, value: object, location: Location) -> Self:
        if is_request_text(value):
            body, address = parse_request(value, location._replace(line=location.line or 1), "the request")
            if isinstance(body, dict):
                return cls(body, address)
        if not isinstance(value, YamlMap):
            raise TypeError("expected the JSON body itself, written as `key: value` entries")
        return cls(as_json(value))

    def __eq__(self, other: object) -> bool:
        mine = self.template, self.address, self.code
        return isinstance(other, Body) and mine == (other.template, other.address, other.code)

    def __hash__(self) -> int:
        return hash(json.dumps(self.template, sort_keys=True))

    def mentions(self, placeholder: str) -> bool:
        return f"{{{placeholder}}}" in json.dumps(self.template)

    def filled(self, **values: str) -> dict[str, Any]:
        body: dict[str, Any] = with_placeholders_filled(self.template, **values)
        return body


def is_request_text(value: object) -> TypeGuard[str]:
    """Tells a request from a console, in a YAML block, from a function's name."""
    return isinstance(value, str) and bool(re.search(r"(?<!\$)\{", value))


def with_placeholders_filled(part: Any, **values: str) -> Any:
    """Replaces each placeholder in a part of a body once, so that a text that holds `{lang}` stays as it is."""

    def fill(node: Any) -> Any:
        if isinstance(node, str):
            return _PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), node)
        if isinstance(node, dict):
            return {fill(key): fill(value) for key, value in node.items()}
        return [fill(item) for item in node] if isinstance(node, list) else node

    return fill(part)


def as_json(node: Any) -> Any:
    """Gives the JSON value that a part of a configuration stands for."""
    if isinstance(node, YamlMap):
        if list(node.values()) == [None] and _PLACEHOLDER.fullmatch(written := f"{{{next(iter(node))}}}"):
            raise ConformanceError(f'YAML reads an unquoted {written} as a mapping; write "{written}"', node.location())
        return {key: as_json(value) for key, value in node.items()}
    if isinstance(node, list):
        return [as_json(item) for item in node]
    if isinstance(node, Unquoted):
        return None if node == "~" else json.loads(node)
    return node
