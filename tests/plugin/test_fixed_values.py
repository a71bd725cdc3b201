"""The values that take the place of a document's fixed ones."""

import pytest

from conformance.plugin.fixed_values import other_value, typed_like


@pytest.mark.parametrize(
    ("fixed", "other"),
    [(True, False), (3, 13), ([2.5, 7], [12.5]), ("2024-02-29", "2020-02-29"), ("de", "en")],
)
def test_another_value_has_the_form_of_the_fixed_one(fixed, other):
    assert typed_like(fixed, other_value(fixed, "de")) == other


@pytest.mark.parametrize("fixed", [None, [], {"lat": 1, "lng": 2}])
def test_some_values_have_no_other(fixed):
    assert other_value(fixed, "de") is None


@pytest.mark.parametrize("text", ["1\u0662", "007", "true"])
def test_a_text_that_is_no_json_number_stays_a_text(text):
    assert typed_like(3, text) == text
