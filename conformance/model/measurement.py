"""What `measure` found on a user's own documents."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType


class LostWord(Struct, kw_only=True):
    """`typed` did not find the document that holds `word`, `count` times in the sample. It stood in `input`.

    On a deployed search, `document` is the id of one that was missed.
    """

    word: str
    typed: str
    count: int
    cause: str | None = None
    input: str | UnsetType = UNSET
    document: str | UnsetType = UNSET


class CorpusLoss(Struct, kw_only=True):
    """One retyping of one language. `loss` is `lost` over `sampled`, and `low` to `high` is its 95% interval.

    `share` is the part of all words that the retyping changes. `stop_words` were drawn and are not in `sampled`.
    `lost_as_written` are among `lost`. An `estimate` rests on the project's dictionary or segmenter.
    On a deployed search, `undecided` words gave a full list of other hits, and are not in `sampled` either. `remedy` is
    that search's own.
    """

    target: str
    lang: str
    retyping: str
    loss: float
    low: float
    high: float
    sampled: int
    lost: int
    lost_as_written: int
    stop_words: int
    undecided: int = 0
    share: float
    estimate: bool
    max_loss: float | None = None
    lost_words: list[LostWord] = []
    remedy: str | UnsetType = UNSET

    @property
    def blocks(self) -> bool:
        return self.max_loss is not None and self.loss > self.max_loss


class WrongMerges(Struct, kw_only=True):
    """Of `compared` common words, `merged` find a word with another lemma that finds them too. It is an estimate."""

    share: float
    merged: int
    compared: int
    examples: list[list[str]] = []


class DeadSearch(Struct, kw_only=True):
    """No word finds any of a language's documents. `error` is what the search failed with."""

    error: str | None = None
    remedy: str | None = None


class CorpusLanguage(Struct, kw_only=True):
    """The documents that were read in one language. Each list in `merged` is words that get the same terms.

    `wrong_merges` is None where no dictionary tells the words apart. `deployed` says what the documents are, if they
    were not indexed but sought in a search that was only read.
    """

    target: str
    lang: str
    documents: int
    served: bool
    merged: list[list[str]] = []
    wrong_merges: WrongMerges | None = None
    deployed: Literal["documents", "pages"] | UnsetType = UNSET
    dead: DeadSearch | UnsetType = UNSET
