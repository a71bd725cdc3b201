"""What finds a text in one input."""

from collections.abc import Sequence
from string import punctuation

from conformance.checks.abilities.probing import Finding, Probe, Subject, scores, scores_of
from conformance.model.abilities import Value
from conformance.model.plain_words import PLAIN_WORD, SECOND_WORD, distinct_words, word_of_length
from conformance.model.trials import Answer, Query, Trial

_LONG_WORD = word_of_length(24)
_WORD_LENGTHS = (1, 2, 3, 4, 5, 10, 15, 20, 30, 40, 60)
_TEXT_LENGTHS = (5, 20, 100, 500, 2_000, 10_000)
_DISTANCES = (1, 2, 3, 4, 6, 10, 30, 100)
_QUERY_LENGTHS = (2, 3, 5, 8)
# Past this, a part of the long word could pass for the word with a typo.
_LONGEST_PART = 10
_TYPO_LENGTHS = range(2, 13)
_COMPLETIONS = 24
_SEPARATORS = ("", "-", " ", ".", "/", "_")
_SIGNS = f"{punctuation}«»“”…—•™®°"
_TOKENS = {
    "an e-mail address": f"{PLAIN_WORD}@{SECOND_WORD}.test",
    "a host name": f"{SECOND_WORD}.test",
    "a file's path": f"/{PLAIN_WORD}/{SECOND_WORD}.txt",
    "a whole number": "48170",
    "a decimal number": "481.75",
    "a version": "48.17.3",
}
_NAME_SIGNS = ("#", "++")
_PASTED = f"{PLAIN_WORD} {punctuation} {SECOND_WORD}"
_ODD_QUERIES = {
    "NUL": f"{PLAIN_WORD}\0",
    "a line break": f"{PLAIN_WORD}\r\n\t{SECOND_WORD}",
    "no letters": "… —",
    "every sign": _PASTED,
    "many words": " ".join(f"{word}{ending}" for word in distinct_words(12) for ending in ("", "f", "k", "p", "v")),
}
_ODD_TEXTS = {"NUL": f"{PLAIN_WORD} \0", "a long word": f"{PLAIN_WORD} {word_of_length(50) * 60}"}


def letter_case(subject: Subject) -> Probe:
    spellings = (SECOND_WORD, SECOND_WORD.upper(), SECOND_WORD.title())
    found = yield from subject.finds([(text, query) for text in spellings[:2] for query in spellings])
    return [Finding("any-case", all(found))]


def accents(subject: Subject) -> Probe:
    """Names and loanwords bring an é into every language, whatever its own letters are."""
    accented = SECOND_WORD.replace("e", "é")
    alone = yield from subject.finds([(accented, SECOND_WORD), (SECOND_WORD, accented)])
    # An engine may give a hyphenated word's parts dictionaries of their own.
    joined = yield from subject.finds([(f"{PLAIN_WORD}-{accented}", word) for word in (accented, SECOND_WORD)])
    return [Finding("any-accents", all(alone)), Finding("accents-after-hyphen", all(joined))]


def other_tokens(subject: Subject) -> Probe:
    """Shows that what is no word of any language is searched too, and that C# is not C."""
    found = yield from subject.finds([(token, token) for token in _TOKENS.values()])
    findings = [Finding("token", is_found, kind) for kind, is_found in zip(_TOKENS, found, strict=True)]
    searches = [(text, PLAIN_WORD + sign) for sign in _NAME_SIGNS for text in (PLAIN_WORD + sign, PLAIN_WORD)]
    found = yield from subject.finds(searches)
    pairs = zip(_NAME_SIGNS, found[::2], found[1::2], strict=True)
    return findings + [Finding("sign-counts", signed and not bare, sign) for sign, signed, bare in pairs]


def words_of_a_text(subject: Subject) -> Probe:
    words = distinct_words(3)
    texts = [f"{PLAIN_WORD} " * (length - 1) + SECOND_WORD for length in _TEXT_LENGTHS]
    searches = [*((" ".join(words), word) for word in words), *((text, SECOND_WORD) for text in texts)]
    found = yield from subject.finds(searches)
    return [Finding("one-word", all(found[:3])), Finding("longest-text", _last_of_first_run(_TEXT_LENGTHS, found[3:]))]


