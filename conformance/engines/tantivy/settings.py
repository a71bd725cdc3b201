"""A Tantivy target's keys."""

from typing import Annotated, Literal

from msgspec import Meta

from conformance import Code, FieldSettings

FIELD = "text"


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
