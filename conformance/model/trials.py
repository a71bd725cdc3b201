"""What a backend is asked, and what it saw."""

from collections.abc import Hashable, Mapping
from typing import Literal, Self

from msgspec import Struct

from conformance.model.parity import Parity

# `any` (one word is enough, as in ranked search) is asked by the audit, never by a case.
Mode = Literal["all", "phrase", "prefix", "any"]
TermsByField = dict[str, list[str]]
# A record: the name and the text of each of its fields.
FieldTexts = tuple[tuple[str, str], ...]
# For each key under which a hit's highlight comes, the pieces of text that are marked in it.
Marked = dict[str, list[str]]
QueryTermsFrom = Literal["observed", "derived", "none"]


class Document(Struct, frozen=True, gc=False):
    """Text to index under the keys of `lang`.

    `beside` is the same document's text in other languages, which only a backend that `joins_languages` is given.

    A whole document has `fields`, which only a backend that has `inputs` is given. Each text then goes to the field of
    its name, the other inputs stay empty, and `text` is merely those texts joined. Its `nulls` are fields that have no
    value at all. They are among the backend's `nullable_fields`.
    """

    text: str
    lang: str
    beside: tuple["Document", ...] = ()
    fields: FieldTexts = ()
    nulls: tuple[str, ...] = ()

    @classmethod
    def of(cls, fields: Mapping[str, str], lang: str) -> Self:
        """Makes a whole document."""
        return cls("\n".join(dict.fromkeys(fields.values())), lang, fields=tuple(fields.items()))


class Input(Struct, frozen=True):
    """A field that the application writes, and that the definition says its query can reach.

    Inputs of equal `likeness` are provably analysed and queried alike, boosts apart, and so share one run of the cases.
    None is like no other.
    """

    name: str
    likeness: Hashable | None = None


class Query(Struct, frozen=True, gc=False):
    """Text to search for under the keys of `locale`. In mode `prefix` the last word is a prefix."""

    text: str
    locale: str
    mode: Mode = "all"


class Trial(Struct, frozen=True, cache_hash=True):
    """Queries against an index that behaves as if it held these documents and no other.

    Only a `ranked` trial's scores are compared, so only it needs statistics of its own. With a `limit`, a backend
    may leave out all but that many best hits of each query. With `scores_only`, it may leave out the terms.
    """

    documents: tuple[Document, ...]
    queries: tuple[Query, ...]
    ranked: bool = False
    limit: int | None = None
    scores_only: bool = False


class Stored(Struct, gc=False):
    """The terms read back from the index, with a key for each searched field that the document should reach.

    None where the engine shows no terms.
    """

    terms: TermsByField | None


class Answer(Struct, gc=False):
    """The terms that the real query path made, before prefix or fuzzy expansion, and the engine's hits.

    `scores` maps the position of each document that was returned to its score; higher is better.
    """

    terms: TermsByField | None
    scores: dict[int, float]


class Refusal(Struct, frozen=True, gc=False):
    """No answer for one text: the engine `rejected` it, nothing usable came (`error`), or it cannot be asked.

    The `source` of an error names the fault, and is the same for every text that meets it. `fuzz` groups errors by it.
    """

    kind: Literal["rejected", "error", "unsupported"]
    reason: str
    source: str | None = None


class LanguageRefusal(Refusal, frozen=True, gc=False):
    """The engine rejects a text for its language. Even for a plain word that is a finding, and no fault of the run."""


class Observation(Struct, gc=False):
    """One outcome for each document and each query of a trial, in their order."""

    documents: list[Stored | Refusal]
    queries: list[Answer | Refusal]

    def without_query_terms(self) -> "Observation":
        """For an engine that says it shows none: placeholders would be equal on both sides, and pass `parity`."""
        return Observation(
            self.documents, [Answer(None, q.scores) if isinstance(q, Answer) else q for q in self.queries]
        )


class DeclaredParity(Struct, frozen=True):
    parity: Parity | dict[str, Parity] = "identical"
    reason: str | None = None

    def of(self, field: str) -> Parity:
        return self.parity.get(field, "identical") if isinstance(self.parity, dict) else self.parity


class Engine(Struct, kw_only=True):
    """What reports say of a started backend. `details` are facts such as a locale; `notes` are sentences."""

    version: str
    query_terms_from: QueryTermsFrom
    bm25: bool = True
    details: dict[str, str] = {}
    notes: list[str] = []
