"""A corpus's documents, and the options that say where its rows keep them."""

from typing import NamedTuple

from msgspec import Struct

from conformance.model.errors import ConformanceError
from conformance.model.trials import Document, FieldTexts

LANGUAGE_MARK = "{lang}"
USUAL_TEXT_COLUMNS = ("text", "contents", "content", "body")


class CorpusDocument(Struct, gc=False, omit_defaults=True):
    """A document that has no id of its own has its place among the documents, from 1.

    One that is read for several inputs has `columns`, and then `fields` in their place once it is placed in a target's
    inputs. Its `text` is the searched texts joined.
    """

    id: str
    text: str
    lang: str
    columns: FieldTexts = ()
    fields: FieldTexts = ()

    def to_index(self) -> Document:
        return Document(self.text, self.lang, fields=self.fields)


class CorpusOptions(NamedTuple):
    """A column that is not named is found by its usual names. `lang` stands in for every document's own.

    With `needs_ids`, clicks, judgements or hits name the documents, so a row's number cannot stand in for its id.
    `tsvector` names the column or index by which a live table is searched.
    `columns` pairs a column with its input, as `--column` does. With the targets' `inputs`, rows are read whole.
    """

    id_column: str | None = None
    text_column: str | None = None
    lang_column: str | None = None
    lang: str | None = None
    needs_ids: bool = False
    tsvector: str | None = None
    columns: tuple[tuple[str, str], ...] = ()
    inputs: tuple[str, ...] = ()

    def names(self) -> tuple[tuple[str, ...], ...]:
        """What the id, the text and the language may be called, the likeliest first."""
        return (
            (self.id_column,) if self.id_column else ("_id", "id"),
            (self.text_column,) if self.text_column else USUAL_TEXT_COLUMNS,
            (self.lang_column,) if self.lang_column else ("lang", "language", "locale"),
        )

    def missing_id(self, number: int) -> str:
        """Gives the id of the document with this number, which has none of its own."""
        if self.needs_ids:
            raise ConformanceError("the document has no id, and clicks, judgements or hits name documents by it")
        return str(number)
