import json
from xml.etree import ElementTree

import pytest

from conformance.model.errors import ConformanceError

APP = """
    import re

    def words(text):
        return re.findall(r"\\w+", text.lower())

    def without_stop_words(text):
        return [word for word in words(text) if word not in {"für", "à", "on", "no"}]

    def middle_sized(text):
        return [word for word in words(text) if 3 < len(word) < 9]

    def ascii_only(text):
        return [word for word in words(text) if word.isascii()]

    def ascii_start(text):
        return [word for word in words(text) if word[0].isascii()]

    def fails(text):
        return 1 / 0 if "GÜL" in text else words(text)
"""


def write_corpus(project, texts, lang):
    rows = [text if isinstance(text, dict) else {"text": text, "lang": lang} for text in texts]
    project.write("corpus.jsonl", "".join(json.dumps(row) + "\n" for row in rows))


def measure(project, texts, *arguments, lang="tr", **keys):
    write_corpus(project, texts, lang)
    project.configure(lang=lang, **keys)
    return project.run_with_result("measure", "corpus.jsonl", *arguments)


def python_keys(project, index, query=None):
    project.write("measured.py", APP)
    return {"backend": "python", "index_analyzer": f"measured:{index}", "query_analyzer": f"measured:{query or index}"}


def rows(run):
    return {row["retyping"]: row for row in run.result["corpus"]}


def figures(row):
    return row["lost"], row["sampled"], row["stop_words"]


def test_loss_is_over_the_changed_words_by_how_often_they_occur(project):
    run = measure(project, ["kız kız kız ev", "çay ev 1923"])
    unaccented = rows(run)["unaccented"]
    assert figures(unaccented) == (3, 4, 0)
    assert (unaccented["low"], unaccented["loss"], unaccented["high"]) == (0.75, 0.75, 0.75)
    assert unaccented["share"] == 4 / 6
    assert unaccented["lost_words"] == [{"word": "kız", "typed": "kiz", "count": 3, "cause": "accent-not-folded"}]
    assert figures(rows(run)["upper-case"]) == (3, 6, 0)
    assert figures(rows(run)["nfd"]) == (0, 1, 0)
    assert run.exit_code == 0
    assert "MEASURED" in run.output
    assert "PASSED" not in run.output


def test_the_whole_source_document_is_asked_and_no_other(project):
    run = measure(project, ["kır ve kir", "kız", "kiz"])
    assert [lost["word"] for lost in rows(run)["unaccented"]["lost_words"]] == ["kız"]


def test_stop_words_are_counted_apart_and_replaced(project):
    keys = python_keys(project, "without_stop_words")
    run = measure(project, ["für à on no Tür Haus"], lang="de", **keys)
    assert figures(rows(run)["as-written"]) == (0, 2, 4)
    assert figures(rows(run)["unaccented"]) == (1, 1, 2)
    run = measure(project, ["für Tür"] * 100, "--sample", 20, lang="de", **keys)
    assert rows(run)["unaccented"]["sampled"] == 20
    assert rows(run)["unaccented"]["stop_words"] > 5


def test_stop_words_are_known_on_an_engine_that_shows_no_terms(project):
    backend = "tests.measure.termless:TermlessBackend"
    for query_analyzer, expected in (("without_stop_words", (0, 1, 1)), ("words", (1, 2, 0))):
        keys = python_keys(project, "without_stop_words", query_analyzer) | {"backend": backend}
        assert figures(rows(measure(project, ["für Haus"], lang="de", **keys))["as-written"]) == expected


def test_a_stop_list_on_the_index_side_alone_loses_nothing_under_an_or(project):
    backend = """
        from msgspec.structs import replace

        from conformance.engines.python.backend import PythonBackend

        class Either(PythonBackend):
            def observe(self, trials):
                return super().observe(
                    [replace(t, queries=tuple(replace(q, mode="any") for q in t.queries)) for t in trials]
                )
    """
    project.write("either.py", backend)
    for index_analyzer, expected in (("without_stop_words", (0, 1, 1)), ("middle_sized", (1, 2, 0))):
        keys = python_keys(project, index_analyzer, "words") | {"backend": "either:Either"}
        assert figures(rows(measure(project, ["für Haus"], lang="de", **keys))["as-written"]) == expected


def test_a_piece_that_is_a_stop_word_is_counted_apart(project):
    run = measure(project, ["qu'on l'été"], lang="fr", **python_keys(project, "without_stop_words"))
    assert figures(rows(run)["without-clitic"]) == (0, 1, 1)


@pytest.mark.parametrize(
    ("analyzers", "text"),
    [
        (["middle_sized"], "Haus Türgriffschraube Öl"),
        (["ascii_only"], "Haus für à"),
        (["ascii_start"], "Haus Ärger über"),
        (["without_stop_words", "words"], "Haus für à"),
    ],
)
def test_a_word_that_is_dropped_for_another_reason_is_lost(project, analyzers, text):
    run = measure(project, [text], lang="de", **python_keys(project, *analyzers))
    assert figures(rows(run)["as-written"]) == (2, 3, 0)
    assert figures(rows(run)["unaccented"]) == (2, 2, 0)
    assert rows(run)["unaccented"]["lost_as_written"] == 2


