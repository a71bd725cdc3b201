"""Tantivy, through its Python binding and its own query parser."""

import re
from collections.abc import Iterable
from importlib.metadata import version
from typing import Annotated, Any, Literal

from msgspec import Meta

from conformance.config.user_code import Code, CodeRaisedError
from conformance.engines.embedded import remedies
from conformance.model.errors import ConformanceError, import_extra
from conformance.model.files import packaged
from conformance.model.trials import Answer, Document, Engine, Mode, Observation, Refusal, Stored
from conformance.plugin.fields import FieldSettings, Texts, joined
from conformance.plugin.pooling import Pool, PoolingBackend, Search
from conformance.plugin.protocol import lazy

FIELD = "text"
_NUMBER = "number"
_SMALLEST_HEAP = 15_000_000
# A parsed query shows its terms only in its repr, which is Rust's debug text.
_DEBUG_TERM = re.compile(r'(?:\((\d+), )?Term\(field=\d+, type=Str, "((?:[^"\\]|\\.)*)"\)')
_DEBUG_ESCAPE = re.compile(r"\\(?:u\{([0-9a-f]+)\}|(.))")
_CONTROLS = {"0": "\0", "n": "\n", "r": "\r", "t": "\t"}


class TantivySettings(FieldSettings, frozen=True, kw_only=True):
    alternatives = (({"tokenizer"}, {"analyzer"}),)

    tokenizer: Annotated[
        Literal["default", "en_stem", "raw", "whitespace"] | None, Meta(description="A built-in tokenizer.")
    ] = None
    analyzer: Annotated[Code | None, Meta(description="A callable that returns a `tantivy.TextAnalyzer`.")] = None
    term_fields: Annotated[
        tuple[str, ...], Meta(description="Fields of `document_fields` that hold finished terms, split at spaces only.")
    ] = ()

    def __post_init__(self) -> None:
        if self.term_fields and not self.document_fields:
            raise ValueError("`term_fields` names fields of `document_fields`, so it needs that key")
        if self.tokenizer and self.analyzer:
            raise ValueError("give either `tokenizer` or `analyzer`")
        super().__post_init__()

    @property
    def analysis(self) -> Code | str:
        return self.analyzer or self.tokenizer or "default"

    def analysis_of(self, field: str) -> Code | str:
        return "whitespace" if field in self.term_fields else self.analysis


