import cProfile
import json
import pstats

import pytest
import yaml
from hypothesis import given, settings, strategies

from conformance.config.case_files import EDITION, load_cases
from conformance.config.yaml_file import yaml_line
from conformance.model.errors import ConformanceError

HEAD = "trap: mine\nlang: zh-Hans\ncases:\n"
CLEAN = HEAD + "  - id: one\n    document: 北京\n    match: [京]\n"


def load(folder, content):
    (folder / "c.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return load_cases(["c.yaml"], folder)


def meaning(cases):
    return [(case.id, case.lang, case.document, case.match, case.no_match, case.mode) for case in cases]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "  \n\n"),
        CLEAN + "    lang: null\n    mode: ~\n",
        "---\n" + CLEAN + "---\n",
        CLEAN.replace("zh-Hans", "ZH_hans"),
        CLEAN.replace("[京]", "京"),
        CLEAN.replace("[京]", '[京, "", 京, " "]'),
        CLEAN.replace("[京]", "\n      -\n      - 京") + "    no_match:\n    why:\n    mode: All\n  -\n  - {}\n",
        HEAD + "  - <<: {document: 北京, match: [x]}\n    id: one\n    match: [京]\n",
        json.dumps(yaml.safe_load(CLEAN), indent="\t"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, saved):
    assert meaning(load(tmp_path, saved)) == [("mine/zh-Hans/one", "zh-Hans", "北京", ("京",), (), "all")]


def test_scalars_stay_text(tmp_path):
    (case,) = load(tmp_path, "trap: 1\nlang: no\ncases:\n- {id: 007, document: null, match: ['12:30', 1.10, on, 5, =]}")
    assert (case.id, case.document, case.match) == ("1/no/007", "null", ("12:30", "1.10", "on", "5", "="))
    assert {type(text) for text in case.texts} == {str}


