import pytest

from conformance.multilingual import Hit, InputError, fuse


def ids(hits):
    return [hit.id for hit in hits]


def test_a_document_in_two_lists_adds_its_reciprocal_ranks():
    fused = fuse([["a", "b"], ["c", "b"]])
    assert fused == [Hit("b", None, 2 / 62), Hit("a", None, 1 / 61), Hit("c", None, 1 / 61)]
    assert fuse([["c", "b"], ["a", "b"]]) == fused


def test_weights_go_by_order_or_by_name():
    assert ids(fuse([["a"], ["b"]], [1, 2])) == ["b", "a"]
    assert ids(fuse({"words": ["a"], "vectors": ["b"]}, {"vectors": 2})) == ["b", "a"]
    assert ids(fuse([["a"], ["b"]], [0, 1])) == ["b"]


def test_scores_count_only_as_order_and_ties():
    fused = fuse([[("a", 900.0), ("b", 900.0), ("c", 0.1)], [Hit("c", "tr", -5.0)]])
    assert fused == [Hit("c", "tr", 1 / 63 + 1 / 61), Hit("a", None, 1 / 61), Hit("b", None, 1 / 61)]


def test_a_repeat_in_one_list_counts_once_and_takes_no_place():
    assert fuse([["a", "a", "b"]]) == fuse([["a", "b"]])
    assert fuse([]) == fuse([[]]) == []


@pytest.mark.parametrize(
    ("rankings", "weights", "message"),
    [
        ([["a"], ["b"]], [1], "2 rankings need 2 weights"),
        ({"words": ["a"]}, {"word": 2}, "no such ranking"),
        ([["a"]], [-1], "0 or more"),
        ([["a"]], [float("nan")], "finite"),
        (["ab", "cd"], None, "must be a list"),
        ([Hit("a", "en", 1.0)], None, "must be a list"),
        ([[{"id": "a", "score": 0.1}]], None, "not a dict"),
        ([{"a": 0.1, "b": 0.9}], None, "must be a list"),
    ],
)
def test_a_slip_is_refused(rankings, weights, message):
    with pytest.raises(InputError, match=message):
        fuse(rankings, weights)


def test_a_number_and_its_digits_are_one_id_as_in_the_index():
    assert fuse([["7", "b"], [Hit(7, "tr", 1.0)]]) == [Hit(7, "tr", 2 / 61), Hit("b", None, 1 / 62)]
