"""What `audit` found out about one target."""

from typing import Literal

from msgspec import Struct, field

Scope = Literal["per-language", "shared", "unsupported"]
Strategy = Literal["right-locale", "wrong-locale", "no-locale"]
ByLanguage = dict[str, float]


class Statistics(Struct, kw_only=True, frozen=True):
    """Whether another language's text changes each of BM25's inputs. One language that shares is enough."""

    document_count: Scope = "unsupported"
    average_length: Scope = "unsupported"
    document_length: Scope = "unsupported"


class CommonWord(Struct, kw_only=True):
    """One of a language's commonest terms: its IDF in the index, and among that language's documents alone."""

    lang: str
    term: str
    idf: float
    idf_alone: float

    @property
    def gain(self) -> float:
        return self.idf - self.idf_alone


class Advice(Struct, kw_only=True):
    problem: str
    remedy: str


class Audit(Struct, kw_only=True):
    """The biases need a corpus, and `mrr` and `recall` (both at 10) need judgements; otherwise they are null.

    `sharing` groups the languages whose documents change each other's scores. `documents` and `queries` count
    those that were used. `notes` say what was left out, and why.
    """

    target: str
    statistics: Statistics = field(default_factory=Statistics)
    length_bias: ByLanguage | None = None
    idf_bias: ByLanguage | None = None
    mrr: dict[Strategy, ByLanguage] | None = None
    recall: dict[Strategy, ByLanguage] | None = None
    sharing: list[list[str]] = []
    common_words: list[CommonWord] = []
    documents: dict[str, int] = {}
    queries: dict[str, int] = {}
    advice: list[Advice] = []
    notes: list[str] = []

    def words_by_gain(self) -> list[CommonWord]:
        """Of words that gain as much, the commoner comes first."""
        return sorted(self.common_words, key=lambda word: -round(word.gain, 2))