def signs(subject: Subject) -> Probe:
    first, last = distinct_words(2)
    word = "qarzobq"  # A mapping for C# or F# must not take its edge for one.
    found = yield from subject.finds([(f"{first} {sign}{word}{sign} {last}", word) for sign in _SIGNS])
    return [Finding("signs", sum(found) or False)]


def codes(subject: Subject) -> Probe:
    spellings = [f"QX{separator}4817" for separator in _SEPARATORS]
    found = yield from subject.finds([(text, query) for text in spellings for query in spellings])
    confused = yield from subject.finds([("QX4817", "QX9052"), ("QX4817", "ZVKB4817"), ("48170", "90526")])
    return [Finding("code-spellings", sum(found) or False), Finding("codes-apart", confused.count(False) or False)]


def word_lengths(subject: Subject) -> Probe:
    found = yield from subject.finds([(word_of_length(length),) * 2 for length in _WORD_LENGTHS])
    return [
        Finding("shortest-word", _first(_WORD_LENGTHS, found)),
        Finding("longest-word", _last_of_first_run(_WORD_LENGTHS, found)),
    ]


def prefixes(subject: Subject) -> Probe:
    lengths = range(1, len(_LONG_WORD))
    found = yield from subject.finds([(_LONG_WORD, _LONG_WORD[:length]) for length in lengths])
    if not (shortest := _first(lengths[:_LONGEST_PART], found[:_LONGEST_PART])):
        (with_star,) = yield from subject.finds([(_LONG_WORD, f"{_LONG_WORD[:5]}*")])
        return [Finding("prefix", False), Finding("star", with_star)]
    start = _LONG_WORD[: max(int(shortest), 4)]
    (after_word,) = yield from subject.finds([(f"{SECOND_WORD} {_LONG_WORD}", f"{SECOND_WORD} {start}")])
    completions = [subject.document(start + ending) for ending in distinct_words(_COMPLETIONS)]
    (completed,) = yield from scores(completions, [Query(start, subject.lang)])
    return [
        Finding("prefix", shortest),
        Finding("longest-prefix", _last_of_first_run(lengths, found)),
        Finding("prefix-after-word", after_word),
        Finding("completions", None if completed is None else len(completed) or False),
        Finding("star", None),
    ]


def infixes(subject: Subject) -> Probe:
    lengths = range(1, _LONGEST_PART + 1)
    # The part's letters are not those of the word's start, so no prefix search finds it.
    word = f"dg{word_of_length(14)}"
    found = yield from subject.finds([(word, word[2 : 2 + length]) for length in lengths])
    return [Finding("infix", _first(lengths, found))]


def typos(subject: Subject) -> Probe:
    """Once typos are forgiven, the limits count too: more tolerance brings false hits."""
    longest = word_of_length(_TYPO_LENGTHS[-1])
    by_place = yield from subject.finds([(longest, _with_typos(longest, [place])) for place in range(9)])
    if not any(by_place):
        return [Finding("one-typo", False)]
    words = [word_of_length(length) for length in _TYPO_LENGTHS]
    # Not the last letter, which a stemmer or a prefix search may forgive too.
    once = yield from subject.finds([(word, _with_typos(word, [max(len(word) - 2, 1)])) for word in words])
    twice = yield from subject.finds([(word, _with_typos(word, [-2, -4])) for word in words[2:]])
    several = yield from subject.finds([(longest, _with_typos(longest, [10, 8, 6, 4][:n])) for n in (1, 2, 3, 4)])
    shortest = _first(_TYPO_LENGTHS, once)
    word = word_of_length(max(int(shortest), 5))
    (swapped,) = yield from subject.finds([(word, word[:-3] + word[-2] + word[-3] + word[-1])])
    return [
        Finding("one-typo", shortest),
        Finding("two-typos", _first(_TYPO_LENGTHS[2:], twice)),
        Finding("most-typos", _last_of_first_run((1, 2, 3, 4), several)),
        Finding("first-typo", _first(range(1, 10), by_place)),
        Finding("swapped-letters", swapped),
    ]


