"""Adds documents to the application, waits until they can be found, and removes those and no others."""

import secrets
import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

import httpx

from conformance import ConformanceError, KnownIds, Query, Refusal, ServerFaultError, pause, some_of, uninterrupted
from conformance.engines.http.client import Client, TooLongError, refusal_of
from conformance.engines.http.replies import Reply, UnreadableError
from conformance.engines.http.requests import AddRequest, Filled, Request, Values
from conformance.engines.http.searching import HttpSearch
from conformance.engines.http.settings import HttpSettings, IdType

_DOCUMENTS_IN_A_REQUEST = 500
_FIRST_PAUSE, _LONGEST_PAUSE = 0.005, 0.25
# They fit a 32-bit column, and are above the ids of the application's own documents.
_NUMBERS = range(1_000_000_000, 1_100_000_000)
_GONE = frozenset({404, 410})
Id = str | int


class NewDocument(NamedTuple):
    """The text of each of the target's fields."""

    texts: Mapping[str, str]
    lang: str


class Beacon(NamedTuple):
    """A document of one made-up word, by which a search shows that it has caught up."""

    query: Query
    name: str


def made_up_word() -> str:
    """Each is new, so that no cache has an answer for it."""
    return "qz" + "".join(secrets.choice("bcdfghjklmnpqrtvwxz") for _ in range(8))


