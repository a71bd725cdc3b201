"""One index for every language: each is ranked by itself, and the lists are fused by coverage-weighted rank."""

from collections.abc import Iterable, Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple, Self, get_args

from conformance.model.errors import ConformanceError
from conformance.model.trials import Mode
from conformance.multilingual.documents import key_of, read_documents, read_filter
from conformance.multilingual.fusion import Hit, Id, InputError, best_first, by_rank, score_at
from conformance.multilingual.languages import Languages
from conformance.multilingual.sqlite_store import SqliteStore
from conformance.multilingual.store import Found, Manifest, Request, Store
from conformance.reference import Analysis, library_versions
from conformance.version import VERSION

if TYPE_CHECKING:
    from conformance.multilingual.opensearch_store import OpenSearchStore

MAX_QUERY_LENGTH = 100_000
Locale = Iterable[str | None] | str | None
Where = Mapping[str, Any] | None

# A boost of 1 + n/61 is worth n places. Much more, and it would act as a filter.
_FIRST_LOCALE_BOOST, _LATER_LOCALE_BOOST = 1.05, 1.03
# Among languages that hold the same words, the one that spells them as typed gains about a place.
_EXACT_SHARE = 0.02
# A detected language is trusted only where its best hit holds this much of the query.
_CONVINCING_WEIGHT = 0.5


class Explanation(NamedTuple):
    """A search's hits and, by language, what they were made from.

    `rankings` (with BM25's scores) and `weights` lack the languages that had no hit or could not reach the result.
    """

    hits: list[Hit]
    queries: Mapping[str, Analysis]
    rankings: dict[str, list[Hit]]
    weights: dict[str, float]