def test_words_inside_a_run_are_an_estimate(project):
    run = measure(project, ["我们喜欢iPhone手机"], lang="zh")
    assert figures(rows(run)["as-written"]) == (3, 3, 0)
    assert (rows(run)["word-in-run"]["loss"], rows(run)["word-in-run"]["estimate"]) == (1, True)
    assert "word-in-run*" in run.output


def test_without_the_extra_the_estimates_are_left_out_and_said(project, monkeypatch):
    def missing():
        raise ConformanceError("icu is not installed")

    monkeypatch.setattr("conformance.measure.rows.library_versions", missing)
    run = measure(project, ["Die Haustür"], lang="de")
    assert set(rows(run)) == {"as-written", "lower-case", "upper-case", "unaccented", "digraphs", "nfd"}
    assert "Left out compound-part in de, which needs a dictionary; run: pip install" in run.output
    gated = measure(project, ["Die Haustür"], "--max-loss", "1", lang="de")
    assert (gated.exit_code, "cannot pass: it left out compound-part in de" in gated.output) == (2, True)
    ignore = {"corpus/de/compound-part": "not split", "corpus/*/dictionary-form": "not stemmed"}
    assert measure(project, ["Die Haustür"], "--max-loss", "1", lang="de", ignore=ignore).exit_code == 0


def test_merged_words_are_distinct_words(project):
    run = measure(project, ["ön ön on Ev ev kır kir"])
    assert run.result["corpus_languages"][0]["merged"] == [["ön", "on"]]


def test_unserved_languages_are_counted_and_nothing_measured_is_exit_2(project):
    run = measure(project, ["çay", *[{"text": "thé", "lang": "FR"}] * 2])
    assert run.exit_code == 0
    assert "does not serve their language: 2 documents (2 in fr)" in run.output
    for texts in ([{"text": "thé", "lang": "fr"}], ["1923 …", ""]):
        run = measure(project, texts, "--max-loss", "1")
        assert (run.exit_code, run.result["corpus"]) == (2, [])
        assert "nothing was measured" in run.output


def test_a_word_without_an_answer_is_no_pass(project):
    run = measure(project, ["gül"], **python_keys(project, "words", "fails"))
    assert run.exit_code == 2
    assert "no answer came for `GÜL`" in run.output


@pytest.mark.parametrize(("limit", "code"), [("0.5", 0), ("49%", 1), ("0", 1), ("5", 2), ("nan", 2)])
def test_max_loss_is_a_gate(project, limit, code):
    assert measure(project, ["kız çay"], "--max-loss", limit).exit_code == code


FRENCH = {"text": "thé", "lang": "fr"}


@pytest.mark.parametrize(
    ("texts", "code", "said"),
    [
        (["ev", *[FRENCH] * 99], 2, "99 of 100 documents went unmeasured, which is more than may be lost: 99 in fr"),
        ([*["ev"] * 94, *[FRENCH] * 6], 2, "6 of 100 documents went unmeasured"),
        ([*["ev"] * 95, *[FRENCH] * 5], 0, "5 in fr"),
        (["kız", *[FRENCH] * 99], 1, "over the limit"),
        (["ev", *["", "4711"] * 49], 2, "98 of 99 documents went unmeasured: 98 with no text"),
        (["ev", "ev", ""], 0, "PASSED"),
    ],
)
def test_max_loss_passes_only_on_a_corpus_that_was_measured(project, texts, code, said):
    run = measure(project, texts, "--max-loss", "5%")
    assert (run.exit_code, said in run.output, "PASSED" in run.output) == (code, True, code == 0)


def test_a_language_may_be_ignored_or_left_to_another_target(project):
    texts = ["ev", *[FRENCH] * 99]
    assert measure(project, texts, "--max-loss", "5%", ignore={"corpus/fr/*": "not searched"}).exit_code == 0
    targets = {lang: {"backend": "sqlite", "languages": [lang]} for lang in ("tr", "fr")}
    project.write("conformance.yaml", {"targets": targets})
    for selection in ([], ["--target", "tr"]):
        assert project.run("measure", "corpus.jsonl", "--max-loss", "5%", *selection).exit_code == 0


def test_a_language_of_stop_words_alone_is_unmeasured(project):
    keys = python_keys(project, "without_stop_words") | {"languages": ["de", "en"]}
    run = measure(project, ["Haus", *[{"text": "on no", "lang": "en"}] * 9], "--max-loss", "5%", lang="de", **keys)
    assert (run.exit_code, "9 in en, where t drops every word" in run.output) == (2, True)


def test_a_folder_that_is_mostly_unread_cannot_pass(project):
    project.configure()
    for name in ("README.md", "a.html", "b.html", "logo.png"):
        project.write(f"site/{name}", "ev")
    run = project.run("measure", "site", "--lang", "tr", "--max-loss", "5%")
    assert (run.exit_code, "2 of 3 documents went unmeasured" in run.output) == (2, True)


