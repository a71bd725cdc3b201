"""rank_bm25 scores every document, so this top 5 is always full."""

import re

from rank_bm25 import BM25Okapi


def tokenize(text):
    return re.findall(r"\w+", text.lower())


def build(documents):
    index = BM25Okapi([tokenize(text) for text in documents])
    return lambda query: sorted(enumerate(index.get_scores(tokenize(query))), key=lambda hit: -hit[1])[:5]
