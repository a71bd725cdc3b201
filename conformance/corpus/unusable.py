"""Says why a document cannot be measured, and counts such documents among those of a live index."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum

from conformance.corpus.columns import row_language
from conformance.corpus.records import with_columns
from conformance.model.corpus import CorpusDocument, CorpusOptions
from conformance.model.errors import ConformanceError
from conformance.plugin.index import LiveDocument


class Unusable(Enum):
    """Each value completes "documents with"."""

    NO_TEXT = "no text (see --text-column)"
    NO_LANGUAGE = "no language tag (see --lang-column and --lang)"
    UNREAD_PROSE = "a format that is not read (export them as text or JSON lines)"
    OWN_SEARCH = "a search of their own (measure each such part by itself, and give --exclude for it here)"
    UNREAD_DATA = "a format of data (give such a file as CORPUS itself)"

    @property
    def may_have_words(self) -> bool:
        return self in {Unusable.NO_LANGUAGE, Unusable.UNREAD_PROSE, Unusable.OWN_SEARCH}


def usable_documents(
    documents: Iterable[LiveDocument | CorpusDocument], options: CorpusOptions, unusable: Counter[Unusable]
) -> Iterator[CorpusDocument]:
    """Yields the live documents that have a text and a language. It counts the rest, which cannot be mended."""
    for document in documents:
        columns = dict(document.columns)
        if not ((text := document.text.strip()) or any(columns.values())):
            unusable[Unusable.NO_TEXT] += 1
            continue
        try:
            lang = options.lang or row_language(document.lang)
        except ConformanceError:
            unusable[Unusable.NO_LANGUAGE] += 1
            continue
        if not options.inputs:
            yield CorpusDocument(document.id, text, lang)
        elif (whole := with_columns(document.id, columns or {options.names()[1][0]: text}, lang, options)).text:
            yield whole
        else:
            unusable[Unusable.NO_TEXT] += 1