@pytest.mark.parametrize(("words", "sample", "code"), [(99, 1, 2), (99, 60, 0), (3, 5, 0)])
def test_a_sample_too_small_to_see_the_loss_cannot_pass(project, words, sample, code):
    assert measure(project, ["ev " * words], "--max-loss", "5%", "--sample", sample).exit_code == code


@pytest.mark.parametrize(
    ("listed", "written", "retyping"),
    [("zh-Hans", "zh-CN", "other-width"), ("no", "nb", "digraphs"), ("he", "iw", "with-marks")],
)
def test_another_tag_for_a_served_language_is_measured_by_its_rules(project, listed, written, retyping):
    ignore = {"*/compound-part": "slow", "*/without-clitic": "slow"}
    run = measure(project, [{"text": "PC år ספר", "lang": written}], lang=listed, ignore=ignore)
    assert (run.exit_code, rows(run)[retyping]["lang"]) == (0, written)


def test_an_ignored_retyping_is_left_out_of_the_gate(project):
    ignore = {"corpus/tr/u*": "known"}
    run = measure(project, ["kız çay"], "--max-loss", "0", ignore=ignore)
    assert run.exit_code == 0
    assert "PASSED" in run.output
    assert "Ignored unaccented in tr: known" in run.output


def test_the_written_cases_fail_in_check_and_an_edited_file_is_kept(project):
    measure(project, ["bir iki " * 40 + "kız " + "dört beş " * 40], "--out", "found.yaml")
    replay = project.check("--cases", "found.yaml")
    assert {(check["query"], check["status"]) for check in replay.checks(check="recall")} == {
        ("kiz", "fail"),
        ("KIZ", "fail"),
    }
    assert all(len(check["document"]) < 100 for check in replay.checks())
    project.write("found.yaml", "trap: mine\n")
    assert project.run("measure", "corpus.jsonl", "--out", "found.yaml").exit_code == 2
    assert project.run("measure", "corpus.jsonl", "--json", "corpus.jsonl").exit_code == 2


def test_a_seed_repeats_a_run(project):
    texts = [f"kız{number} çay{number} ev" for number in range(100)]
    first, again, other = (measure(project, texts, "--sample", 10, "--seed", seed).result for seed in (1, 1, 2))
    assert first == again
    assert first["corpus"] != other["corpus"]


def test_every_report_shows_the_gate_and_a_saved_result_renders_again(project):
    write_corpus(project, ["kız çay"], "tr")
    project.write("conformance.yaml", {"targets": {"<b>|t": {"backend": "sqlite", "languages": ["tr"]}}})
    project.run("measure", "corpus.jsonl", "--max-loss", "10%", "--json", "saved.json")
    formats = [part for name in ("html", "junit", "markdown", "github") for part in (f"--{name}", name)]
    run = project.run("report", "saved.json", *formats)
    html, junit, markdown, github = ((project.folder / name).read_text(encoding="utf-8") for name in formats[1::2])
    for report in (run.output, junit, markdown, github.replace("%25", "%")):
        assert "unaccented in tr loses 50% of 2 words, over the limit of 10%" in report
    failed = [case.get("name") for case in ElementTree.fromstring(junit).iter("testcase") if len(case)]
    assert failed == ["corpus/tr/upper-case", "corpus/tr/unaccented"]
    assert "| unaccented | 50% | exact | 2 | 0 | 100% |\n" in markdown
    assert "- **unaccented loses:** `kiz for kız`" in markdown
    assert 'class="whisker"' in html
    assert "<b>|t" not in html


@pytest.mark.parametrize("command", ["measure", "audit"])
@pytest.mark.parametrize("name", ["set/corpus.jsonl", "set/qrels.tsv", "pages/tea.md"])
def test_a_report_never_replaces_a_file_of_the_corpus(project, command, name):
    project.configure(lang="tr")
    project.write("set/corpus.jsonl", "kept")
    file = project.write(name, "kept")
    run = project.run(command, file.parent, "--lang", "tr", "--markdown", file)
    assert (run.exit_code, "would overwrite" in run.output, file.read_text()) == (2, True, "kept")


def test_pythons_nan_is_named(project):
    run = measure(project, ["çay", {"text": "gül", "lang": "tr", "price": float("nan")}])
    assert (run.exit_code, "corpus.jsonl:2: JSON has no NaN" in run.output) == (2, True)


def test_each_cause_has_the_engines_own_remedy_once(project):
    texts = [{"text": "kız", "lang": "tr"}, {"text": "Straße", "lang": "de"}, {"text": "ılık", "lang": "az"}]
    run = measure(project, texts, "--html", "report.html", languages=["tr", "de", "az"])
    named = {lost["cause"] for row in run.result["corpus"] for lost in row["lost_words"]}
    assert "accent-not-folded" in named
    assert sorted(advice["cause"] for advice in run.result["causes"]) == sorted(named)
    assert "<b>Remedy</b> for accent-not-folded" in (project.folder / "report.html").read_text(encoding="utf-8")
