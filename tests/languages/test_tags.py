from pathlib import Path

import pytest

from conformance.config.case_files import load_cases
from conformance.languages import tags as languages
from conformance.languages.tags import best_match


@pytest.mark.parametrize(
    ("lang", "listed", "best"),
    [
        ("zh-CN", "zh zh-Hans zh-Hant", "zh-Hans"),
        ("zh-SG", "zh-Hans", "zh-Hans"),
        ("zh-TW", "zh zh-Hans zh-Hant", "zh-Hant"),
        ("zh-HK", "all zh-Hant", "zh-Hant"),
        ("zh-TW", "zh-Hans", None),
        ("zh-CN", "zh-Hans zh-CN", "zh-CN"),
        ("zh-Hans-CN", "zh zh-CN", "zh-CN"),
        ("zh-Hant-CN", "zh-Hans zh-CN", None),
        ("cmn-Hans-CN", "zh-Hans", "zh-Hans"),
        ("sr-Latn-RS", "sr sr-RS sr-Latn", "sr-Latn"),
        ("sr-Latn-RS", "sr sr-RS sr-Cyrl", "sr-RS"),
        ("sr-RS", "sr-Latn sr-Cyrl", None),
        ("iw-IL", "all he", "he"),
        ("iw", "he iw", "iw"),
        ("deu", "de", "de"),
        ("de-CH-1996", "de de-CH", "de-CH"),
        ("pt", "pt-BR", None),
        ("all", "de all", "all"),
    ],
)
def test_the_narrowest_listed_tag_selects_a_language(lang, listed, best):
    assert best_match(lang, listed.split()) == best


@pytest.mark.parametrize(
    ("lang", "listed", "served"),
    [
        ("nb-NO", "no", "no"),
        ("nn", "no", "no"),
        ("no", "nn nb", "nb"),
        ("nn", "nb", None),
        ("zh", "zh-Hant zh-Hans", "zh-Hans"),
        ("zh-Hant", "zh-CN zh-TW", "zh-TW"),
        ("zh-TW", "zh-CN", None),
        ("he", "iw", "iw"),
        ("de-AT", "de", "de-AT"),
        ("fr", "de", None),
    ],
)
def test_a_corpus_is_served_under_a_tag_that_means_the_same(lang, listed, served):
    assert languages.served_as(lang, listed.split()) == served


def test_a_built_in_case_is_selected_by_its_own_tag_and_its_language_alone():
    """Any other would add cases to a gate whose baseline does not know them."""
    tags = {tag for case in load_cases(["builtin@1"], Path()) for tag in (case.lang, case.locale)}
    for listed in tags | {"zh", "zh-CN", "zh-TW", "no", "nn", "iw", "deu", "sr-Latn", "pt-BR"}:
        selected = {tag for tag in tags if best_match(tag, [listed])}
        assert selected == {tag for tag in tags if listed in {tag, tag.partition("-")[0]}}
