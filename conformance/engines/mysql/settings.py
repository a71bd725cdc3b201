from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, field

from conformance import Settings


class MySqlSettings(Settings, frozen=True, kw_only=True):
    alternatives = (({"mode"}, {"match_sql", "each_word", "word_by_word"}), ({"stop_words"}, {"stop_word_table"}))

    dsn: Annotated[str, Meta(description="mysql://user:password@host:port/database")]
    scratch_database: Annotated[str | None, Meta(description="Where scratch tables go. Default: that of `dsn`.")] = None
    table: Annotated[str | None, Meta(description="The table whose definition is read, live or from `schema`.")] = None
    schema: Annotated[Path | None, Meta(description="A dump that defines `table`. It is read, and never run.")] = None
    columns: Annotated[
        tuple[str, ...], Meta(description="The text columns that are searched, the main one first.")
    ] = ()
    collation: Annotated[str | None, Meta(description="The collation of those columns.")] = None
    parser: Annotated[str | None, Meta(description="The FULLTEXT parser: `default`, `ngram` or a plugin's name.")] = (
        None
    )
    storage_engine: Annotated[Literal["innodb", "myisam", "aria"] | None, Meta(description="The table's engine.")] = (
        None
    )
    stop_words: Annotated[
        Literal["default", "none"] | list[str] | None,
        Meta(description="What the index was built with: the server's `default`, `none`, or a list of words."),
    ] = None
    stop_word_table: Annotated[str | None, Meta(description="The `database/table` that has your stop words.")] = None
    mode: Annotated[
        Literal["natural", "boolean"] | None,
        Meta(description="The assumed query: any word is enough (`natural`), or each is required (`boolean`)."),
    ] = None
    match_sql: Annotated[str | None, Meta(description="The application's condition, with `?` for the query.")] = None
    each_word: Annotated[str | None, Meta(description="What `?` has for each typed word, such as `+{word}*`.")] = None
    word_by_word: Annotated[bool, Meta(description="`match_sql` must hold for each typed word alone.")] = False
    rank_sql: Annotated[str | None, Meta(description="SQL for a hit's score. Default: the sum of each MATCH.")] = None
    document: Annotated[
        dict[str, str | None], Meta(description="Fixed values of the columns that the SQL filters by.")
    ] = field(default_factory=dict)
    read_terms: Annotated[
        bool, Meta(description="Read the stored terms, for which a server-wide variable is set and then restored.")
    ] = False

    def __post_init__(self) -> None:
        if self.schema and not self.table:
            raise ValueError("`schema` needs `table`, the name of the table that is searched")
        if self.match_sql and self.mode:
            raise ValueError("`match_sql` has its own mode; remove `mode`")
        if self.each_word is not None and not (self.match_sql and "{word}" in self.each_word):
            raise ValueError('`each_word` needs `match_sql`, and `{word}` inside it, as in "+{word}*"')
        if self.word_by_word and not self.match_sql:
            raise ValueError("`word_by_word` needs `match_sql`")
        if self.stop_words is not None and self.stop_word_table:
            raise ValueError("give either `stop_words` or `stop_word_table`")
