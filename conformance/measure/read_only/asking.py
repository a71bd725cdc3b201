"""Asks a deployed search, and tells a document that it misses from one that is only below its top k."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple

from conformance.measure.read_only.rare_words import commonest_words
from conformance.model.errors import ConformanceError, some_of
from conformance.model.plain_words import NONSENSE_WORDS
from conformance.model.trials import Query, Refusal
from conformance.plugin.deployed import DeployedSearch, Listing
from conformance.plugin.hit_ids import KnownIds
from conformance.run.session import Session

MORE_SEARCHES = "allow more with --max-searches"
Sighting = Literal["found", "missed", "undecided"]
# If any word finds this share of the documents, a hit says too little.
_MOST_FOUND_BY_CHANCE = 0.1
# A long list is slow to make and to read.
_MOST_HOLDERS = 30


class _Answer(NamedTuple):
    """The hits are under the corpus's ids, where it has them."""

    listing: Listing
    refusal: Refusal | None = None


class ReadOnlySearcher:
    """Asks each query once. `returned` has the corpus's documents that any search has shown, which are surely live."""

    def __init__(self, session: Session, deployed: DeployedSearch, ids: KnownIds) -> None:
        self.session = session
        self.deployed = deployed
        self.returned: set[str] = set()
        self._ids = ids
        self._answers: dict[Query, _Answer] = {}
        self._longest = 0
        self._strangers: dict[str, None] = {}
        self._always_listed: dict[str, set[str]] = {}

    def calibrate(self, lang: str, words: Counter[str], documents: int) -> None:
        """Learns what a search lists whatever is typed, and how long its list can be."""
        nonsense = [self.listing(Query(word, lang)).ids for word in NONSENSE_WORDS]
        always = set(nonsense[0]).intersection(*nonsense)
        by_chance = min(len(set(hits) - always) for hits in nonsense)
        common = [set(self.listing(Query(word, lang)).ids) for word in commonest_words(words, lang)]
        if always and all(hits == always for hits in common):
            raise ConformanceError(
                "the search lists the same documents whatever is typed; check that it gets the query"
                + (f", and that {setting} gives only its hits" if (setting := self.deployed.hits_setting) else "")
            )
        if by_chance > _MOST_FOUND_BY_CHANCE * documents:
            raise ConformanceError(
                f"the search lists {by_chance:,} of {documents:,} documents in {lang} for a nonsense word, "
                "so a hit proves nothing; ask for fewer hits, or for keyword search alone"
            )
        self._always_listed[lang] = always

    @property
    def most_holders(self) -> int:
        """Gives the most documents that may hold a word, if all are to fit in a list with room to spare."""
        return max(1, min(self._longest // 2, _MOST_HOLDERS))

    def is_always_listed(self, document: str, lang: str) -> bool:
        return document in self._always_listed.get(lang, ())

    def listing(self, query: Query) -> Listing:
        """Gives the hits. A search that fails has none, and so has one that shows only what it shows for nonsense."""
        if query not in self._answers:
            self._answers[query] = self._ask(query)
        listing = self._answers[query].listing
        return Listing([], False) if set(listing.ids) <= self._always_listed.get(query.locale, set()) else listing

    def refusal(self, query: Query) -> Refusal | None:
        return self._answers[query].refusal if query in self._answers else None

    def is_cut(self, query: Query) -> bool:
        return self.listing(query).may_be_cut(self._longest)

    def sighting(self, query: Query, document: str) -> Sighting:
        if document in self.listing(query).ids:
            return "found"
        return "undecided" if self.is_cut(query) else "missed"

    def look_for(self, document: str, texts: Iterable[str], lang: str) -> None:
        """Searches for these texts until some search has returned the document, which shows that it is live."""
        for text in texts:
            if document not in self.returned:
                self.listing(Query(text, lang))

    def failures(self, lang: str) -> list[tuple[str, str]]:
        """Gives each text for which the search failed, with the reason."""
        asked = ((query, answer.refusal) for query, answer in self._answers.items() if query.locale == lang)
        return [(query.text, refusal.reason) for query, refusal in asked if refusal]

    def require_known_hits(self) -> None:
        """Raises if nothing shows that the corpus is what is searched, since all would then look lost."""
        failure = next((answer.refusal.reason for answer in self._answers.values() if answer.refusal), None)
        setting = self.deployed.hits_setting
        is_dead = self.deployed.lists_documents and not self._strangers and (failure or not setting)
        if self.returned or is_dead:
            return
        if self._strangers:
            hits = some_of([hit[:80] for hit in self._strangers], 3)
            column = "" if self.deployed.lists_documents else ", or name the column that has those ids with --id-column"
            raise ConformanceError(
                f"no hit is a document of the corpus: the search gave {hits}; check {setting or 'the target'}{column}"
            )
        raise ConformanceError(
            f"none of {len(self._answers):,} searches for the corpus's words found anything"
            + (f" ({failure})" if failure else f"; check {setting or 'the target'}, and that the search works by hand")
        )

    def notes(self) -> list[str]:
        pace = self.deployed.pace
        rate = f", and at most {pace.rate:g} a second" if pace.rate else ""
        with self.session.reporting_faults():
            own = list(self.deployed.notes())
        return [f"The search was only read: {pace.sent:,} searches, one at a time{rate}.", *own]

    def _ask(self, query: Query) -> _Answer:
        with self.session.reporting_faults():
            ready = self.session.backend.prepared(query)
            reply = ready if isinstance(ready, Refusal) else self.deployed.search(ready)
            if isinstance(reply, Refusal) and reply.kind != "rejected":
                raise ConformanceError(f"no answer came for `{query.text[:60]}`: {reply.reason}")
        if isinstance(reply, Refusal):
            return _Answer(Listing([], False), reply)
        self._longest = max(self._longest, len(reply.ids))
        named = [(hit, self._ids.of(hit)) for hit in reply.ids]
        self.returned.update(name for _, name in named if name)
        if not self.returned:
            self._strangers |= dict.fromkeys(reply.ids)
        return _Answer(reply._replace(ids=[name or hit for hit, name in named]))
