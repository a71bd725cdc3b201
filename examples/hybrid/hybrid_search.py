"""A dense retriever's list joins the lexical one through `fuse`.

pip install 'analyzer-conformance[reference]' sentence-transformers
python hybrid_search.py "a quiet place to sleep"
"""

import sys

import numpy as np

from conformance.multilingual import Index, fuse

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
CANDIDATES = 50
DOCUMENTS = [
    {"_id": "hotel", "lang": "de", "text": "Ruhiges Hotelzimmer am Waldrand"},
    {"_id": "headphones", "lang": "en", "text": "Sony WH-1000XM5 wireless headphones"},
    {"_id": "breakfast", "lang": "tr", "text": "İstanbul'da deniz manzaralı kahvaltı"},
    {"_id": "bicycle", "lang": "ja", "text": "折りたたみ自転車の修理"},
]


class HybridSearch:
    """`embed` turns a list of texts into one vector each."""

    def __init__(self, documents, embed):
        self.index = Index(document["lang"] for document in documents)
        self.index.add(documents)
        self.embed = embed
        self.ids = [document["_id"] for document in documents]
        vectors = np.asarray(embed([document["text"] for document in documents]))
        self.vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def nearest(self, query):
        similarities = self.vectors @ self.embed([query])[0]
        return [(self.ids[row], similarities[row]) for row in np.argsort(-similarities)[:CANDIDATES]]

    def search(self, query, locale=None, limit=10):
        # The index has already joined its languages, so the words have one vote and the vectors another.
        rankings = {"words": self.index.search(query, locale, CANDIDATES), "vectors": self.nearest(query)}
        return fuse(rankings, weights={"words": 1.0, "vectors": 1.0})[:limit]


if __name__ == "__main__":
    from sentence_transformers import SentenceTransformer

    for hit in HybridSearch(DOCUMENTS, SentenceTransformer(MODEL).encode).search(" ".join(sys.argv[1:])):
        print(f"{hit.score:.4f}  {hit.id}")
