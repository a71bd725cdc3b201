"""Whoosh's two sides for one field. Put your own schema and parser here."""

from whoosh.analysis import LanguageAnalyzer
from whoosh.fields import TEXT, Schema
from whoosh.qparser import QueryParser

FIELD = "body"
SCHEMA = Schema(body=TEXT(analyzer=LanguageAnalyzer("tr")))
# Without plugins, the parser reads no operators in what people type.
PARSER = QueryParser(FIELD, SCHEMA, plugins=[])


def index_terms(text: str) -> list[str]:
    """The field's analysis as the writer runs it."""
    return list(SCHEMA[FIELD].process_text(text, mode="index"))


def query_terms(text: str) -> list[str]:
    """The terms of the parsed query."""
    return [term for _field, term in PARSER.parse(text).iter_all_terms()]