class AddedDocuments:
    """`settling` is how long after the last document others may still appear, where they are not indexed in order."""

    def __init__(
        self,
        client: Client,
        search: HttpSearch,
        settings_of: Callable[[str], HttpSettings],
        tag_of: Callable[[str], str],
    ) -> None:
        self.known = KnownIds()
        self.settling = 0.0
        self._client = client
        self._search = search
        self._settings_of = settings_of
        self._tag_of = tag_of
        self._ids = _Ids()
        self._added: dict[Id, str] = {}
        self._refused: set[Id] = set()
        self._beacons: list[Beacon] = []
        self._removal = ""
        # An id that is read from a reply may be that of something else, until a search has shown it to be ours.
        self._trusted: set[AddRequest] = set()
        self._doubtful: list[Id] = []
        self._address_starts: dict[AddRequest, str] = {}

    def add(self, documents: Sequence[NewDocument]) -> list[str | Refusal]:
        """Gives each one's id, or why the application refused it, once they can be found."""
        outcomes: dict[int, str | Refusal] = {}
        beacons = []
        for lang in dict.fromkeys(document.lang for document in documents):
            numbers = [number for number, document in enumerate(documents) if document.lang == lang]
            word = made_up_word()
            *added, last = self._add([*(documents[number] for number in numbers), self.of_word(word, lang)], lang)
            outcomes.update(zip(numbers, added, strict=True))
            beacons.append(_beacon(word, lang, last))
        self._await_all(beacons)
        pause(self.settling)
        return [outcomes[number] for number in range(len(documents))]

    def try_first(self, lang: str) -> None:
        """Takes a document all the way, so that a wrong request leaves next to nothing behind.

        Where the application gives the ids, it takes two: an author's id, say, would be the same for both.
        """
        request = self._add_request(lang)
        words = [made_up_word() for _ in range(2 if request.assigned_id else 1)]
        added = self._add([self.of_word(word, lang) for word in words], lang)
        beacons = [_beacon(word, lang, outcome) for word, outcome in zip(words, added, strict=True)]
        if len({beacon.name for beacon in beacons}) < len(beacons):
            raise request.error(
                f"has an `id` that gives {beacons[0].name} for two documents, so it is not the document's own; "
                f"the documents `{'` and `'.join(words)}` were not removed"
            )
        self._await_all(beacons)
        self._trusted.add(request)
        self._added |= dict.fromkeys(self._doubtful, lang)
        self._doubtful.clear()
        self.remove_all()

    def required_fields(self, lang: str) -> set[str]:
        """Gives the fields without which the application refuses a document."""
        full, fields = self.of_word(made_up_word(), lang), self._settings_of(lang).fields
        lacking = [NewDocument({**full.texts, name: ""}, lang) for name in fields] if len(fields) > 1 else []
        outcomes = self.add(lacking)
        self.remove_all()
        return {name for name, outcome in zip(fields, outcomes, strict=False) if isinstance(outcome, Refusal)}

    def add_beacons(self, shared_word: str, lang: str, number: int) -> list[str]:
        """Adds documents that share a word, and learns whether they appear in the order in which they were sent."""
        words = [made_up_word() for _ in range(number)]
        added = self._add([self.of_word(f"{shared_word} {word}", lang) for word in words], lang)
        *others, last = (_beacon(word, lang, outcome) for word, outcome in zip(words, added, strict=True))
        began = time.monotonic()
        self._await_all([last])
        if late := [beacon for beacon in reversed(others) if not self._is_found(beacon)]:
            for beacon in late:
                self._await(beacon)
            self.settling = max(self.settling, 2 * (time.monotonic() - began))
        return [beacon.name for beacon in (*others, last)]

    def of_word(self, word: str, lang: str) -> NewDocument:
        return NewDocument(dict.fromkeys(self._settings_of(lang).text_fields, word), lang)

    def remove_all(self, *, waits: bool = True) -> None:
        self._search.forget_answers()
        for lang in dict.fromkeys(self._added.values()):
            self._remove([name for name, its_lang in self._added.items() if its_lang == lang], lang)
        beacons, self._beacons = self._beacons, []
        for beacon in beacons if waits else ():
            if not self._comes_to_be(beacon, is_there=False):
                raise ConformanceError(self._never_went(beacons, self._wait_for(beacon)))
        self.known = KnownIds()

    def left_behind(self) -> list[str]:
        return [str(name) for name in self._added if name not in self._refused]

    def _add_request(self, lang: str) -> AddRequest:
        if (request := self._settings_of(lang).add) is None:
            raise ConformanceError(f"the language {lang} has no `add`")
        return request

    def _add(self, documents: Sequence[NewDocument], lang: str) -> list[str | Refusal]:
        settings, request = self._settings_of(lang), self._add_request(lang)
        self._search.forget_answers()
        takes_several = not request.assigned_id and request.takes_several(["id", *settings.text_fields])
        items: list[Values] = [{**document.texts, "id": self._ids.new(settings.id_type)} for document in documents]
        outcomes = []
        for batch in _batches(items, takes_several):
            # An id that the application gives is known only from its reply.
            outcomes += uninterrupted(partial(self._add_batch, request, batch, lang))
        for outcome in outcomes:
            if isinstance(outcome, str):
                self.known.add(outcome)
        return outcomes

    def _add_batch(self, request: AddRequest, batch: Sequence[Values], lang: str) -> list[str | Refusal]:
        # Noted first, since a request that is cut off may still have been carried out.
        ours: list[Id] = [] if request.assigned_id else [item["id"] or "" for item in batch]
        self._added |= dict.fromkeys(ours, lang)
        try:
            sent, reply = self._send(request, batch, lang)
        except TooLongError:
            self._refused.update(ours)
            return [Refusal("rejected", "the text is too long for a URL")]
        # A form's reply leads to the new page.
        if reply.response.is_success or reply.status in {httpx.codes.FOUND, httpx.codes.SEE_OTHER}:
            return list(map(str, ours)) or [self._assigned_id(request, sent, reply, lang)]
        if len(batch) > 1:
            middle = len(batch) // 2
            return self._add_batch(request, batch[:middle], lang) + self._add_batch(request, batch[middle:], lang)
        if ours and reply.status == httpx.codes.CONFLICT:  # The id may be that of the application's own document.
            del self._added[ours[0]]
        self._refused.update(ours)
        return [Refusal("rejected", refusal_of(sent, reply))]

    def _assigned_id(self, request: AddRequest, sent: Filled, reply: Reply, lang: str) -> str | Refusal:
        try:
            (name,) = request.assigned_id.values(reply) if request.assigned_id else []
        except (UnreadableError, ValueError):
            raise request.error(
                f"has an `id` that does not give one id in the reply to {sent.shown}: {reply.excerpt}; "
                "a document of one made-up word may be left behind"
            ) from None
        if isinstance(name, str) and "/" in name:  # It is the new page's address.
            start, _, name = httpx.URL(name).path.rstrip("/").rpartition("/")
            if self._address_starts.setdefault(request, start) != start:  # A form that is refused leads back.
                return Refusal("rejected", f"{sent.shown} led to {start}/{name}, which is no new document's address")
        if request in self._trusted:
            self._added[name] = lang
        else:
            self._doubtful.append(name)
        return str(name)

    def _remove(self, names: Sequence[Id], lang: str) -> None:
        if (request := self._settings_of(lang).remove) is None:
            return
        for batch in _batches([{"id": name} for name in names], request.takes_several(["id"])):
            sent, reply = self._send(request, batch, lang)
            removed = [item["id"] or "" for item in batch]
            if reply.status >= httpx.codes.BAD_REQUEST and reply.status not in _GONE and {*removed} - self._refused:
                raise ServerFaultError(refusal_of(sent, reply), request.location)
            self._removal = f"{sent.shown} was answered with HTTP {reply.status}"
            for name in removed:
                del self._added[name]

    def _send(self, request: Request, batch: Sequence[Values], lang: str) -> tuple[Filled, Reply]:
        settings, language = self._settings_of(lang), dict.fromkeys(("lang", "locale"), self._tag_of(lang))
        items = [{**item, **language} for item in batch]
        filled = request.filled(settings.headers, items[0], items if len(items) > 1 else ())
        return filled, self._client.send(filled, settings.ca_file)

    def _await_all(self, beacons: Sequence[Beacon]) -> None:
        for beacon in beacons:
            self._await(beacon)
            self._beacons.append(beacon)
            self._search.vouch_with(beacon.query)

    def _is_found(self, beacon: Beacon) -> bool:
        page = self._search.first_page(beacon.query)
        if beacon.name in map(self.known.of, page.ids):
            return True
        if len(beacon.name) > 8 and beacon.name in page.reply.response.text:  # A short id may stand anywhere.
            raise ConformanceError(
                f"the reply to {page.request.shown} names the document {beacon.name}, and `ids` does not give it: "
                f"{page.reply.excerpt}"
            )
        return False

    def _await(self, beacon: Beacon) -> None:
        if not self._comes_to_be(beacon, is_there=True):
            raise ConformanceError(self._never_came(beacon, self._wait_for(beacon)))

    def _comes_to_be(self, beacon: Beacon, *, is_there: bool) -> bool:
        """Searches until the document is there, or is gone. False if the time to wait runs out."""
        deadline, next_pause = time.monotonic() + self._wait_for(beacon), _FIRST_PAUSE
        while self._is_found(beacon) != is_there:
            if time.monotonic() > deadline:
                return False
            pause(next_pause)
            next_pause = min(next_pause * 1.3, _LONGEST_PAUSE)
        return True

    def _wait_for(self, beacon: Beacon) -> float:
        return self._settings_of(beacon.query.locale).wait

    def _never_went(self, beacons: Sequence[Beacon], seconds: float) -> str:
        names = some_of([beacon.name for beacon in beacons])
        return (
            f"after {seconds:g} seconds, `remove` has not removed {names} ({self._removal}); check it, or raise `wait`"
        )

    def _never_came(self, beacon: Beacon, seconds: float) -> str:
        page = self._search.first_page(beacon.query)
        seen = f"`ids` gives {some_of(page.ids, 3)}" if page.ids else f"the reply is {page.reply.described}"
        left = " It was not removed, since its id is in doubt." if self._doubtful else ""
        return (
            f"the document {beacon.name} was added, and after {seconds:g} seconds its word `{beacon.query.text}` does "
            f"not find it: {seen}. Check `ids`, `first_page` and that `add` writes what `search` reads, "
            f"or raise `wait`.{left}"
        )


class _Ids:
    """Makes ids that no document of the application has. They fall, since a counter may go on from the highest.

    In any order that is the same each run, a tie by id falls the same way.
    """

    def __init__(self) -> None:
        self._run = uuid.uuid4()
        self._numbers = count(secrets.choice(_NUMBERS), -1)

    def new(self, kind: IdType) -> Id:
        number = next(self._numbers)
        if kind == "uuid":
            return f"{str(self._run)[:24]}{number:012x}"
        return number if kind == "number" else f"conformance-{self._run.hex[:8]}-{number}"


def _beacon(word: str, lang: str, outcome: str | Refusal) -> Beacon:
    if isinstance(outcome, Refusal):
        raise ServerFaultError(f"a document of one plain word cannot be added: {outcome.reason}")
    return Beacon(Query(word, lang), outcome)


def _batches(items: list[Values], takes_several: bool) -> Iterator[list[Values]]:
    size = _DOCUMENTS_IN_A_REQUEST if takes_several else 1
    return (items[start : start + size] for start in range(0, len(items), size))
