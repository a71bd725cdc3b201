"""Which of the user's patterns are masks, which no edit may undo."""

from dataclasses import replace

import pytest

from conformance.engines.lucene.chain import Chain, token_filter, tokenizer
from conformance.engines.lucene.edits import edits_that_apply
from conformance.engines.lucene.masking import masking_filters


def with_pattern(pattern, replacement):
    step = replace(token_filter("pattern_replace", pattern=pattern, replacement=replacement), source="users")
    return Chain([], tokenizer("whitespace"), [token_filter("lowercase"), step])


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [(r"^\d{16}$", "card"), (r"^(\d{4})\d+$", "$1"), (r"[^@]+@[^@]+", ""), (r"^(.+)secret$", ""), ("^meier$", "")],
)
def test_no_edit_undoes_a_mask(pattern, replacement):
    chain = with_pattern(pattern, replacement)
    edits = edits_that_apply({"index": chain, "query": chain}, "en")
    assert {"unstemmed-too", "word-tokenizer", "digit-boundaries", "case-boundaries"}.isdisjoint(edits)


@pytest.mark.parametrize(
    ("pattern", "replacement"), [(r"^(.{4,}?).{0,2}$", "$1"), ("(ing|ed)$", ""), (r"\p{Punct}", ""), ("[-']", "")]
)
def test_a_stemmer_or_a_pattern_of_signs_is_no_mask(pattern, replacement):
    assert masking_filters(with_pattern(pattern, replacement)) == []
