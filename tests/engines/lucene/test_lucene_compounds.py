"""The compound pattern that `fix` writes for a short list of parts."""

import pytest
import regex

from conformance.engines.lucene.compounds import splitting_groups
from conformance.engines.lucene.profile import language_groups
from conformance.reference.compound_lists import Compounds

pytest.importorskip("simplemma")


def joints(chain):
    return next(step for step in chain if step.name == "compounds").filters[0].options["pattern"]


def test_a_few_parts_make_a_short_pattern():
    parts = ["garten", "teich", "tür"]
    short, full = splitting_groups("de", Compounds(parts, parts)), language_groups("de", Compounds(parts, parts))
    assert len(joints(short)) < len(joints(full)) / 10
    assert [step for step in short if step.name != "compounds"] == [step for step in full if step.name != "compounds"]


def test_a_derived_word_that_holds_a_part_stays_whole():
    parts = ["schein", "bar", "hotel", "tür"]
    pattern = joints(splitting_groups("de", Compounds(parts, parts)))
    counts = {word: len(regex.findall(pattern, word)) for word in ("scheinbar", "hotelbar", "hoteltur")}
    assert counts == {"scheinbar": 1, "hotelbar": 2, "hoteltur": 2}
