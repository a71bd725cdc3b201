"""Whole documents and searches from the public retrieval sets, and what a change of their answers amounts to."""

import random
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import regex
import simplemma

from benchmarks.retrieval_sets import load
from conformance.config.case_files import load_cases

_SETS = {"fr": "piaf-fr", "ja": "jsquad-ja"}
_WORD = regex.compile(r"\p{Han}{2,}|\p{Katakana}{3,}|[\p{Latin}\p{Cyrillic}]+")
_DOCUMENTS, _SEARCHED_DOCUMENTS, _QUESTIONS = 140, 8, 60
_HIDDEN_EVERY = 10
_RIVALLED_DOCUMENTS = 4
# Past the 32 KB that Lucene takes as one term.
_BOOK_CHARACTERS = 40_000
# What counts as harm.
LEAST_LOST, LEAST_FALL_IN_MRR, LEAST_FLOOD = 2, 0.01, 1.5


class Record(NamedTuple):
    """A text for each of a setup's fields. The application's query filters a `hidden` one out."""

    lang: str
    texts: dict[str, str]
    hidden: bool = False


class Search(NamedTuple):
    """`wanted` is the number of the record that the searcher is after."""

    lang: str
    query: str
    wanted: int


class Reply(NamedTuple):
    """Every hit, the best first, and the wanted one's highlights by field. `hits` is None if the search was refused."""

    hits: list[int] | None
    marked: Mapping[str, list[str]] = {}


def collection(
    shared: Path, fields: dict[str, Sequence[str]], signs: Sequence[str] = ()
) -> tuple[list[Record], list[Search]]:
    """`fields` has each language's fields, the longest first. `signs` are texts, or rules of the form `a => b`."""
    records: list[Record] = []
    searches: list[Search] = []
    for lang, names in fields.items():
        chance, first = random.Random(lang), len(records)
        documents, questions = load(shared, (_SETS.get(lang, f"xquad-{lang}"),))
        documents = chance.sample(documents, _DOCUMENTS)
        for number, document in enumerate(documents):
            texts = _spread(document["text"], names, lang, chance)
            records.append(Record(lang, texts, hidden=number % _HIDDEN_EVERY == _HIDDEN_EVERY - 1))
        numbers = {document["_id"]: first + place for place, document in enumerate(documents)}
        asked = [Search(lang, q.text, numbers[q.answer]) for q in questions if q.answer in numbers]
        searches += chance.sample(asked, _QUESTIONS)
        counts = Counter(
            w.lower() for record in records[first:] for t in record.texts.values() for w in _WORD.findall(t)
        )
        for name in names:
            for place, number in enumerate(chance.sample(range(first, first + _DOCUMENTS), _SEARCHED_DOCUMENTS)):
                record = records[number]
                searches += (Search(lang, query, number) for query in _queries(record, name, counts, chance))
                records += _rivals(record, name, counts, chance) if place < _RIVALLED_DOCUMENTS else ()
        book, last_words = _book(documents, counts, lang)
        records.append(Record(lang, dict.fromkeys(names, "") | {names[0]: book}))
        searches += (Search(lang, word, len(records) - 1) for word in last_words)
        for sign, *others in (rule.split(" => ") for rule in signs):
            for name in names[:2]:
                records.append(Record(lang, {name: f"{sign} {chance.choice(list(counts))}"}))
                searches += (Search(lang, query, len(records) - 1) for query in (sign, *others))
    return records, searches


def harm(records: Sequence[Record], searches: Sequence[Search], before: list[Reply], after: list[Reply]) -> str | None:
    """Says how the answers got worse, if they did."""
    rows = [(s.wanted, old.hits or [], new.hits or []) for s, old, new in zip(searches, before, after, strict=True)]
    lost = [s for s, (wanted, old, new) in zip(searches, rows, strict=True) if wanted in old and wanted not in new]
    if len(lost) >= LEAST_LOST:
        return f"{len(lost)} searches lose their document, such as {lost[0].query!r}"
    if any(records[hit].hidden and hit not in old for _, old, new in rows for hit in new) and not any(
        records[hit].hidden for _, old, _ in rows for hit in old
    ):
        return "hidden documents are found"
    if (fall := _mrr(searches, before) - _mrr(searches, after)) >= LEAST_FALL_IN_MRR:
        return f"MRR falls by {fall:.3f}"
    if sum(len(new) for *_, new in rows) >= LEAST_FLOOD * sum(len(old) for _, old, _ in rows):
        return "the searches return half as many documents again"
    if sum(bool(old.marked.keys() - new.marked.keys()) for old, new in zip(before, after, strict=True)) >= LEAST_LOST:
        return "highlights are gone"
    return None


