"""The terms that the engine's query parser makes, read from the profile of a search.

A profile shows a term exactly only as a `TermQuery`: a phrase is one unescaped string, and a fuzzy word has become
other documents' terms. So the clauses that hold the searcher's words are asked once more, in a form that neither
joins nor expands their terms.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from conformance.config.settings import Body
from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.layout import Place
from conformance.engines.opensearch.queries import MATCH_CLAUSES, SYNTAX_CLAUSES, Clause, text_clauses
from conformance.engines.opensearch.scratch import POOL_FIELD, ClusterIndex
from conformance.model.trials import Mode, Refusal, TermsByField

# Queries times their fields: with twenty words in each, a search stays under the engine's limit of 1,024 clauses.
_FIELDS_PER_SEARCH = 40
_APART = {"auto_generate_synonyms_phrase_query": False}
_FUZZY_SYNTAX = re.compile(r"(?<=[^\\\s])~[\d.]*")
_BOOSTED = re.compile(r"\((.*)\)\^[\d.E-]+", re.DOTALL)
_WILDCARD = re.compile(r"(?!/.*/$|.*Automaton|.*CaseInsensitive).*[*?].*", re.DOTALL)
_MARK = f"{POOL_FIELD}:"
_SHOWN = "profile.shards.searches.query.**.type,profile.shards.searches.query.**.description"
_HOLDS_NO_TERM = re.compile(r"MatchNo|MatchAll|Exists|Range|IndexOrDocValues")


class TermsQuestion:
    """How to ask for the terms of one language's queries in one mode."""

    def __init__(self, place: Place, mode: Mode, quote_analyzers: Mapping[str, str]) -> None:
        self.searched = place.searched
        self._place = place
        self._quote_analyzers = quote_analyzers
        template = place.requests[mode].template["query"]
        clauses = list(text_clauses(template))
        self._constants = [clause for clause in text_clauses(template, holding="") if clause not in clauses]
        self._clauses = Body({"should": [plain for clause in clauses for plain in self._plain(clause)]})
        self._has_clauses = bool(clauses)

    def clauses(self, text: str, request: Json) -> list[Json] | None:
        """Returns the clauses that show the terms of a text, which is searched by `request`. None if none do."""
        if self._place.has_function:
            filled = self._built_clauses(request)
        else:
            filled = self._clauses.filled(query=text)["should"] if self._has_clauses else None
        for clause in filled or ():
            for kind in clause.keys() & SYNTAX_CLAUSES:
                clause[kind]["query"] = _FUZZY_SYNTAX.sub("", str(clause[kind].get("query")))
        return filled

    def _built_clauses(self, request: Json) -> list[Json] | None:
        """A function may send a text to other fields than usual. That it has no terms in these is then no fault."""
        layout = self._place.layout
        plain: list[Json] = []
        asked: set[str] = set()
        for clause in text_clauses(request["query"], holding=""):
            if clause not in self._constants:
                paths = _as_template(clause).paths(layout.fields, layout.default_fields)
                if searched := set(map(layout.fields.concrete, paths)).intersection(self.searched):
                    asked |= searched
                    plain += self._plain(clause)
        return plain if asked.issuperset(self.searched) else None

    def _plain(self, clause: Clause) -> Iterator[Json]:
        kind, name, body = clause
        if kind in SYNTAX_CLAUSES:
            yield {kind: {key: value for key, value in body.items() if key not in {"rewrite", "_name"}} | _APART}
        elif kind in {"prefix", "wildcard"} and isinstance(body, dict):
            yield {kind: {name: {key: value for key, value in body.items() if key != "rewrite"}}}
        elif kind == "fuzzy":
            yield {"term": {name: body.get("value") if isinstance(body, dict) else body}}
        elif kind == "terms":
            values = (value for value in body if self._place.has_function or "{query}" in str(value))
            yield from ({"term": {name: value}} for value in values)
        elif name is None or kind in {*MATCH_CLAUSES, "common"}:
            yield from self._matches(clause)
        else:
            yield {kind: {name: body}}

    def _matches(self, clause: Clause) -> Iterator[Json]:
        layout = self._place.layout
        body = clause.body if isinstance(clause.body, dict) else {"query": clause.body}
        is_quoted = "phrase" in f"{clause.kind} {body.get('type')}"
        for pattern in _as_template(clause).patterns(layout.default_fields):
            for path in map(layout.fields.concrete, layout.fields.matching(pattern)):
                analyzer = body.get("analyzer") or (self._quote_analyzers.get(path) if is_quoted else None)
                if path in self.searched:
                    named = {"analyzer": analyzer} if analyzer else {}
                    yield {"match": {path: {"query": body.get("query"), **named, **_APART}}}


