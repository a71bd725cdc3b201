"""Whether a run measured enough for `--max-loss` to pass."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from conformance.model.measurement import CorpusLoss

DEFAULT_SAMPLE = 400
READ_ONLY_SAMPLE = 100
LANGUAGES_NAMED = 12


def words_needed(max_loss: float) -> int:
    """The rule of three: n words without a loss bound it at 3/n, at 95%."""
    return min(DEFAULT_SAMPLE, math.ceil(3 / max_loss)) if max_loss > 1 / DEFAULT_SAMPLE else DEFAULT_SAMPLE


class Coverage:
    """What a run left out, each with its remedy.

    `unmeasured` counts documents whose words were never asked, and `wordless` those in which no word was read.
    `others` are reasons that stand whatever their share.
    """

    def __init__(self) -> None:
        self.documents = 0
        self.unmeasured: Counter[str] = Counter()
        self.wordless: Counter[str] = Counter()
        self.others: list[str] = []

    def gaps(self, rows: Sequence[CorpusLoss], sample: int | None, max_loss: float) -> Iterator[str]:
        """The reasons why these rows, all within the limit, do not show that the corpus is."""
        if self.unmeasured.total() / self.documents > max_loss:
            yield f"{self._part(self.unmeasured)}, which is more than may be lost: {_listed(self.unmeasured)}"
        # Some empty documents are usual, and have no word to lose. When most are, the text is somewhere else.
        elif self.wordless.total() > self.documents / 2:
            yield f"{self._part(self.wordless)}: {_listed(self.wordless)}"
        yield from dict.fromkeys(self.others)
        needed = words_needed(max_loss)
        if sample and sample < needed and any(row.low != row.high for row in rows):
            yield f"--sample {sample} is too few words to see such a loss; give at least {needed}"

    def _part(self, left_out: Counter[str]) -> str:
        return f"{left_out.total():,} of {self.documents:,} documents went unmeasured"


def _listed(reasons: Counter[str]) -> str:
    return "; ".join(f"{count:,} {why}" for why, count in (+reasons).most_common(LANGUAGES_NAMED))
