"""A chain of analysis steps, in neither engine's syntax."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from conformance.engines.lucene.kinds import Effect, Kind, Role, kind_of


class WordList(NamedTuple):
    """A step's list, from its options or its files.

    An entry is a word, a `(source, replacement)` pair of a mapping or a stemmer override, or a `Synonyms` rule.
    `is_complete` is false where the server has entries that could not be read. If the list is nothing but lists that
    came with the engine, `stock` names their languages.
    """

    entries: tuple[Any, ...] = ()
    is_complete: bool = True
    stock: tuple[str, ...] = ()


UNREAD = WordList(is_complete=False)


class Audience(NamedTuple):
    """Who needs a generated step: text in this script, and profiles with one of these languages. None is everyone."""

    script: str | None = None
    languages: tuple[str, ...] | None = None


EVERYONE = Audience()


@dataclass(frozen=True)
class Step:
    """A char filter, a tokenizer or a token filter, or else a whole built-in analyzer.

    Steps that do the same are equal, whatever their `name`. `inner` are the filters that this one runs.
    `source` is what an engine's reader made it from, so that it is printed as the user wrote it. An edited step has
    no source, and `original` is the user's step that it comes from. `dictionary` is the language whose dictionary gave
    the words in a generated step, which then needs a licence notice.
    """

    role: Role
    type: str
    options: Mapping[str, Any] = field(default_factory=dict)
    word_list: WordList = field(default=WordList(), repr=False)
    inner: tuple["Step", ...] = ()
    name: str = field(default="", compare=False)
    audience: Audience = field(default=EVERYONE, compare=False, repr=False)
    dictionary: str | None = field(default=None, compare=False, repr=False)
    source: object = field(default=None, compare=False, repr=False)
    original: "Step | None" = field(default=None, compare=False, repr=False)

    @cached_property
    def kind(self) -> Kind:
        return kind_of(self.role, self.type, self.language)

    @property
    def language(self) -> str | None:
        """The language of a stemmer or of a lowercase filter. A stemmer may give it as `name`."""
        written = self.options.get("language") or self.options.get("name")
        return str(written).lower() if written else None

    def does(self, effects: Effect) -> bool:
        """Says whether the step has any of these effects."""
        return bool(self.kind.effects & effects)

    def option(self, key: str) -> Any:
        return self.options.get(key, self.kind.defaults.get(key))

    def number(self, key: str) -> int:
        """Returns an option as a number, or 0 if it is none. The engine judges what is written there."""
        written = str(self.option(key)).strip()
        return int(written[:10]) if written.isdecimal() else 0

    def is_on(self, key: str) -> bool:
        return self.option(key) is not None and str(self.option(key)).lower() not in {"false", "no", "0"}

    def edited(self, **changes: Any) -> "Step":
        """Returns a copy with other values of these fields, or this step if they change nothing."""
        copy = replace(self, **changes, name=f"{self.name}_fixed", source=None, original=self.original or self)
        return self if copy == self else copy

    def with_options(self, **options: Any) -> "Step":
        return self.edited(options={**self.options, **options})


def char_filter(type_: str, name: str = "", /, **options: Any) -> Step:
    return Step("char_filter", type_, options, name=name or type_)


def tokenizer(type_: str, name: str = "", /, **options: Any) -> Step:
    return Step("tokenizer", type_, options, name=name or type_)


def token_filter(type_: str, name: str = "", /, **options: Any) -> Step:
    return Step("filter", type_, options, name=name or type_)


@dataclass
class Chain:
    """One side's analyzer. A built-in analyzer has no filters, and stands where the tokenizer does.

    `settings` are the engine's other keys of the analyzer, which a changed copy keeps.
    """

    char_filters: list[Step]
    tokenizer: Step
    filters: list[Step]
    name: str = field(default="", compare=False)
    settings: Mapping[str, Any] = field(default_factory=dict, compare=False)

    @classmethod
    def built_in(cls, type_: str) -> "Chain":
        return cls([], Step("analyzer", type_, name=type_), [], type_)

    @property
    def is_built_in(self) -> bool:
        return self.tokenizer.role == "analyzer"

    def __iter__(self) -> Iterator[Step]:
        return iter([*self.char_filters, self.tokenizer, *self.filters])

    def does(self, effects: Effect) -> bool:
        """Says whether any step has any of these effects. Inner filters do not count."""
        return any(step.does(effects) for step in self)

    def filters_that(self, effects: Effect) -> list[Step]:
        return [step for step in self.filters if step.does(effects)]

    def copy(self, name: str | None = None) -> "Chain":
        return Chain(list(self.char_filters), self.tokenizer, list(self.filters), name or self.name, self.settings)


# A field's chains. `index` and `query` are always there, in that order; `phrase` is a third one for quoted queries.
Sides = dict[str, Chain]
