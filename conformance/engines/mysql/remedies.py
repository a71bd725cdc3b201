"""What mends each cause on MySQL and MariaDB."""

import re
from collections.abc import Iterable, Sequence

from conformance import Remedies, Remedy, Trait
from conformance.embedded import PREPARATION_REMEDIES
from conformance.engines.mysql.setups import Setup

# What each of the engine's own fixes treats.
TREATED_BY = {
    "turkish-collation": ["locale-casing"],
    "unicode-collation": ["case-not-folded", "accent-not-folded", "marks-kept", "width", "document-rejected"],
    "ngram-parser": ["run-not-segmented", "clitic-attached"],
}
_IN_CODE = {
    cause: PREPARATION_REMEDIES[cause]
    for cause in (
        *("normal-form", "width", "digits-not-folded", "marks-kept"),
        *("invisible-character", "apostrophe", "letter-variant"),
    )
}
_NO_STOP_WORDS = (
    "Run `SET SESSION innodb_ft_enable_stopword = 0`, then drop the index and add it again in that session. "
    "A later rebuild from another session turns stop words back on."
)
_REQUIRED = "A dropped word with a `+` makes the whole query find nothing, so give it none."
_LONE_LETTER = Remedy(
    "The ngram parser stores pairs of letters. A single letter with `*` finds only the pairs that start with it, so "
    "search for one with LIKE.",
    when=Trait.NGRAMS,
    texts=r"\A\W*\w\W*\n",
)
_NGRAM_STOP_WORDS = Remedy(
    f"The ngram parser drops each pair that holds a stop word, and `a` and `i` are stop words. {_NO_STOP_WORDS}",
    when=Trait.NGRAMS,
)
_DROPPED: list[str | Remedy] = [
    _LONE_LETTER,
    _NGRAM_STOP_WORDS,
    Remedy("FULLTEXT drops a word of over 84 letters. Split it in your code.", texts=r"\A.*\w{85}"),
    Remedy(
        "FULLTEXT drops short words. Lower `innodb_ft_min_token_size`, restart and build "
        f"the index again, or take the step `short-words` of `conformance fix`. {_REQUIRED}",
        texts=r"\A.*\b\w\w?\b",
    ),
    f"FULLTEXT drops stop words. {_REQUIRED} To keep them: {_NO_STOP_WORDS}",
]
_DROPPED_BY_MYISAM = (
    "MyISAM and Aria drop words of under four letters, and hundreds of English stop words. Lower `ft_min_word_len`, "
    "empty `ft_stopword_file`, restart and run `REPAIR TABLE`. Or move the table to InnoDB, which drops fewer."
)
_SYNTAX = (
    'In boolean mode, + - < > ( ) ~ * " and @ are operators. Replace them with spaces in what is typed before you add '
    "your own, or put each word in double quotes. Natural mode refuses only a lone *."
)
_WORD_PART = "Add `*` to the word in boolean mode, which finds the words that start with it."


def unicode_collation(*, is_mariadb: bool) -> str:
    return "utf8mb4_unicode_520_ci" if is_mariadb else "utf8mb4_0900_ai_ci"


