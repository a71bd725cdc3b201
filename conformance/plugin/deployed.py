"""A search as its users reach it. It is only read, so it can be the one in production."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple

from conformance.model.corpus import CorpusDocument
from conformance.model.trials import Query, Refusal
from conformance.process.signals import pause


class Listing(NamedTuple):
    """The ids of a search's hits, best first. A document that is listed twice, as by two sections, is named twice.

    `has_more` is None where the search does not say whether it has more hits than it shows.
    """

    ids: list[str]
    has_more: bool | None = None

    def may_be_cut(self, longest: int) -> bool:
        """Tells whether a document that is not listed may be a hit. `longest` is the longest list seen so far."""
        return len(self.ids) >= max(longest, 1) if self.has_more is None else self.has_more


class OutOfSearchesError(BaseException):
    """The run has sent as many searches as it may. It is no fault, so nothing that reports faults catches it."""


class Pace:
    """Lets through at most `rate` searches a second, and `most` in all. With no `rate`, none waits."""

    def __init__(self, rate: float | None, most: int) -> None:
        self.rate = rate
        self.most = most
        self.sent = 0
        self._last = float("-inf")

    def before_search(self) -> None:
        """Call it before each request that searches: a further page and a second try are searches too."""
        if self.sent >= self.most:
            raise OutOfSearchesError
        if self.rate:
            pause(max(0.0, self._last + 1 / self.rate - time.monotonic()))
        self._last = time.monotonic()
        self.sent += 1


class DeployedSearch(ABC):
    """One search at a time, each after `pace.before_search()`."""

    pace: Pace
    # False where `documents` gives only a sample.
    lists_all = True
    # How many documents it left out because another search serves them.
    searched_elsewhere = 0
    # The setting with which the user says where the hits are, if any. It may be why nothing is found.
    hits_setting: str | None = None

    @abstractmethod
    def search(self, query: Query) -> Listing | Refusal:
        """Gives the hits, or a `rejected` refusal where the search fails for this text, as its users would see it.

        Raises `ConformanceError` for a reply that says nothing about the text, such as a login form.
        """

    @property
    def lists_documents(self) -> bool:
        return type(self).documents is not DeployedSearch.documents

    def documents(self) -> Iterable[CorpusDocument] | None:
        """Gives the searched documents, under the ids that hits have, where the search can list them itself."""
        return None

    def remedy(self, lang: str, retyping: str | None) -> str | None:
        """Says what mends a retyping's loss in this search or, for None, what makes it find anything at all."""
        return None

    def notes(self) -> Iterable[str]:
        """Gives sentences for the report, once the searches are done."""
        return ()
