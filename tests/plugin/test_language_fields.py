"""Which fields of a definition are for another language."""

import pytest

from conformance import Target
from conformance.plugin.language_fields import without_other_languages

NAMES = ["text_de", "text_fr", "text_af", "text_zh_hans", "text_other", "text", "text_raw", "text_ws", "user_id"]
NEUTRAL = NAMES[5:]


def serving(languages):
    return Target.of("t", {"backend": "solr", "languages": languages})


@pytest.mark.parametrize(
    ("tag", "main"), [("de", "text_de"), ("af", "text_af"), ("zh-Hans", "text_zh_hans"), ("sw", "text_other")]
)
def test_a_language_keeps_its_own_field_and_those_of_no_language(tag, main):
    assert without_other_languages(NAMES, tag, [main], serving("all")) == [main, *NEUTRAL]


def test_a_field_stays_unless_it_surely_is_another_languages_twin():
    names = ["title_en", "title_kw", "product_en", "product_id", "part_en", "part_no", "body_de"]
    assert without_other_languages([*names, "title_fr"], "en", ["title_en"], serving(["en"])) == names
