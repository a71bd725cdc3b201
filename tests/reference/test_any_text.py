"""What holds for any string at all."""

import random

import pytest
import unicodedata2

from conformance.multilingual import Index
from conformance.reference import FIELDS, analyzer

# Each script that has rules, the marks and signs that those rules look at, and letters newer than ICU's tables.
BLOCKS = [
    *[(0x00, 0x7F), (0x61, 0x7A), (0xA0, 0x24F), (0x2B0, 0x36F), (0x370, 0x4FF), (0x591, 0x5F4), (0x600, 0x6FF)],
    *[(0x900, 0x9FF), (0xD00, 0xD7F), (0xE00, 0xEFF), (0x1000, 0x11FF), (0x1780, 0x17FF), (0x1AB0, 0x1AEB)],
    *[(0x1E00, 0x21FF), (0x3000, 0x33FF), (0x4E00, 0x4EFF), (0xAC00, 0xACFF), (0xF900, 0xFFFF)],
    *[(0x16EA0, 0x16ED3), (0x1F600, 0x1F64F), (0x323B0, 0x323FF), (0xE000, 0x10FFFF)],
]
SIGNS = " -'\".,·\u200b\u200c\u200d\u00ad\u0301\u0307\u0323\u0640\u3099ー々Iİ1을+#<&"


def random_texts(seed, count):
    chance = random.Random(seed)
    for _ in range(count):
        blocks = chance.sample(BLOCKS, chance.randint(1, 3))
        yield "".join(
            chance.choice(SIGNS) if chance.random() < 0.25 else chr(chance.randint(*chance.choice(blocks)))
            for _ in range(chance.randint(1, 12))
        )


@pytest.mark.parametrize("lang", ["tr", "de", "fr", "el", "sr", "fa", "hi", "ja", "ko", "uz", "bn", "und"])
def test_sides_agree_and_every_text_finds_itself_in_any_equivalent_spelling(lang):
    texts = list(random_texts(lang, 300))
    sides = analyzer(lang)
    with Index([lang]) as engine:
        engine.add({"_id": row, "text": text, "lang": lang} for row, text in enumerate(texts))
        stored = engine.store.stored_terms(lang)
        assert len(stored) > len(texts) / 2
        for row, text in enumerate(texts):
            index, query = sides.index(text), sides.query(text)
            for field in FIELDS:
                assert set(query.tokens(field)) <= set(index.tokens(field)), ascii(text)
                assert bool(query.tokens(field)) == (row in stored), ascii(text)
                assert stored.get(row, {}).get(field, []) == index.terms(field), ascii(text)
            for form in ("NFC", "NFD"):
                spelling = unicodedata2.normalize(form, text)
                assert (sides.index(spelling), sides.query(spelling)) == (index, query), ascii(text)
            for mode in ("all", "phrase", "prefix") if row in stored else ():
                assert engine.search(text, mode=mode, where={"_id": row}), ascii(text)


@pytest.mark.parametrize(
    "piece", ["a", "haus", "a-", "a'", "1,000", "<a b=", "&a", "北", "ก", "\u0301\u0323", "ש", "ل"]
)
def test_a_text_without_a_space_still_finds_itself(piece):
    text = "x" + piece * 5_000
    with Index(["de"]) as engine:
        engine.add([{"_id": 1, "text": text, "lang": "de"}])
        assert [hit.id for hit in engine.search(text, mode="all")] == [1]
