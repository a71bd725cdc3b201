"""bm25s has no query parser: the application calls `tokenize` once for the corpus and once for each query.

Give each function the arguments of your own call. The sides agree only while those do.
"""

import bm25s
import Stemmer

STEMMER = Stemmer.Stemmer("german")


def index_terms(text: str) -> list[str]:
    """The terms of what goes to `BM25.index`."""
    corpus = bm25s.tokenize([text], stopwords="de", stemmer=STEMMER, show_progress=False)
    terms = {number: term for term, number in corpus.vocab.items()}
    return [terms[number] for number in corpus.ids[0]]


def query_terms(text: str) -> list[str]:
    """What goes to `BM25.retrieve`."""
    return bm25s.tokenize(text, stopwords="de", stemmer=STEMMER, return_ids=False, show_progress=False)[0]
