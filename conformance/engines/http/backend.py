"""Any search behind an HTTP API, reached by the requests that its users send."""

import re
import sys
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from conformance import (
    Backend,
    ConformanceError,
    DeployedSearch,
    Document,
    Draft,
    Engine,
    Input,
    Observation,
    Pace,
    Query,
    Refusal,
    ServerFaultError,
    Target,
    Trial,
    some_of,
    unknown_field,
)
from conformance.engines.http.client import Client
from conformance.engines.http.documents import AddedDocuments, NewDocument, made_up_word
from conformance.engines.http.requests import AddRequest
from conformance.engines.http.searching import HttpSearch
from conformance.engines.http.settings import READ_ONLY_RATE, HttpSettings
from conformance.engines.http.trials import TrialRunner

# More than most first pages hold.
_DOCUMENTS_TO_FILL_A_PAGE = 25
# No case searches for it, or for its start.
_IN_A_REQUIRED_FIELD = "qzqzq"
_ADDRESS_OF_A_SEARCH = re.compile(r"https?://(?!.*/_search)[^?]*\?(.*&)?(q|s|query|search|term|keywords?)=", re.I)
_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)


class HttpBackend(Backend[HttpSettings]):
    settings_type = HttpSettings

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        every = list(self.configured.values())
        self._is_read_only = not any(settings.add for settings in every)
        if not (self._is_read_only or all(settings.add for settings in every)):
            raise ConformanceError("give `add` and `remove` for every language, or for none", target.location)
        for settings in every:
            requests = filter(None, (settings.search, settings.add, settings.remove))
            for headers in (settings.headers, *(request.headers for request in requests)):
                self._take_headers(headers)
        rate = min((settings.rate for settings in every if settings.rate), default=None)
        if self._is_read_only:
            pace = Pace(rate or READ_ONLY_RATE, min(settings.max_searches for settings in every))
        else:
            pace = Pace(rate, sys.maxsize)
        self._required: dict[AddRequest | None, set[str]] = {}
        self._client = Client(target.redact)
        self._search = HttpSearch(self._client, pace, self.settings, target.tag_for)
        self._added = AddedDocuments(self._client, self._search, self.settings, target.tag_for)
        self._runner = TrialRunner(self._search, self._added, self._as_new)

    def deployed(self) -> DeployedSearch | None:
        return self._search if self._is_read_only else None

    def start(self) -> Engine:
        if not self._is_read_only:
            languages = ["en" if lang == "all" else lang for lang in self.configured]
            for lang in {self.settings(lang).add: lang for lang in languages}.values():
                self._added.try_first(lang)
                self._required[self.settings(lang).add] = self._added.required_fields(lang)
            self._fill_a_page(languages[0])
        return Engine(version="the application's own", query_terms_from="none", bm25=False)

    def builds_query(self, locale: str) -> bool:
        return False

    def inputs(self, lang: str) -> list[Input]:
        return [Input(name) for name in self.settings(lang).fields]

    def live_sources(self) -> list[str]:
        return ["the code behind `search`"]

    def observe(self, trials: Sequence[Trial]) -> Iterable[Observation]:
        return self._runner.observe(trials)

    @staticmethod
    def recognises(source: str, head: bytes) -> float:
        """An engine's own address may have such a parameter too, so this is not quite sure."""
        return 0.6 if _ADDRESS_OF_A_SEARCH.match(source) else 0

    @staticmethod
    def draft(sources: Sequence[str], folder: Path) -> Draft:
        raise ConformanceError(
            "this is the address of an application's search, and only you know where its reply has the hits; write a "
            'target such as `{backend: http, search: {url: "https://…?q={query}", ids: "results[].id"}, '
            "languages: [de]}`, or give the site's address to `conformance measure --site`"
        )

    def close(self) -> None:
        try:
            self._added.remove_all(waits=False)
        except ConformanceError as error:
            left = self._added.left_behind()
            raise ServerFaultError(f"{error.message}; documents may be left behind: {some_of(left, 5)}") from None
        finally:
            self._client.close()

    def _fill_a_page(self, lang: str) -> None:
        """Learns how many hits the search lists, and tests its paging."""
        word, search = made_up_word(), self.settings(lang).search
        added = self._added.add_beacons(word, lang, _DOCUMENTS_TO_FILL_A_PAGE)
        found = self._runner.listing(Query(word, lang))
        if isinstance(found, Refusal):
            raise ConformanceError(f"a plain word cannot be searched: {found.reason}")
        if (
            search.is_paged
            and len(found.ids) < search.pages * self._search.longest_page
            and (missing := set(added) - set(found.ids))
        ):
            raise search.error(
                f"lists {len(added) - len(missing)} of {len(added)} hits on all its pages; check its paging"
            )
        self._added.remove_all()

    def _as_new(self, document: Document) -> NewDocument | Refusal:
        """A plain text goes to the first field."""
        settings = self.settings(document.lang)
        texts = dict(document.fields) or {settings.text_fields[0]: document.text}
        unfilled = dict.fromkeys(self._required.get(settings.add, ()), _IN_A_REQUIRED_FIELD)
        filled = {name: texts.get(name) or unfilled.get(name, "") for name in settings.text_fields}
        new = NewDocument(filled, document.lang)
        return unknown_field(document, settings.fields) or new

    def _take_headers(self, headers: Mapping[str, str]) -> None:
        """Checks them, and keeps their secrets out of every message."""
        for name, value in headers.items():
            self.target.environment.keep_secrets_of_header(name, value)
            if not (_HEADER_NAME.fullmatch(name) and value.strip().isascii() and value.strip().isprintable()):
                message = f"the header `{name}` holds a line break or another character that HTTP cannot send"
                raise ConformanceError(message, self.target.location)