class Index:
    """Documents in several languages, in an SQLite file (`path`), in memory, or in OpenSearch (`url` and `name`).

    An index that is there is opened. If other versions of the analyzers wrote it, it is refused, unless `reindex`
    allows its terms to be made anew from the stored texts.
    """

    def __init__(
        self,
        languages: Iterable[str],
        path: str | PathLike[str] | None = None,
        *,
        url: str | None = None,
        name: str | None = None,
        reindex: bool = False,
        **server: Any,
    ) -> None:
        self._languages = Languages(languages)
        analyzers = {"analyzer-conformance": VERSION, **library_versions()}
        self._manifest = Manifest(languages=sorted(self.languages), analyzers=analyzers)
        self.store = _store(path, url, name, server)
        try:
            self.store.open(self._manifest)
            if reindex and self._stored_manifest() != self._manifest:
                self._reindex()
            self._require_same_analyzers()
        except BaseException:
            self.close()
            raise

    @property
    def languages(self) -> tuple[str, ...]:
        return self._languages.tags

    def add(self, documents: Iterable[Mapping[str, Any]]) -> None:
        """Add mappings of `_id`, `text`, `lang` and keys to filter by, replacing by id: all of them or none."""
        entries = read_documents(documents, self._languages)
        self._require_same_analyzers()
        self.store.write(entries)

    def delete(self, ids: Iterable[Id] | Id) -> None:
        """Remove these documents, if they are there."""
        keys = [key_of(one) for one in ([ids] if isinstance(ids, str | int) else ids)]
        self._require_same_analyzers()
        self.store.write([], keys)

    def count(self) -> int:
        return self.store.count()

    def search(
        self,
        query: str,
        locale: Locale = None,
        limit: int = 10,
        where: Where = None,
        mode: Mode = "any",
        *,
        detect: bool = False,
    ) -> list[Hit]:
        """The best documents of every language. `locale` is a boost, and only `where` filters.

        With `detect`, the other languages are skipped if the query's own and the locale's fill the result well.
        """
        return self.explain(query, locale, limit, where, mode, detect=detect).hits

    def explain(
        self,
        query: str,
        locale: Locale = None,
        limit: int = 10,
        where: Where = None,
        mode: Mode = "any",
        *,
        detect: bool = False,
    ) -> Explanation:
        """`search`, with each language's terms, ranking and weight."""
        preferred = self._languages.preferred(locale)
        boosts = dict.fromkeys(preferred, _LATER_LOCALE_BOOST) | dict.fromkeys(preferred[:1], _FIRST_LOCALE_BOOST)
        if detect and isinstance(query, str) and (detected := self._languages.detect(query)):
            likely = self._search(self._request(query, limit, where, mode, {detected, *preferred}), boosts)
            if len(likely.hits) == limit and likely.weights.get(detected, 0) >= _CONVINCING_WEIGHT:
                return likely
        return self._search(self._request(query, limit, where, mode), boosts)

    def mapping(self) -> dict[str, Any]:
        """The JSON body that creates the OpenSearch index."""
        return self._server().definition(self._manifest)

    def query(self, query: str, limit: int = 10, where: Where = None, mode: Mode = "any") -> dict[str, Any]:
        """The JSON body of each language's OpenSearch search. The locale has no part in them."""
        return self._server().bodies(_answerable(self._request(query, limit, where, mode)))

    def close(self) -> None:
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _request(self, query: str, limit: int, where: Where, mode: Mode, only: set[str] | None = None) -> Request:
        if not isinstance(query, str) or len(query) > MAX_QUERY_LENGTH:
            raise InputError(f"the query must be text of at most {MAX_QUERY_LENGTH:,} characters")
        if mode not in get_args(Mode):
            raise InputError(f"there is no mode {mode!r}; choose from: {', '.join(get_args(Mode))}")
        if isinstance(limit, bool) or not isinstance(limit, int) or not 0 <= limit < 2**63:
            raise InputError("`limit` must be a whole number, 0 or more")
        languages, groups = read_filter(where, self._languages)
        queries, most = {}, self.store.most_query_terms
        for lang in languages if only is None else filter(only.__contains__, languages):
            queries[lang] = self._languages.analyzers[lang].query(query, prefix=mode == "prefix")
            if any(len(tokens) > most and len(dict(tokens)) > most for tokens in queries[lang]):
                raise InputError(f"the query is over this store's limit of {most:,} different terms")
        return Request(queries, mode, groups, limit)

    def _search(self, request: Request, boosts: Mapping[str, float]) -> Explanation:
        """Languages are searched most promising first, until none of the rest could change the result."""
        limits = self.store.coverage_limits(_answerable(request))
        waiting = {lang: _weight(most, 1, boosts.get(lang, 1)) for lang, most in limits.items()}
        hits: list[Hit] = []
        found: dict[str, Found] = {}
        weights: dict[str, float] = {}
        while waiting and request.limit:
            # As many as the first language's full list could not keep out.
            promising = score_at(request.limit, max(waiting.values()))
            queries = {lang: request.queries[lang] for lang, most in waiting.items() if score_at(1, most) >= promising}
            for lang, (ranking, coverage) in (new := self.store.search(request._replace(queries=queries))).items():
                weights[lang] = _weight(coverage["folded"], coverage["exact"], boosts.get(lang, 1))
                hits += by_rank(ranking, weights[lang])
            found |= new
            hits = best_first(hits)[: request.limit]
            to_beat = hits[-1].score if len(hits) == request.limit else 0
            waiting = {
                lang: most for lang, most in waiting.items() if lang not in queries and score_at(1, most) >= to_beat
            }
        return Explanation(hits, request.queries, {lang: one.hits for lang, one in found.items()}, weights)

    def _stored_manifest(self) -> Manifest:
        stored = self.store.manifest()
        if stored.languages != self._manifest.languages:
            raise ConformanceError(
                f"{self.store.name} serves {', '.join(stored.languages)}, not {', '.join(self._manifest.languages)}; "
                "open it with those languages, or add the documents to a new index"
            )
        return stored

    def _require_same_analyzers(self) -> None:
        """Today's query terms could silently miss those that other analyzers stored."""
        then, now = self._stored_manifest().analyzers, self._manifest.analyzers
        if then != now:
            changes = ", ".join(
                f"{name} {then.get(name)} (now {now[name]})" for name in now if then.get(name) != now[name]
            )
            cause = f"was written with {changes}" if then else "is partly reindexed"
            raise ConformanceError(
                f"{self.store.name} {cause}, so searches could miss documents; open it with reindex=True"
            )

    def _reindex(self) -> None:
        self.store.set_manifest(Manifest(languages=self._manifest.languages, analyzers={}))
        for batch in self.store.batches():
            self.store.write(batch)
        self.store.set_manifest(self._manifest)

    def _server(self) -> "OpenSearchStore":
        from conformance.multilingual.opensearch_store import OpenSearchStore

        if not isinstance(self.store, OpenSearchStore):
            raise InputError("only an index in OpenSearch has a mapping and a JSON query; give `url` and `name`")
        return self.store


def _store(path: str | PathLike[str] | None, url: str | None, name: str | None, server: dict[str, Any]) -> Store:
    if url is None and name is None and not server:
        return SqliteStore(path)
    if url is None and server:
        raise InputError(f"`{next(iter(server))}` is no option of an SQLite index")
    if url is None or name is None or path is not None:
        raise InputError("give either `path`, or both `url` and `name`")
    from conformance.multilingual.opensearch_store import OpenSearchStore

    return OpenSearchStore(url, name, **server)


def _answerable(request: Request) -> Request:
    return request._replace(queries={lang: query for lang, query in request.queries.items() if all(query)})


def _weight(folded: float, exact: float, boost: float) -> float:
    return ((1 - _EXACT_SHARE) * folded + _EXACT_SHARE * exact) * boost
