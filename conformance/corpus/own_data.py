"""What `diff` and `fix` take beside the cases."""

from pathlib import Path
from typing import NamedTuple

from conformance.corpus.log.reading import LogOptions
from conformance.corpus.logged_searches import LogMode
from conformance.model.corpus import CorpusOptions


class OwnData(NamedTuple):
    """The user's documents, and perhaps their searches."""

    corpus: Path
    corpus_options: CorpusOptions
    log: Path | None
    log_options: LogOptions
    match: LogMode | None = None
