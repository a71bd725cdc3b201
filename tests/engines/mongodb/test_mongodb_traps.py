"""Each known trap: `explain` names its cause and a remedy, and following that remedy mends the pair."""

import pytest


def typed(**options):
    return {"query": {"$text": {"$search": "{query}", **options}}}


def prepared(function):
    return {"prepare_document": f"prepare:{function}", "prepare_query": f"prepare:{function}"}


PREPARE = r"""
    import re

    def without_syntax(text):
        return re.sub(r'"|(?<!\S)-', " ", text)

    def beginnings(text):
        return " ".join(word[:end] for word in text.split() for end in range(3, len(word) + 1))

    def names(text):
        return text.replace("C++", "cplusplus")

    def pairs(text):
        return " ".join(text[at : at + 2] for at in range(len(text) - 1))
"""
QUOTED, NONE = {"quote_words": True}, {"default_language": "none"}
TAGGED = {"document": {"text": "{text}", "language": "{lang}"}}
OVERRIDDEN = {
    "language_override": "stemmer",
    "document": {"text": "{text}", "language": "{lang}", "stemmer": "none"},
    **typed(**{"$language": "none"}),
}
MARKS_COUNT = typed(**{"$diacriticSensitive": True})
# The keys, the language, the document and the query; the cause and words of its remedy; the keys that follow it.
# A query after ! must not find the document.
TRAPS = [
    ({}, "en", "red apple", "!red pear", "loose-match", "put each word in quotes", QUOTED),
    (QUOTED, "en", "red apple", "red apples", "literal-word", "without quotes", {"quote_words": False}),
    ({}, "en", "red apple", '"red" "apples"', "literal-word", "without quotes", prepared("without_syntax")),
    (QUOTED, "en", "red apple", "!pple red", "substring-match", "whole words in the application", None),
    ({}, "en", "frost at -5 degrees", "frost -5", "query-syntax", "a minus that starts", prepared("without_syntax")),
    ({}, "en", "keyboard", "keyb", "part-of-word", "no prefix search", {**prepared("beginnings"), **NONE}),
    ({}, "en", "The Who live", "the who", "term-dropped", "the language `none`", NONE),
    *(
        (TAGGED, lang, "kiosk", "kiosk", "document-rejected", "`language_override`", OVERRIDDEN)
        for lang in ("ja", "zh", "ko", "ar", "he", "pl", "no", "en-US")
    ),
    (typed(**{"$language": "{locale}"}), "pl", "dom", "dom", "query-rejected", "Send `none`", OVERRIDDEN),
    (TAGGED, "de", "Häusern", "Häusern", "sides-differ", "as `$language`", typed(**{"$language": "de"})),
    (NONE, "ja", "ガス", "!カス", "over-folded", "`$diacriticSensitive: true`", MARKS_COUNT),
    (NONE, "ru", "мой", "!мои", "over-folded", "`$diacriticSensitive: true`", MARKS_COUNT),
    ({}, "en", "C guide", "!C++", "symbol-dropped", "`C++` is `c`", prepared("names")),
    ({}, "ja", "東京都に住む", "東京", "run-not-segmented", "each pair of characters", prepared("pairs")),
    ({}, "tr", "ISPARTA gülü", "ısparta", "locale-casing", "`turkish`", {"default_language": "turkish"}),
    ({}, "tr", "İstanbul", "istanbul", "accent-not-folded", "`turkish`", {"default_language": "turkish"}),
    ({}, "de", "Häusern", "Haus", "stemming", "`default_language`", {"default_language": "german"}),
    (typed(**{"$caseSensitive": True}), "en", "Red", "red", "case-not-folded", "`$caseSensitive`", typed()),
    (MARKS_COUNT, "fr", "café", "cafe", "accent-not-folded", "`$diacriticSensitive`", typed()),
]


@pytest.mark.parametrize("trap", TRAPS, ids=lambda trap: f"{trap[4]}-{trap[1]}")
def test_explain_names_the_cause_and_its_remedy_works(project, configure, trap):
    keys, lang, document, query, cause, remedy, mended = trap
    kind, flags = ("precision", ["--no-match"]) if query.startswith("!") else ("recall", [])
    command = ["explain", document, query.removeprefix("!"), "--lang", lang, "--no-patch", *flags]
    project.write("prepare.py", PREPARE)
    configure(lang=lang, **typed() | keys)
    outcome = project.run_with_result(*command)
    assert [check.get("cause") for check in outcome.checks(check=kind)] == [cause]
    assert remedy in next(advice["remedy"] for advice in outcome.result["causes"] if advice["cause"] == cause)
    if mended:
        configure(lang=lang, **typed() | keys | mended)
        assert project.run(*command).exit_code == 0


def test_a_language_that_is_refused_fails_and_the_others_still_run(project, configure):
    configure(languages=["en", "ja"], **TAGGED)
    outcome = project.check("--select=cjk/ja/*", "--select=inflection/en/*")
    assert outcome.exit_code == 1
    assert {check.get("cause") for check in outcome.checks(lang="ja", check="recall", status="fail")} == {
        "document-rejected"
    }
    assert "pass" not in outcome.statuses(lang="ja")
    assert "pass" in outcome.statuses(lang="en", check="recall")


def test_recommended_loses_less_than_stock_and_stock_less_than_the_default(project, configure):
    lost = []
    for keys in ({"profile": "recommended"}, {"profile": "stock"}, {}):
        configure(languages=["he", "ko", "tr"], **keys)
        outcome = project.check("--select=turkish-i/tr/*", "--select=cjk/ko/*", "--select=hebrew/he/*")
        lost.append(len(outcome.checks(check="recall", level="must", status="fail")))
    assert 2 * lost[0] < lost[1] < lost[2]