def _as_template(clause: Clause) -> Clause:
    """A clause for several fields tells them by where `{query}` stands, which one that a function built lacks."""
    if clause.field or "{query}" in str(clause.body.get("query")):
        return clause
    return clause._replace(body=clause.body | {"query": "{query}"})


def query_terms(
    index: ClusterIndex, asked: Sequence[tuple[TermsQuestion, str, Json]]
) -> list[TermsByField | Refusal | None]:
    """For each text with its request, its terms by searched field; None where a clause does not show them."""
    found: list[TermsByField | Refusal | None] = [None] * len(asked)
    shown = (question.clauses(text, request) for question, text, request in asked)
    clauses = {number: own for number, own in enumerate(shown) if own is not None}
    waiting = list(clauses)
    # Many queries share a search. If one of them makes it fail, they go again one by one.
    widest = max((len(question.searched) for question, *_ in asked), default=1)
    for size in (_FIELDS_PER_SEARCH // widest or 1, 1):
        groups = [waiting[start : start + size] for start in range(0, len(waiting), size)]
        searches = [_search({n: clauses[n] for n in group}) for group in groups]
        waiting = []
        for group, reply in zip(groups, index.search(searches, _SHOWN), strict=True):
            if isinstance(reply, Refusal):
                waiting += group
                marked = {}
            else:  # There is no profile of a search in which no query has a term.
                shards = reply.get("profile", {}).get("shards", [])
                marked = dict(_marked([node for shard in shards for node in shard["searches"][0]["query"]]))
            for number in group:
                terms = _terms(marked.get(number, []), asked[number][0].searched)
                found[number] = reply if isinstance(reply, Refusal) else terms
    return found


def _search(clauses: dict[int, list[Json]]) -> Json:
    """A clause that excludes a number marks each query's branch, and keeps the engine from merging branches."""
    branches = [
        {"bool": {"must": {"bool": {"should": own}}, "must_not": {"term": {POOL_FIELD: f"#{number}"}}}}
        for number, own in clauses.items()
    ]
    # Only a search that needs no scores shows the terms inside a group of synonyms.
    return {"size": 0, "profile": True, "track_total_hits": 1, "query": {"bool": {"should": branches}}}


def _marked(nodes: list[Json]) -> Iterator[tuple[int, list[Json]]]:
    for node in nodes:
        children = node.get("children", [])
        marks = [mark for child in children if (mark := _mark(child)) is not None]
        if marks:
            yield marks[0], [child for child in children if _mark(child) is None]
        else:
            yield from _marked(children)


def _mark(node: Json) -> int | None:
    found = re.fullmatch(rf"(?:ConstantScore\()*{_MARK}#(\d+)\)*", node["description"])
    return int(found[1]) if found else None


def _terms(nodes: list[Json], searched: list[str]) -> TermsByField | None:
    terms: TermsByField = {path: [] for path in searched}
    for kind, description in _leaves(nodes):
        path, _, text = description.partition(":")
        if path not in terms:
            path = path.removesuffix("._index_prefix").removesuffix("._index_phrase")
        if kind in {"TermQuery", "SpanTermQuery"}:
            own = [text]
        elif kind.endswith("PhraseQuery"):  # Only quotes in a query's syntax lead here.
            words = text[1 : text.rfind('"')].split(" ")
            own = [word.strip("()") if kind == "MultiPhraseQuery" else word for word in words if word != "?"]
        elif _HOLDS_NO_TERM.search(kind):
            continue
        elif path in terms and _WILDCARD.fullmatch(text):
            own = [text.strip("*")]
        elif any(name in description for name in searched):
            return None
        else:
            continue
        if path in terms:
            terms[path] += own
    return terms


def _leaves(nodes: list[Json]) -> Iterator[tuple[str, Any]]:
    for node in nodes:
        if "children" in node:
            yield from _leaves(node["children"])
        elif node["type"] == "BoostQuery" and (inner := _BOOSTED.fullmatch(node["description"])):
            yield "TermQuery", inner[1]
        else:
            yield node["type"], node["description"]