def remedies_for(setups: Sequence[Setup], collations: Iterable[str], *, is_mariadb: bool) -> Remedies:
    by_collation = f"Give the searched columns the collation `{unicode_collation(is_mariadb=is_mariadb)}`."
    if all(re.search("_(unicode|unicode_520|ai|turkish)_ci$", collation) for collation in collations):
        by_collation = "The collation keeps these apart. Fold them in your code: `conformance fix` has steps for it."
    of_the_text: Remedies = {
        **_IN_CODE,
        "case-not-folded": [
            Remedy(
                "A Turkish collation keeps I apart from i. Map ı and İ to i on both sides.", lang="tr|az", texts="i"
            ),
            by_collation,
        ],
        "accent-not-folded": [
            Remedy(
                "No usual collation takes ue for both ü and itself. Also index the words spelt out: the step "
                "`spelling-variants` of `conformance fix`.",
                texts=r"(?s)\A(?=.*[äöüåø])(?=.*([aou]e|aa))",
            ),
            by_collation,
        ],
        "locale-casing": "For Turkish and Azerbaijani, give the columns the collation `utf8mb4_turkish_ci`. FULLTEXT "
        "lowercases I to i under `utf8mb4_tr_0900_ai_ci`, which then takes it for another letter than ı. For other "
        "languages, use no Turkish collation.",
        "over-folded": "An accent-insensitive collation equates these. Also compare in an accent-sensitive one, and "
        "rank that hit first.",
        "document-rejected": "Give the columns the character set `utf8mb4`. `utf8` and `latin1` cannot hold all text.",
    }
    if not any(setup.matches for setup in setups):
        return {
            **of_the_text,
            "query-syntax": "Escape %, _ and \\ in what is typed. In `match_sql`, `:like` is the text so escaped.",
            "words-apart": "Join one LIKE for each word with AND, and set `word_by_word`.",
            "substring-match": "LIKE knows no words. Search a FULLTEXT index first, or match `\\b` with REGEXP.",
        }
    unsegmented = (
        "MariaDB has no ngram parser. Index pairs of letters that your code makes: the steps `cjk-bigrams` and "
        "`short-words` of `conformance fix`."
        if is_mariadb
        else f"Add the index `WITH PARSER ngram`, and search it in boolean mode. Before that: {_NO_STOP_WORDS}"
    )
    dropped = [
        Remedy(f"{_WORD_PART} Or use the ngram parser.", lang="ko", unless=Trait.NGRAMS),
        Remedy(unsegmented, texts=r"\A.*[\u3040-\u9fff]", unless=Trait.NGRAMS),
        *_DROPPED,
    ]
    if all(setup.table.storage_engine != "InnoDB" for setup in setups):
        dropped[2:] = [_DROPPED_BY_MYISAM]
    any_pair = Remedy(
        "In natural mode, one pair of letters in common is a hit. Search the ngram index in boolean mode.",
        when=Trait.NGRAMS,
    )
    return {
        **of_the_text,
        **dict.fromkeys(["term-dropped", "no-terms", "stop-word-required", "ngram-limit"], dropped),
        **dict.fromkeys(["query-rejected", "query-syntax"], _SYNTAX),
        **{cause: [any_pair] for cause in ("query-ngrams", "over-split")},
        "loose-match": [any_pair, "Both modes take any one word for a hit. In boolean mode, put `+` before each."],
        "run-not-segmented": [Remedy(unsegmented, unless=Trait.NGRAMS), _LONE_LETTER, _NGRAM_STOP_WORDS],
        "part-of-word": [
            Remedy(f"{_WORD_PART} The inside of a word needs LIKE.", unless=Trait.NGRAMS),
            _LONE_LETTER,
            _NGRAM_STOP_WORDS,
        ],
        "clitic-attached": [
            Remedy(_WORD_PART, lang="ko"),
            "Take off the clitics in your code: the steps `attached-words` and `prefixes` of `conformance fix`.",
        ],
        "stemming": f"FULLTEXT has no stemmer. {_WORD_PART} Or index and search stems that your code makes.",
        "compound-not-split": f"{_WORD_PART} For a compound's last part, append the parts to the indexed text.",
        "sides-differ": "Pass documents and queries through the same code. In boolean mode, the query is also split at "
        "other signs than a row is: put each word in double quotes, or replace its signs with spaces.",
        "symbol-dropped": "The parser keeps only letters, digits and `_`. On both sides, write C++ as cplusplus.",
        "field-not-searched": "Add the column to the FULLTEXT index, and to the list of MATCH, which must be the same.",
        "one-field-for-all-words": "Make one FULLTEXT index on all the columns, and search it with one MATCH.",
        "field-weights": "Also index the column alone, and add its MATCH, times a weight, to the score.",
    }