def word_order(subject: Subject) -> Probe:
    first, second, between = distinct_words(3)
    query = f"{first} {second}"
    texts = [f"{first} {f'{between} ' * distance}{second}" for distance in _DISTANCES]
    reversed_order, *apart = yield from subject.finds([(text, query) for text in (f"{second} {first}", *texts)])
    return [Finding("any-order", reversed_order), Finding("far-apart", _last_of_first_run(_DISTANCES, apart))]


def phrases(subject: Subject) -> Probe:
    first, second, between = distinct_words(3)
    texts = (f"{first} {second} {between}", f"{second} {between} {first}")
    asked = yield from subject.finds([(text, f"{first} {second}") for text in texts], "phrase")
    quoted = yield from subject.finds([(text, f'"{first} {second}"') for text in texts])
    return [Finding("phrase", asked == [True, False]), Finding("quotes", quoted == [True, False])]


def minus(subject: Subject) -> Probe:
    first, second, other = distinct_words(3)
    found = yield from subject.finds([(f"{first} {word}", f"{first} -{second}") for word in (other, second)])
    return [Finding("minus", found == [True, False])]


def words_needed(subject: Subject) -> Probe:
    """Shows AND, OR and whatever lies between them."""
    longest = _QUERY_LENGTHS[-1]
    words = distinct_words(2 * longest)
    present, absent = words[:longest], words[longest:]
    counts = [(length, kept) for length in _QUERY_LENGTHS for kept in range(1, length + 1)]
    queries = (" ".join([*present[:kept], *absent[kept:length]]) for length, kept in counts)
    found = yield from subject.finds([(" ".join(present), query) for query in queries])
    hits = [count for count, is_hit in zip(counts, found, strict=True) if is_hit]
    return [
        Finding("words-needed", min((kept for n, kept in hits if n == length), default=False), str(length))
        for length in _QUERY_LENGTHS
    ]


def unrelated_hits(subject: Subject) -> Probe:
    *texts, first, second = distinct_words(5)
    queries = tuple(Query(query, subject.lang) for query in (first, f"{first} {second}"))
    (seen,) = yield [Trial(tuple(map(subject.document, texts)), queries)]
    return [Finding("no-unrelated-hits", not any(map(scores_of, seen.queries)))]


def odd_texts(subject: Subject) -> Probe:
    """Shows what the engine, or the code in front of it, takes without an error."""
    queries = {kind: Query(text, subject.lang) for kind, text in _ODD_QUERIES.items()}
    queries["every sign while typing"] = Query(_PASTED, subject.lang, "prefix")
    queries["two words while typing"] = Query(f"{PLAIN_WORD} {SECOND_WORD}", subject.lang, "prefix")
    asked, *stored = yield [
        Trial((subject.document(PLAIN_WORD),), tuple(queries.values())),
        *(Trial((subject.document(text),), (Query(PLAIN_WORD, subject.lang),)) for text in _ODD_TEXTS.values()),
    ]
    answers = zip(queries, asked.queries, strict=True)
    found = zip(_ODD_TEXTS, (seen.queries[0] for seen in stored), strict=True)
    return [
        *(Finding("takes-query", isinstance(answer, Answer), kind) for kind, answer in answers),
        *(Finding("takes-text", isinstance(answer, Answer) and bool(answer.scores), kind) for kind, answer in found),
    ]


MATCHING_PROBES = (
    letter_case, accents, other_tokens, words_of_a_text, signs, codes, word_lengths, prefixes, infixes, typos,
    word_order, phrases, minus, words_needed, unrelated_hits, odd_texts,
)  # fmt: skip


def _with_typos(word: str, places: Sequence[int]) -> str:
    letters = list(word)
    for place in places:
        letters[place] = "v"
    return "".join(letters)


def _first(sizes: Sequence[int], found: Sequence[bool]) -> int | bool:
    return next((size for size, is_hit in zip(sizes, found, strict=True) if is_hit), False)


def _last_of_first_run(sizes: Sequence[int], found: Sequence[bool]) -> Value:
    """Gives the size up to which all are found, from the first that is."""
    last: Value = False
    for size, is_hit in zip(sizes, found, strict=True):
        if is_hit:
            last = size
        elif last:
            break
    return last