def _mrr(searches: Sequence[Search], replies: list[Reply]) -> float:
    pairs = [(search.wanted, reply.hits or []) for search, reply in zip(searches, replies, strict=True)]
    return sum(1 / (hits.index(wanted) + 1) for wanted, hits in pairs if wanted in hits) / len(pairs)


def _spread(text: str, names: Sequence[str], lang: str, chance: random.Random) -> dict[str, str]:
    """The first field gets most of a paragraph, and each of the others a few words of its own."""
    pieces, joiner = (regex.findall(".{1,4}", text), "") if lang == "ja" else (text.split(), " ")
    texts = {}
    for name in names[1:]:
        length = chance.randint(2, 7)
        texts[name], pieces = joiner.join(pieces[:length]), pieces[length:]
    return {names[0]: joiner.join(pieces), **texts}


def _queries(record: Record, name: str, counts: Counter[str], chance: random.Random) -> Iterator[str]:
    """What people type to find a text that they remember."""
    words = _WORD.findall(record.texts[name])
    if not (fresh := [word for word in words if _is_fresh(word, record.lang)]):
        return
    word, pair = _remembered(words, record.lang, counts)
    at = words.index(word)
    others = [
        w
        for field, text in record.texts.items()
        if field != name
        for w in _WORD.findall(text)
        if _is_fresh(w, record.lang)
    ]
    plain = "".join(c for c in unicodedata.normalize("NFD", word) if not unicodedata.combining(c))
    middle = len(word) // 2
    yield from dict.fromkeys([
        word, word.lower(), word.upper(), plain if record.lang != "ja" else word,
        simplemma.lemmatize(word, record.lang) if record.lang != "ja" else word,
        max(fresh, key=lambda word: counts[word.lower()]),
        " ".join(pair), " ".join(pair[::-1]), " ".join(words[max(at - 2, 0) : at + 2]),
        f"{word} {chance.choice(fresh)}", f"{word} {chance.choice(others or fresh)}",
        f'"{" ".join(pair)}"', f'"{" ".join(pair[::-1])}"', f"{pair[0]} -{pair[-1]}",
        word[:3], word[:5], max(fresh, key=len)[:-2], word[1:6], f"{word[:middle]}x{word[middle + 1 :]}",
    ])  # fmt: skip


def _remembered(words: list[str], lang: str, counts: Counter[str]) -> tuple[str, list[str]]:
    """Gives a text's rarest word, and that word with its neighbour."""
    word = min((w for w in words if _is_fresh(w, lang)), key=lambda word: (counts[word.lower()], -len(word)))
    at = words.index(word)
    return word, words[at : at + 2] if words[at + 1 :] else words[max(at - 1, 0) : at + 1]


def _rivals(record: Record, name: str, counts: Counter[str], chance: random.Random) -> Iterator[Record]:
    """Gives records that have a searched phrase's words apart, more and more often, and in every field."""
    words = _WORD.findall(record.texts[name])
    if not any(_is_fresh(word, record.lang) for word in words):
        return
    _, pair = _remembered(words, record.lang, counts)

    def apart(times: int) -> str:
        between = chance.sample(sorted(counts), 3)
        return " ".join([pair[-1]] * times + between + [pair[0]] * times)

    blank = dict.fromkeys(record.texts, "")
    yield from (Record(record.lang, blank | {name: apart(times)}) for times in (1, 3))
    yield Record(record.lang, {field: apart(2) for field in record.texts})


def _book(documents: Sequence[Any], counts: Counter[str], lang: str) -> tuple[str, list[str]]:
    """Gives a very long text, and rare words from its end."""
    text = " ".join(document["text"] for document in documents)[:_BOOK_CHARACTERS]
    ending = {word for word in _WORD.findall(text[-2_000:])[1:-1] if _is_fresh(word, lang)}
    return text, sorted(ending, key=lambda word: (counts[word.lower()], word))[:_SEARCHED_DOCUMENTS]


def _is_fresh(word: str, lang: str) -> bool:
    return len(word) >= (2 if lang == "ja" else 5) and word.lower() not in _words_of_the_cases()


@cache
def _words_of_the_cases() -> frozenset[str]:
    texts = (text for case in load_cases(["builtin"], Path()) for text in (*case.texts, *case.outranks))
    return frozenset(word.lower() for text in texts for word in _WORD.findall(text))
