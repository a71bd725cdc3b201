"""Every code and regional tag of a language gives what its usual code gives."""

from collections import Counter

import pytest

from conformance.checks.causes.spelling import has_variant_letters
from conformance.config.profiles import named_profile, profile_files
from conformance.languages import LANGUAGES, best_match, language_for
from conformance.languages.spelling import VOWELS_IN_TWO_PARTS
from conformance.plugin.registry import backend_type
from conformance.reference import analyzer
from tests.availability import EXHAUSTIVE

TEXT = "L'été ISPARTA'da Müller Gartenhäuser mice kumain bøkene қазақ књиге کتابها והספרים 東京の 々"


def other_tags(language):
    codes = [*language.other_codes]
    for variety in language.varieties:
        codes += [variety.code, *variety.other_codes]
    return [*codes, *(f"{code}-XK" for code in (language.code, *codes))]


def test_no_code_or_name_belongs_to_two_languages():
    claimed = Counter(
        word for language in LANGUAGES for word in {language.code, *other_tags(language), *language.named_by}
    )
    assert [word for word, count in claimed.items() if count > 1] == []


def test_every_tag_of_a_language_finds_its_record():
    for language in LANGUAGES:
        assert {language_for(tag) for tag in (language.code, *other_tags(language))} == {language}


def test_an_unknown_language_gets_a_record_without_rules():
    language = language_for("tlh-Latn")
    assert (language.code, language.stemmer(), language.compounds, language.lower("I")) == ("tlh", None, None, "i")


def test_question_words_never_judge_a_stop_list():
    assert "wieso" in language_for("de").words_without_topic - language_for("de").known_stop_words
    assert language_for("tr").question_words
    assert not language_for("tr").known_stop_words


def test_the_diagnosis_knows_every_vowel_that_the_analyzers_join():
    assert all(has_variant_letters(parts, vowel) for parts, vowel in VOWELS_IN_TWO_PARTS.items())


def test_every_tag_gives_the_same_reference_query_terms():
    for language in LANGUAGES:
        for tag in other_tags(language):
            assert analyzer(tag).query(TEXT) == analyzer(language.code).query(TEXT), tag
            assert analyzer(tag).lang == language.code


def test_tagalog_gets_its_lemmas_under_every_code():
    for tag in ("tl", "fil", "tgl"):
        assert "kain" in analyzer(tag).index_terms("kumain")


@pytest.mark.parametrize("backend", ["sqlite", "postgres", "opensearch", "solr", "lunr"])
def test_every_tag_gives_the_same_profile(backend):
    folder = named_profile(backend_type(backend).profiles, backend, "recommended")
    # Listing many languages at once keeps this quick. The lists stand in for dictionaries, which take seconds each.
    words = {language.code: ["haus"] for language in LANGUAGES if language.compounds}
    expected = profile_files(folder, [language.code for language in LANGUAGES], words)
    turns = max(len(other_tags(language)) for language in LANGUAGES)
    # The two Lucene engines take seconds a turn, and read a tag in the same way.
    for turn in range(turns if EXHAUSTIVE or backend not in {"opensearch", "solr"} else 1):
        tags = [other_tags(language)[turn % len(other_tags(language))] for language in LANGUAGES]
        # PostgreSQL keeps a word list for each variety, so those are listed by their language's code.
        if backend == "postgres":
            tags = [tag if best_match(tag, {language_for(tag).code}) else language_for(tag).code for tag in tags]
        assert profile_files(folder, tags, words) == expected, tags


CAUSES = [
    ("de", "Gartenhaus", "Haus", "compound-not-split"),
    ("nb", "sommerferie", "ferie", "compound-not-split"),
    ("fa", "کتابخانه", "خانه", "compound-not-split"),
    ("tr", "ISPARTA", "ısparta", "locale-casing"),
    ("az", "QIZIL", "qızıl", "locale-casing"),
    ("en", "wolves", "wolf", "stemming"),
    ("fi", "talossamme", "talo", "stemming"),
]


@pytest.mark.parametrize(("code", "document", "query", "cause"), CAUSES)
def test_every_tag_gives_the_same_cause(project, code, document, query, cause):
    tags = [code, *other_tags(language_for(code))]
    project.configure([{"lang": tag, "document": document, "match": [query]} for tag in tags], "all")
    failures = project.check().checks(check="recall", status="fail")
    assert {check["lang"]: check["cause"] for check in failures} == dict.fromkeys(tags, cause)