class TantivyBackend(PoolingBackend[TantivySettings]):
    """One index, with a field for each distinct analyzer and each of the application's field names."""

    runs_side_by_side = True
    settings_type = TantivySettings
    remedies = remedies.TANTIVY
    statistics_remedy = "Give each language an index of its own; Tantivy's fields do not part the statistics."
    profiles = packaged("analyzers") / "tantivy"
    fixer = lazy("conformance.engines.tantivy.fix:TantivyFixer")
    tells_languages_apart = False
    joins_languages = True
    trials_per_pool = 80  # Reading a document's terms walks the whole term dictionary.

    def start(self) -> Engine:
        self._tantivy: Any = import_extra("tantivy", "tantivy")
        if not hasattr(self._tantivy.Searcher, "terms_with_prefix"):
            raise ConformanceError(
                f"tantivy {version('tantivy')} cannot show its stored terms; run: pip install 'tantivy>=0.26'"
            )
        analyses = dict.fromkeys(settings.analysis for settings in self.configured.values())
        self._names: dict[Code | None, tuple[str, ...]] = {}
        self._fields: dict[tuple[Code | str, str], str] = {}
        self._analyzers: dict[Code, Any] = {}
        self._admit(self.configured)
        return Engine(
            version=version("tantivy"),
            query_terms_from="observed",
            details={"analyzer": "; ".join(getattr(analysis, "name", str(analysis)) for analysis in analyses)},
            notes=["The query was assumed: it is split at spaces, and each word is quoted and required."],
        )

    def observe_pool(self, pool: Pool) -> Observation:
        self._admit({search.query.locale for search in pool.searches} | {one.lang for one in pool.documents})
        index = self._tantivy.Index(self._schema)
        for (analysis, _), field in self._fields.items():
            if isinstance(analysis, Code):
                index.register_tokenizer(field, self._analyzers[analysis])
        index.config_reader("manual")
        writer = index.writer(_SMALLEST_HEAP, 1)
        homes = [self._fields_of(document.lang) for document in pool.documents]
        refused = {}
        for number, document in enumerate(pool.documents):
            texts = joined(map(self._texts, (document, *document.beside)))
            if isinstance(texts, Refusal):
                refused[number] = texts
                continue
            written = self._tantivy.Document()
            for field, text in texts.items():
                written.add_text(field, text)
            written.add_unsigned(_NUMBER, number)
            writer.add_document(written)
        writer.commit()
        writer.wait_merging_threads()
        index.reload()
        searcher = index.searcher()
        return Observation(
            [
                refused.get(number) or (Stored(None) if pool.scores_only else self._stored(searcher, number, fields))
                for number, fields in enumerate(homes)
            ],
            [self._answer(index, searcher, search, pool.limit) for search in pool.searches],
        )

    def _admit(self, languages: Iterable[str]) -> None:
        """Give these languages their fields. A locale that the target does not list may need new ones."""
        for settings in map(self.settings, languages):
            if settings.document_fields not in self._names:
                self._names[settings.document_fields] = settings.field_names(FIELD)
            if unknown := set(settings.term_fields) - set(self._names[settings.document_fields]):
                raise ConformanceError(f"`term_fields` names `{min(unknown)}`, which `document_fields` does not return")
            if settings.analyzer and settings.analyzer not in self._analyzers:
                self._analyzers[settings.analyzer] = self._made(settings.analyzer)
            for name in self._names[settings.document_fields]:
                self._fields.setdefault((settings.analysis_of(name), name), f"text{len(self._fields)}")
        schema = self._tantivy.SchemaBuilder()
        for (analysis, _), field in self._fields.items():
            schema.add_text_field(field, tokenizer_name=field if isinstance(analysis, Code) else analysis)
        schema.add_unsigned_field(_NUMBER, stored=True, indexed=True)
        self._schema = schema.build()

    def _texts(self, document: Document) -> Texts:
        """By the schema's field."""
        fields = self._fields_of(document.lang)
        texts = self.settings(document.lang).document_texts(document.text, tuple(fields))
        return texts if isinstance(texts, Refusal) else {fields[name]: text for name, text in texts.items()}

    def _stored(self, searcher: Any, number: int, fields: dict[str, str]) -> Stored:
        only = self._only([number])
        return Stored({name: [t for t, _ in searcher.terms_with_prefix(f, "", only)] for name, f in fields.items()})

    def _answer(self, index: Any, searcher: Any, search: Search, limit: int | None) -> Answer | Refusal:
        asked, fields = search.query, self._fields_of(search.query.locale)
        texts = self.settings(asked.locale).query_texts(asked.text, tuple(fields))
        if isinstance(texts, Refusal):
            return texts
        try:
            parsed = {name: self._parsed(index, fields[name], text, asked.mode) for name, text in texts.items()}
        except ValueError as error:
            return Refusal("rejected", str(error))
        query = self._tantivy.Query.boolean_query([(self._tantivy.Occur.Should, one) for one, _ in parsed.values()])
        if len(search.among) < searcher.num_docs:
            query = self._all_of([query, self._tantivy.Query.const_score_query(self._only(search.among), 0.0)])
        hits = searcher.search(query, limit or len(search.among) or 1, count=False).hits
        terms = {name: terms for name, (_, terms) in parsed.items()}
        return Answer(terms, {searcher.doc(address)[_NUMBER][0]: score for score, address in hits})

    def _parsed(self, index: Any, field: str, typed: str, mode: Mode) -> tuple[Any, list[str]]:
        def parse(words: list[str]) -> Any:
            text = " ".join('"' + word.replace("\\", "\\\\").replace('"', '\\"') + '"' for word in words)
            return index.parse_query(text, [field], conjunction_by_default=mode != "any")

        words = typed.split()
        parsed = parse([" ".join(words)] if mode == "phrase" else words)
        terms = [term for _, term in _terms(parsed)]
        if mode == "prefix" and (last := _terms(parse(words[-1:]))):
            before = parse(words[:-1])
            parsed = self._all_of([*([before] if _terms(before) else []), self._prefix_query(field, last)])
        return parsed, terms

    def _prefix_query(self, field: str, terms: list[tuple[int, str]]) -> Any:
        """The parser's own prefix query needs two terms, and expands to the first 50 of the whole index."""
        patterns = [(position, "".join(f"\\x{{{ord(c):x}}}" for c in term)) for position, term in terms]
        patterns[-1] = (patterns[-1][0], patterns[-1][1] + "(?s:.*)")
        if len(patterns) == 1:
            return self._tantivy.Query.regex_query(self._schema, field, patterns[0][1])
        return self._tantivy.Query.regex_phrase_query(self._schema, field, patterns)

    def _only(self, numbers: Any) -> Any:
        return self._tantivy.Query.term_set_query(self._schema, _NUMBER, list(numbers))

    def _all_of(self, queries: list[Any]) -> Any:
        return self._tantivy.Query.boolean_query([(self._tantivy.Occur.Must, query) for query in queries])

    def _fields_of(self, lang: str) -> dict[str, str]:
        """The schema's field for each name that reports show."""
        settings = self.settings(lang)
        return {name: self._fields[settings.analysis_of(name), name] for name in self._names[settings.document_fields]}

    def _made(self, code: Code) -> Any:
        try:
            analyzer = code.call()
        except CodeRaisedError as error:
            raise ConformanceError(str(error), code.location) from error
        if not isinstance(analyzer, self._tantivy.TextAnalyzer):
            raise code.wrong_type(type(analyzer).__name__, "a tantivy.TextAnalyzer")
        return analyzer


def _terms(query: object) -> list[tuple[int, str]]:
    def character(escape: re.Match[str]) -> str:
        return chr(int(escape[1], 16)) if escape[1] else _CONTROLS.get(escape[2], escape[2])

    return [(int(at or 0), _DEBUG_ESCAPE.sub(character, term)) for at, term in _DEBUG_TERM.findall(repr(query))]
