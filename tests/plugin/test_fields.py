"""`document_fields` and `query_fields`, on both engines that take them."""

import pytest

APP = """
    def both(text):
        if text == "raises":
            raise ValueError("no")
        return {"exact": text, "folded": text.replace("é", "e")}

    def not_folded(text):
        return {"exact": text, "folded": text}

    def other_names(text):
        return {"body": text}

    def no_dict(text):
        return text
    """


@pytest.fixture(params=[{"backend": "sqlite", "tokenize": "ascii"}, {"backend": "tantivy"}], ids=["sqlite", "tantivy"])
def check(request, project):
    def run(cases, query_fields="app:both"):
        project.write("app.py", APP)
        query_side = {"query_fields": query_fields} if query_fields else {}
        project.configure(cases, "fr", **request.param, document_fields="app:both", **query_side)
        return project.check()

    return run


def test_any_field_finds_and_the_scores_add_up(check):
    run = check([{"document": "clé", "match": ["cle"]}, {"document": "pré", "match": ["pré"], "outranks": ["pre"]}])
    assert run.exit_code == 0
    assert run.checks(check="recall", query="cle")[0]["index_terms"] == {"exact": ["clé"], "folded": ["cle"]}


def test_a_field_whose_sides_differ_fails_parity(check):
    run = check([{"document": "clé"}], "app:not_folded")
    assert {c["field"]: c["status"] for c in run.checks(check="parity")} == {"exact": "pass", "folded": "fail"}


def test_code_that_raises_is_an_error_for_its_case_alone(check):
    assert check([{"document": "raises"}, {"document": "fine"}]).statuses(check="self") == ["error", "pass"]


@pytest.mark.parametrize(
    ("name", "message"), [("app:other_names", "the same ones"), ("app:no_dict", "returned str"), ("", "give both")]
)
def test_code_of_the_wrong_shape_is_named(check, name, message):
    run = check([{"document": "clé"}], name)
    assert run.exit_code == 2
    assert message in run.output


def test_two_targets_may_each_have_a_module_of_the_same_name(project):
    targets = {name: {"backend": name, "profile": "recommended", "languages": ["zh"]} for name in ("tantivy", "sqlite")}
    project.write("conformance.yaml", {"targets": targets})
    assert project.check().exit_code == 0
