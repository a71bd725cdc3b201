"""What mends each cause on MySQL and MariaDB."""

from conformance import Remedies, Remedy, Trait
from conformance.embedded import PREPARATION_REMEDIES

_IN_CODE = {cause: text for cause, text in PREPARATION_REMEDIES.items() if "`document_fields`" not in text}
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
        "FULLTEXT drops short words. Lower `innodb_ft_min_token_size` (MyISAM: `ft_min_word_len`), restart and build "
        f"the index again, or take the step `short-words` of `conformance fix`. {_REQUIRED}",
        texts=r"\A.*\b\w\w?\b",
    ),
    f"FULLTEXT drops stop words, and MyISAM also words of three letters. {_REQUIRED} For InnoDB: {_NO_STOP_WORDS}",
]
_SYNTAX = (
    'In boolean mode, + - < > ( ) ~ * " and @ are operators. Replace them with spaces in what is typed before you add '
    "your own, or put each word in double quotes. Natural mode refuses only a lone *."
)
_WORD_PART = "Add `*` to the word in boolean mode, which finds the words that start with it."


def remedies_for(*, has_fulltext: bool, is_mariadb: bool) -> Remedies:
    collation = "utf8mb4_unicode_520_ci" if is_mariadb else "utf8mb4_0900_ai_ci"
    by_collation = f"Give the searched columns the collation `{collation}`. What it leaves apart, map in your code."
    of_the_text: Remedies = {
        **_IN_CODE,
        "case-not-folded": [
            Remedy(
                "A Turkish collation keeps I apart from i. Map ı and İ to i on both sides.", lang="tr|az", texts="i"
            ),
            by_collation,
        ],
        "accent-not-folded": by_collation,
        "locale-casing": "For Turkish and Azerbaijani, give the columns the collation `utf8mb4_turkish_ci`. FULLTEXT "
        "lowercases I to i under `utf8mb4_tr_0900_ai_ci`, which then takes it for another letter than ı. For other "
        "languages, use no Turkish collation.",
        "over-folded": "An accent-insensitive collation equates these. Also compare in an accent-sensitive one, and "
        "rank that hit first.",
        "document-rejected": "Give the columns the character set `utf8mb4`. `utf8` and `latin1` cannot hold all text.",
    }
    if not has_fulltext:
        return {
            **of_the_text,
            "query-syntax": "Escape %, _ and \\ in what is typed. In `match_sql`, `:like` is the text so escaped.",
            "words-apart": "Split the query in your code, and join one LIKE for each word with AND.",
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
        "symbol-dropped": "The parser keeps only letters, digits and `_`. On both sides, write C++ as cplusplus.",
        "field-not-searched": "Add the column to the FULLTEXT index, and to the list of MATCH, which must be the same.",
        "one-field-for-all-words": "Make one FULLTEXT index on all the columns, and search it with one MATCH.",
        "field-weights": "Also index the column alone, and add its MATCH, times a weight, to the score.",
    }
