"""A search log in JSON, and the queries and events of User Behavior Insights (UBI)."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from conformance.corpus.columns import plain
from conformance.corpus.log.columns import LogColumns, LogOptions, find_log_columns
from conformance.corpus.log.json_shapes import JsonRecords, Record
from conformance.corpus.log.rows import LoggedSearch, SearchTally, document_ids
from conformance.model.errors import ConformanceError, Location

_UBI_QUERY_KEYS = frozenset({"query_response_id", "query_response_hit_ids", "query_response_object_ids"})


def read_json_log(lines: Iterator[str], path: Path, options: LogOptions, tally: SearchTally) -> None:
    keys: dict[str, None] = {}

    @lru_cache(maxsize=100)
    def columns(header: tuple[str, ...]) -> LogColumns:
        found = find_log_columns(header, options, all_named=False)
        keys.update(dict.fromkeys(header[at] for at in found.places if at is not None))
        return found

    events = _UbiEvents(reads_clicks=options.clicked_column is None)
    records = JsonRecords(options)
    for number, place, record in records.read(lines, path):
        try:
            if "action_name" in record and "query_id" in record and not options.query_column:
                events.add(record)
                continue
            if not _UBI_QUERY_KEYS.isdisjoint(record):
                record.setdefault("user_query", "")  # Its `query` is the request's whole body.
            if options.parameter and options.query_column and not records.has_query(record):
                continue  # A server logs more than its requests.
            header = tuple(record)
            search = tally.add_row(header, [*record.values()], columns(header))
            if "query_id" in record:
                events.searches[str(record["query_id"])] = search
        except ConformanceError as error:
            item = f"in item {place:,} of the list, " if place else ""
            raise ConformanceError(item + error.message, Location(path, number)) from None
    events.add_to(tally)
    if missing := [name for name in options.columns if name and plain(name) not in map(plain, keys)]:
        raise ConformanceError(f"no line has the key `{missing[0]}`")


class _UbiEvents:
    """One search has many events, such as impressions and clicks, and they all have its `query_id`."""

    def __init__(self, reads_clicks: bool) -> None:
        self.searches: dict[str, LoggedSearch | None] = {}
        self._reads_clicks = reads_clicks
        self._queries: dict[str, str] = {}
        self._clicked: dict[str, list[str]] = defaultdict(list)

    def add(self, event: Record) -> None:
        query_id = str(event["query_id"])
        if isinstance(query := event.get("user_query"), str) and query.strip():
            self._queries.setdefault(query_id, query)
        match event:
            case {"action_name": str() as action, "event_attributes": {"object": {"object_id": clicked}}}:
                if self._reads_clicks and "click" in action.lower():
                    self._clicked[query_id] += document_ids(clicked)

    def add_to(self, tally: SearchTally) -> None:
        for query_id, query in self._queries.items():
            if query_id not in self.searches:
                self.searches[query_id] = tally.add(query, 1, None)
        for query_id, clicked in self._clicked.items():
            if search := self.searches.get(query_id):
                tally.add_clicks(search, dict.fromkeys(clicked), 1)
