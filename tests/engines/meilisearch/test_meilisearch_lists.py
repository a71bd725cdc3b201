"""The word lists of an index's settings, after a baseline."""

SELECT = ("--select", "definition/*")
LISTS = {"synonyms": {"sofa": ["couch"], "cap": ["hat"]}, "stopWords": ["the", "of"], "dictionary": ["J. R.", "C++"]}


def test_a_rule_of_each_list_is_protected(project, defined):
    project.configure(lang="en", **defined(LISTS))
    assert project.check(*SELECT, "--update-baseline").exit_code == 0
    defined(LISTS | {"stopWords": ["of", "the"]})
    assert project.check(*SELECT).exit_code == 0
    defined({"synonyms": {"cap": ["hat"]}, "stopWords": ["of"], "dictionary": ["C++"]})
    lost = project.check(*SELECT).checks(status="fail", cause="rule-gone")
    assert {check["detail"].split("`")[1] for check in lost} == {"sofa => couch, sofa", "the", "dictionary: J. R."}


def test_a_sort_may_follow_the_relevance_rules_but_not_overtake_them(project, defined):
    relevance = ["words", "typo", "proximity", "attribute", "sort", "exactness"]
    project.configure(lang="en", **defined(LISTS | {"typoTolerance": {"disableOnWords": ["iphone"]}}))
    project.check(*SELECT, "--update-baseline")
    defined(LISTS | {"typoTolerance": {"disableOnWords": ["iPhone"]}, "rankingRules": [*relevance, "date:desc"]})
    assert project.check(*SELECT).exit_code == 0
    defined(LISTS | {"rankingRules": [*relevance[:3], "date:desc", *relevance[3:]]})
    lost = project.check(*SELECT).checks(status="fail", cause="rule-gone")
    assert {check["detail"].partition(" is gone")[0] for check in lost} == {
        "the rule `disableOnWords: iphone`",
        "the rule `rankingRules: attribute before any sorting`",
        "the rule `rankingRules: exactness before any sorting`",
    }
