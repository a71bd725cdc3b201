"""Errors that this backend raises in one place and tells apart in another."""

from typing import Literal

from conformance.model.errors import ConformanceError

SearchKey = Literal["field", "query", "document"]


class WrongKeyError(ConformanceError):
    """One key of the target does not fit the definition. The message gets that key's file and line."""

    def __init__(self, key: SearchKey, message: str) -> None:
        super().__init__(message)
        self.key = key


class FieldNotCopiedError(ConformanceError):
    """A scratch index cannot have one of the definition's fields, though the engine has refused nothing."""
