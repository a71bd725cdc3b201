import runpy
import zlib

import numpy as np

from tests.project import ROOT


def trigram_vectors(texts):
    vectors = np.zeros((len(texts), 4096))
    for row, text in enumerate(texts):
        for start in range(len(text) - 2):
            vectors[row, zlib.crc32(text[start : start + 3].lower().encode()) % 4096] += 1
    return vectors


def test_each_retriever_finds_what_the_other_misses():
    example = runpy.run_path(str(ROOT / "examples/hybrid/hybrid_search.py"))
    hybrid = example["HybridSearch"](example["DOCUMENTS"], trigram_vectors)
    misspelt, too_short_for_a_trigram = "wireles hedphones", "修理"
    assert hybrid.index.search(misspelt) == []
    assert hybrid.search(misspelt)[0].id == "headphones"
    assert max(similarity for _, similarity in hybrid.nearest(too_short_for_a_trigram)) == 0
    assert hybrid.search(too_short_for_a_trigram)[0][:2] == ("bicycle", "ja")
