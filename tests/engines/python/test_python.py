import pytest

from conformance.contract import BackendContract, case, run, statuses
from tests.engines.plain_searches import on_sets_of_words

ANALYZERS = """
    import re

    def neutral(text):
        return re.findall(r"\\w+", text.lower())

    def turkish(text):
        return neutral(text.replace("I", "ı").replace("İ", "i"))

    def whole(text):
        yield text

    def ascii_only(text):
        return re.split("[^a-z]+", text)

    def fussy(text):
        if "ş" in text:
            raise KeyError(text)
        yield from neutral(text)
"""


def both(index, query=None):
    return {"backend": "python", "index_analyzer": f"app:{index}", "query_analyzer": f"app:{query or index}"}


@pytest.fixture(autouse=True)
def analyzers(project):
    project.write("app.py", ANALYZERS)


class TestContract(BackendContract):
    @pytest.fixture
    def keys(self):
        return both("neutral")

    @pytest.fixture
    def lopsided_keys(self):
        return both("neutral", "turkish")

    @pytest.fixture
    def plain_search(self):
        return on_sets_of_words


def test_turkish_lowercasing_on_one_side_fails_parity(project):
    project.configure(**both("turkish", "neutral"))
    outcome = project.check("--select", "turkish-i/*")
    assert outcome.exit_code == 1
    assert "fail" in outcome.statuses(check="parity")


def test_neutral_lowercasing_on_both_sides_passes_parity_and_loses_recall(project):
    project.configure(**both("neutral"))
    outcome = project.check("--select", "turkish-i/*")
    assert set(outcome.statuses(check="parity")) == {"pass"}
    assert outcome.result["targets"][0]["recall_loss"] > 0.2


def test_terms_are_opaque_to_the_engine():
    long = "x" * 20_000
    cases = [case("Café a-b", no_match=["café a-b", "Cafe\u0301 a-b", "Café"]), case(long + "a", no_match=[long + "b"])]
    checks = run(both("whole"), cases)
    assert {check.status for check in checks} == {"pass"}
    assert checks[0].index_terms == {"text": ["Café a-b"]}


def test_empty_terms_find_nothing():
    checks = run(both("ascii_only"), [case("שלום")])
    assert [(check.status, check.cause) for check in checks] == [("pass", None), ("fail", "no-terms")]


def test_raising_on_one_text_is_an_error_for_that_case_alone(project):
    project.configure([{"document": "ışık", "match": ["ışık"]}, {"document": "kır", "match": ["kır"]}], **both("fussy"))
    outcome = project.check()
    assert outcome.exit_code == 2
    assert set(outcome.statuses(case="mine/tr/c0")) == {"error"}
    assert set(outcome.statuses(case="mine/tr/c1")) == {"pass"}
    assert "app:fussy raised KeyError" in outcome.output


def test_two_projects_may_use_one_module_name(tmp_path):
    for name, body in (("a", "text.split()"), ("b", "text.lower().split()")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "app.py").write_text(f"def terms(text): return {body}")
    found = [statuses(run(both("terms"), [case("A", match=["a"])], tmp_path / name), "recall") for name in "aba"]
    assert found == [["fail"], ["pass"], ["fail"]]
    assert not list(tmp_path.rglob("__pycache__"))


def test_a_stemmer_on_one_side_is_a_failure_and_no_wrong_configuration(project):
    project.write("stems.py", "def cut(text): return [word[:5].removesuffix('at') for word in text.lower().split()]")
    checks = run(both("neutral") | {"index_analyzer": "stems:cut"}, [case("kettles")])
    assert [check.status for check in checks] == ["fail", "fail"]
