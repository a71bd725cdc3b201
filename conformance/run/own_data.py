"""What `diff` and `fix` take beside the cases."""

from pathlib import Path
from typing import NamedTuple

from conformance.model.corpus import CorpusOptions
from conformance.model.search_log import LogOptions
from conformance.run.logged_searches import LogMode


class OwnData(NamedTuple):
    """The user's documents, and perhaps their searches."""

    corpus: Path
    corpus_options: CorpusOptions
    log: Path | None
    log_options: LogOptions
    match: LogMode | None = None
