"""Several `str -> str` functions as one, each in either language."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from conformance.config.user_code import Code, CodeRaisedError
from conformance.model.errors import Location


@dataclass(frozen=True)
class _InTurn:
    steps: Sequence[Code]

    def __call__(self, text: str, *, none_is_empty: bool = False) -> str:
        for step in self.steps[:-1]:
            text = step.text(text)
        return self.steps[-1].text(text, none_is_empty=none_is_empty)


class CodeChain(Code):
    """The type of a key that names one function, or a list of them that run in turn."""

    @classmethod
    def from_yaml(cls, name: object, location: Location) -> Self:
        if not isinstance(name, list) or not name:
            return super().from_yaml(name, location)
        steps = tuple(Code.from_yaml(step, location) for step in name)
        return cls(" then ".join(step.name for step in steps), _InTurn(steps), location)

    @property
    def is_javascript(self) -> bool:
        if isinstance(self.function, _InTurn):
            return any(step.is_javascript for step in self.function.steps)
        return super().is_javascript

    def text(self, text: str, *, none_is_empty: bool = False) -> str:
        if isinstance(self.function, _InTurn):
            return self.function(text, none_is_empty=none_is_empty)
        return super().text(text, none_is_empty=none_is_empty)

    def expect(self, texts: Iterable[str]) -> None:
        if not isinstance(self.function, _InTurn):
            super().expect(texts)
            return
        expected = list(dict.fromkeys(texts))
        *first_steps, last = self.function.steps
        for step in first_steps:
            step.expect(expected)
            expected = list(_outputs(step, expected))
        last.expect(expected)


def _outputs(step: Code, texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        with suppress(CodeRaisedError):  # It is raised again when the text is prepared.
            yield step.text(text)
