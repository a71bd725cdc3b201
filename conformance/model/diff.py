"""What `diff` found between two setups of a target."""

from collections.abc import Callable
from typing import Literal

from msgspec import UNSET, Struct, UnsetType, field

WordChangeKind = Literal["merged", "separated", "split", "dropped", "restored"]
LossKind = Literal["cases", "searches", "clicks", "documents"]


def over_limit(lost: dict[LossKind, float], max_loss: float | None) -> list[LossKind]:
    """Returns the kinds of which more is lost than `--max-loss` allows."""
    return [kind for kind, share in lost.items() if max_loss is not None and share > max_loss]


class Metric(Struct, kw_only=True):
    """`low` and `high` bound `after` less `before`, paired by search, at 95%."""

    before: float
    after: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        return self.low > 0 or self.high < 0


class Cost(Struct, kw_only=True):
    """After over before, from one run. None where the engine cannot tell."""

    index_size: float | None = None
    index_time: float | None = None
    query_time: float | None = None


class CaseFinding(Struct, kw_only=True):
    """The first check of a broken case that stopped passing, or an ability that was lost or gained."""

    case: str
    finding: str
    cause: str | None = None


class CaseChanges(Struct, kw_only=True):
    """A case is `broken` if a check of it stopped passing, and `fixed` if its last failure is gone."""

    broken: list[str] = []
    fixed: list[str] = []
    compared: int = 0
    loss_before: float | None = None
    loss_after: float | None = None
    findings: list[CaseFinding] = []


class QueryChange(Struct, kw_only=True):
    """A search, made `count` times, whose hits went from `before` to `after`. A `flood` is usually junk.

    `document` is the id of one that only the side with more hits finds, and `excerpt` is from its text.
    """

    query: str
    lang: str | None
    count: int
    before: int
    after: int
    flood: bool = False
    document: str | None = None
    excerpt: str | None = None


class WordChange(Struct, kw_only=True):
    """A word that occurs `count` times. `others` are the words that it newly finds, or no longer does, or its parts."""

    change: WordChangeKind
    word: str
    lang: str
    count: int
    others: list[str] = []


class Reindexed(Struct, kw_only=True):
    """A text that is indexed differently, with its terms on each side."""

    text: str
    before: dict[str, list[str]]
    after: dict[str, list[str]]


class Diff(Struct, kw_only=True):
    """One target against `before_target` of the setup `before`.

    `reindex` is None where the engine shows no terms. Of `texts` whose terms were compared, `texts_changed` differ.
    `searches` counts the distinct ones, which are `drawn` from the corpus or logged, and `judged` those with clicks.
    `queries` has all whose number of hits changed. `word_counts` counts each kind, of which `words` has the commonest.
    `lost` has the shares that `max_loss` limits. That of the cases is the main input's, or the `input_losing_most`'s.
    `not_compared` names the files and live indexes that both sides read as they are today. The ids of `abilities_lost`
    are among the broken cases too.
    """

    target: str
    before: str
    before_target: str
    engines: list[str] = []
    languages_added: list[str] = []
    reindex: bool | None = None
    texts: int = 0
    texts_changed: int = 0
    reindexed: Reindexed | None = None
    cases: CaseChanges = field(default_factory=CaseChanges)
    abilities_lost: list[CaseFinding] = []
    abilities_gained: list[CaseFinding] = []
    documents: int = 0
    searches: int = 0
    judged: int = 0
    drawn: bool = False
    reordered: int = 0
    queries: list[QueryChange] = []
    words: list[WordChange] = []
    word_counts: dict[WordChangeKind, int] = {}
    metrics: dict[str, Metric] = {}
    cost: Cost = field(default_factory=Cost)
    lost: dict[LossKind, float] = {}
    input_losing_most: str | UnsetType = UNSET
    max_loss: float | None = None
    not_compared: list[str] = []
    notes: list[str] = []

    @property
    def over_limit(self) -> list[LossKind]:
        return over_limit(self.lost, self.max_loss)

    @property
    def blocks(self) -> bool:
        return bool(self.over_limit)

    @property
    def has_changed(self) -> bool:
        cases = self.cases
        moved = any(self.lost.values()) or any(metric.before != metric.after for metric in self.metrics.values())
        in_cases = cases.broken or cases.fixed or self.abilities_gained or cases.loss_before != cases.loss_after
        return bool(
            self.reindex or in_cases or self.queries or self.words or self.reordered or moved or self.languages_added
        )

    def redact(self, clear: Callable[[str], str], clear_terms: Callable[[list[str], str], list[str]]) -> None:
        """What an engine or the application's code said. The user's own documents and searches stay."""
        self.engines, self.notes = list(map(clear, self.engines)), list(map(clear, self.notes))
        for word in self.words:
            word.others = clear_terms(word.others, word.word) if word.change == "split" else word.others
        if example := self.reindexed:
            for terms in (example.before, example.after):
                terms.update({field: clear_terms(listed, example.text) for field, listed in terms.items()})