def test_a_json_writers_surrogate_pair_is_one_character(tmp_path):
    saved = json.dumps({"trap": "t", "lang": "ja", "cases": [{"id": "a", "document": "𠮷\\ud842\\udfb7"}]})
    assert load(tmp_path, saved)[0].document == "𠮷\\ud842\\udfb7"


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
TOWER = "a0: &a0 x\n" + "".join(f"a{n}: &a{n} {'[' * 40}*a{n - 1}{']' * 40}\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (CLEAN + "    no_mach: [x]\n", 7, "unknown key `no_mach`; did you mean `no_match`?"),
        (CLEAN + "    match: [x]\n", 7, "the key `match` is repeated; it first stands on line 6"),
        (CLEAN + "  - {id: one, document: x}\n", 7, "the id mine/zh-Hans/one is repeated"),
        (CLEAN + '    why: "\\ud800"\n', 7, "lone surrogate"),
        (CLEAN + "\tmode: all\n", 7, "indented with a tab"),
        (CLEAN + "    no_match: null\n", 7, "write [] or [null]"),
        (CLEAN + "    mode: frase\n", 7, "did you mean `phrase`?"),
        (CLEAN + "    why: {query}\n", 7, "in quotes"),
        (CLEAN + "    why: a: b\n", 7, "in quotes"),
        (CLEAN + '    why: "open\n    level: must\n', 7, "quoted scalar"),
        (CLEAN + "    why: !important\n", 7, "tags are not read"),
        (CLEAN + '    why: "a\x85b"\n', 7, "U+0085"),
        (CLEAN + "    lang: Chinese\n", 7, "not a language tag"),
        (CLEAN + "    no_match: [京]\n", 7, "in both `match` and `no_match`"),
        (CLEAN + "  - id: two\n", 7, "`document` is missing"),
        (CLEAN + "  - {id: two, document: a, outranks: b}\n", 7, "needs a query in `match`"),
        (CLEAN + "---\n" + CLEAN, 8, "a second YAML document"),
        (CLEAN.encode("gb18030"), 5, "not UTF-8"),
        (CLEAN.encode("utf-16"), 1, "not UTF-8"),
        (CLEAN.replace("北京", "x" * 100_001), 5, "limit of 100,000 characters"),
        ("cases: " + "[" * 200_000, 1, "limit of 64 levels"),
        (BOMB, 18, "aliases expand past the limit"),
        (TOWER, 3, "limit of 64 levels"),
        ("# nothing\n", 1, "the file is empty"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_bad_input_names_the_file_the_line_and_the_cause(tmp_path, content, line, cause):
    with pytest.raises(ConformanceError) as raised:
        load(tmp_path, content)
    assert raised.value.location == (tmp_path / "c.yaml", line)
    assert cause in raised.value.message


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "c.yaml").open("wb") as file:
        file.truncate(65 * 2**20)
    with pytest.raises(ConformanceError, match="limit of 64 MB"):
        load_cases(["c.yaml"], tmp_path)


def test_a_pinned_edition_leaves_out_later_cases(tmp_path, monkeypatch):
    (tmp_path / "c.yaml").write_text(CLEAN + "  - {id: two, document: x, since: 2}\n", encoding="utf-8")
    monkeypatch.setattr("conformance.config.case_files.packaged", lambda name: tmp_path)
    monkeypatch.setattr("conformance.config.case_files.EDITION", 2)
    assert [len(load_cases([source], tmp_path)) for source in ("builtin@1", "builtin@2", "builtin")] == [1, 2, 2]
    with pytest.raises(ConformanceError, match="no corpus edition builtin@3"):
        load_cases(["builtin@3"], tmp_path)


def test_an_edition_retires_a_case_or_changes_its_level_and_the_earlier_one_keeps_both(tmp_path, monkeypatch):
    cases = """\
  - {id: demoted, document: x, level: should, level_in: {1: must}}
  - {id: promoted, document: x, level_in: {1: should}}
  - {id: retired, document: x, until: 1}
"""
    (tmp_path / "c.yaml").write_text(HEAD + cases, encoding="utf-8")
    monkeypatch.setattr("conformance.config.case_files.packaged", lambda name: tmp_path)

    def levels(source):
        return {case.id.rpartition("/")[2]: case.level for case in load_cases([source], tmp_path)}

    assert levels("builtin@1") == {"demoted": "must", "promoted": "should", "retired": "must"}
    assert levels("builtin@2") == levels("builtin") == {"demoted": "should", "promoted": "must"}


@pytest.mark.parametrize(("source", "lines"), [("builtin@1", 1), (f"builtin@{EDITION}", 0), ("builtin", 0)])
def test_one_line_tells_of_a_newer_edition(project, source, lines):
    project.write("conformance.yaml", {"cases": [source], "targets": {"t": {"backend": "sqlite", "languages": ["sk"]}}})
    project.run("check", "--update-baseline")
    run = project.run("check")
    assert (run.exit_code, run.output.count(f"builtin@{EDITION} has more cases")) == (0, lines)


@pytest.mark.parametrize(
    ("typed", "queries"),
    [
        ("Haus", ("Ha", "Hau", "Haus")),
        ("rotes Dach", ("rotes Da", "rotes Dac", "rotes Dach")),
        ("e\u0301te\u0301s", ("e\u0301t", "e\u0301te\u0301", "e\u0301te\u0301s")),
        ("किताब", ("किता", "किताब")),
        ("x", ("x",)),
    ],
)
def test_prefixes_grow_from_two_letters_of_the_last_word_and_keep_their_marks(tmp_path, typed, queries):
    (case,) = load(tmp_path, HEAD + f"  - {{id: a, document: x, prefixes: {typed}}}\n")
    assert (case.mode, case.match) == ("prefix", queries)


@pytest.mark.parametrize(("length", "repeats"), [("", 80), (", filler_length: 11", 3), (", filler_length: 10", 2)])
def test_a_filler_is_repeated_whole_in_front_of_the_document(tmp_path, length, repeats):
    (case,) = load(tmp_path, HEAD + f"  - {{id: a, document: end, filler: Tea.{length}}}\n")
    assert case.document == "Tea. " * repeats + "end"


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("prefixes: Haus, mode: phrase", "asked in the mode `prefix`"),
        (f"prefixes: {'a' * 1_001}", "over the limit of 1,000 letters"),
        ("filler_length: 500", "needs a `filler`"),
        ("filler: Tea., filler_length: 100001", "filler_length"),
    ],
    ids=["mode", "many-prefixes", "no-filler", "long-filler"],
)
def test_senseless_prefixes_or_filler_are_refused_at_their_line(tmp_path, keys, message):
    with pytest.raises(ConformanceError, match=message) as refusal:
        load(tmp_path, HEAD + f"  - {{id: a, document: x, {keys}}}\n")
    assert refusal.value.location.line == 4


@settings(derandomize=True, database=None, deadline=None)
@given(strategies.text() | strategies.sampled_from(["no", "null", "007", "a: b", "e\u0301", "a/b"]))
def test_written_text_reads_back_unchanged(text):
    assert yaml.safe_load(f"{{key: {yaml_line(text)}}}") == {"key": text}


def test_a_written_line_hides_nothing_and_never_wraps():
    twice = ["ışık"]
    assert yaml_line({"b": twice, "a": twice, "no": "e\u0301\u200b\n", "n": 1}) == (
        r'{b: ["ışık"], a: ["ışık"], "no": "e\u0301\u200B\n", n: 1}'
    )
    assert "\n" not in yaml_line({"long " * 99: "text " * 99})


def test_the_work_of_loading_one_line_cases_grows_with_their_number(project):
    def calls(count):
        lines = "".join(f"  - {{id: c{n}, document: Haus, match: [haus]}}\n" for n in range(count))
        project.write("cases.yaml", f"trap: mine\nlang: de\ncases:\n{lines}")
        with cProfile.Profile() as profile:
            load_cases(["cases.yaml"], project.folder)
        return pstats.Stats(profile).total_calls

    assert calls(500) < 11 * calls(50)
