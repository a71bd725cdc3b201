"""A change to a setup, small enough to read and to carry by hand into the code that holds the setup."""

from typing import Literal

from msgspec import Struct

# `merge`: a JSON merge patch (RFC 7386), in which a list replaces a list and null removes a key.
# `replace`: the JSON value that takes the place of the one there. `append`, `remove`: entries of a JSON list.
# `elements`: XML elements, each of which replaces the one with its tag and name, or else is added.
# `create`: a whole new file. `run`: statements for the database, in SQL unless `file` ends as another syntax does.
Action = Literal["merge", "replace", "append", "remove", "elements", "create", "run"]
KeyPath = tuple[str | int, ...]


class PatchPart(Struct, frozen=True, omit_defaults=True):
    """`file` is the user's file that it goes into, or a name for a new one. `at` leads to a value inside that file.

    A fixer gives `file` as an absolute path, or from the configuration's folder. `place` says in words where the part
    goes, if that is no file of the project. `note` is a sentence about what else the user has to do with it.
    """

    action: Action
    file: str
    text: str
    at: KeyPath = ()
    place: str = ""
    note: str = ""


class Patch(Struct, kw_only=True):
    """`changes` has the summary of each fix by its name."""

    changes: dict[str, str]
    parts: list[PatchPart]
    needs_reindex: bool = True

    @property
    def lines(self) -> int:
        return sum(len(part.text.splitlines()) for part in self.parts)

    @property
    def characters(self) -> int:
        return sum(len(part.text) for part in self.parts)


class BrokenSearch(Struct):
    """The query now misses the document or, if it `is_false_hit`, wrongly finds it."""

    query: str
    document: str
    is_false_hit: bool


class SideEffects(Struct, kw_only=True):
    """Of a sample of built-in `searches`, those that a pair's patch mends and breaks."""

    searches: int
    mended: int
    broken: int
    examples: list[BrokenSearch]


class PairPatch(Struct, kw_only=True):
    """What came of looking for a patch that mends one pair. `tried` counts the changes and their combinations.

    Without a `patch`, none of them worked, or an `obstacle` stopped the search. `policies` name the changes that alter
    a policy of the search. A last resort mends only the pair's own words or signs. `command` proves it on all cases.
    """

    patch: Patch | None = None
    tried: int = 0
    obstacle: str | None = None
    policies: list[str] = []
    is_last_resort: bool = False
    untried_languages: list[str] = []
    command: list[str] = []
    side_effects: SideEffects | None = None
