"""A result's size, where many checks share a long document."""

WORDS = [f"w{number}" for number in range(3_000)]


def checked(project, words, **keys):
    project.configure([{"document": " ".join(words), **keys}], "tr")
    return project.check(), (project.folder / "result.json").stat().st_size


def test_a_long_document_is_not_repeated_in_each_check(project):
    keys = {"match": WORDS[:50], "outranks": [f"rival{number}" for number in range(20)]}
    (_, short), (ran, long) = (checked(project, words, **keys) for words in (WORDS[:50], WORDS))
    assert ran.statuses(check="ranking") == ["pass"] * 1_000
    assert long < 1.5 * short


def test_an_excerpt_keeps_the_evidence_and_the_first_check_keeps_everything(project):
    words = [*WORDS[:1_500], "ISPARTA", *WORDS[1_500:]]
    ran, _ = checked(project, words, match=["w1", "ısparta w1502"])
    first, second = ran.checks(check="recall")
    assert (first["document"], len(first["index_terms"]["text"])) == (" ".join(words), len(words))
    assert (second["status"], second["cause"]) == ("fail", "locale-casing")
    assert "ISPARTA w1500 w1501 w1502" in second["document"]
    assert second["document"][0] == second["document"][-1] == "…"
    assert {"isparta", "w1502"} <= set(second["index_terms"]["text"])
    assert len(second["index_terms"]["text"]) < 10
