"""Faults that no built-in case holds, each on one side of an otherwise sound analyzer."""

import re

import regex
import unicodedata2

from conformance.engines.python.backend import PythonBackend
from conformance.model.trials import Engine

HERE = "tests.fuzz.one_sided_faults"


def words(text):
    return regex.findall(r"[\w§]+", unicodedata2.normalize("NFC", text).lower())


def characters(text):
    """As Lucene's standard tokenizer, it makes a term of each ideograph."""
    return regex.findall(r"\p{Han}|[^\W\p{Han}]+", unicodedata2.normalize("NFC", text))


def replacing(pattern, replacement, analyzer=words):
    return lambda text: analyzer(re.sub(pattern, replacement, text))


rare_latin = replacing("ƕ", "hv")
rare_arabic = replacing("ݭ", "س")
rare_ideograph = replacing("䶮", "")
digraph = replacing("qj", "q")
cyrillic_digraph = replacing("щъ", "щ")
trigram = replacing("xkw", "x")
inner_symbol = replacing(r"(?<=\w)§(?=\w)", " ")
final_letter = replacing(r"ѳ\b", "ф")
final_pair = replacing(r"zq\b", "z")
length_limit = replacing(r"(\w{57})\w+", r"\1")
limit_past_what_parity_reads = replacing(r"(\w{255})\w+", r"\1")

SHRUNK = {
    "rare_latin": "ƕ",
    "rare_arabic": "ݭ",
    "rare_ideograph": "䶮",
    "digraph": "qj",
    "cyrillic_digraph": "щъ",
    "trigram": "xkw",
    "inner_symbol": "a§a",
    "final_letter": "ѳ",
    "final_pair": "zq",
    "length_limit": "a" * 58,
    "limit_past_what_parity_reads": "a" * 256,
}


def keys(query="words", index="words"):
    return {"backend": "python", "index_analyzer": f"{HERE}:{index}", "query_analyzer": f"{HERE}:{query}"}


def raising(text):
    if "c" in text:
        raise UnicodeError(f"cannot handle {text}")
    return words(text)


def raising_in_two_places(text):
    if "7" in text:
        # A report's sentence differs for an exception without a message.
        raise ValueError(text[1:])
    return raising(text)


def lower_only(text):
    return re.findall(r"\w+", text.lower())


def nothing_but_ascii(text):
    return [word for word in words(text) if word.isascii() and word != "a"]


def shouting(text):
    return [word.replace("c", "C") for word in nothing_but_ascii(text)]


class Blind(PythonBackend):
    def start(self):
        return Engine(version="1", query_terms_from="none")

    def observe_pool(self, pool):
        seen = super().observe_pool(pool)
        for outcome in (*seen.documents, *seen.queries):
            outcome.terms = None
        return seen


# For the sweep: what a text of several code points could hide.
swapped = replacing("[丁七]", lambda found: "七" if found[0] == "丁" else "丁", characters)
becomes_neighbour = replacing("丁", "七", characters)
gains_neighbour = replacing("丁", "丁七", characters)
word_dropped = replacing(r"\S*丁\S*", "", characters)
letter_of_the_context = replacing("q", "k")
letter_of_other_spellings = replacing("e", "i")
astral_letter = replacing("\U00011f04", "", lower_only)
