"""The backend that docs/writing-a-backend.md shows, as its author would name, package and get it wrong."""

import os
import re
import subprocess
import sys

import pytest

from conformance.contract import BackendContract
from tests.project import ROOT

PAGE = (ROOT / "docs/writing-a-backend.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r'title="(\w+\.py)"\n(.*?)```', PAGE, re.DOTALL))
CASES = [{"document": "kettles", "match": ["kettle"]}]


@pytest.fixture
def installed(project):
    """The files that installing a distribution with the page's entry point leaves, outside the user's folder."""
    site = project.folder / "site-packages"
    entry_point = re.search(r'conformance\.backends"\]\n(.*)', PAGE)[1].replace('"', "")
    project.write(site / "notes_backend.py", FILES["notes_backend.py"])
    project.write(site / "notes-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: notes\nVersion: 1\n")
    project.write(site / "notes-1.dist-info/entry_points.txt", f"[conformance.backends]\n{entry_point} [extra]\n")
    return site


def test_an_entry_point_names_the_backend(project, installed, monkeypatch):
    monkeypatch.syspath_prepend(installed)
    monkeypatch.delitem(sys.modules, "notes_backend", raising=False)
    for keys, exit_code, said in [
        ({"stem": True}, 0, "notes"),
        ({}, 1, "FAIL recall"),
        ({"stemm": True}, 2, "did you mean `stem`"),
        ({"backend": "ntoes"}, 2, "did you mean `notes`"),
    ]:
        project.configure(CASES, lang="en", **{"backend": "notes"} | keys)
        ran = project.check()
        assert (ran.exit_code, said in ran.output) == (exit_code, True), ran.output


def test_the_contract_catches_a_backend_whose_query_terms_are_the_documents(project, installed):
    source = FILES["notes_backend.py"].replace("Answer(terms(alone, 0)", "Answer(terms(index, 0)")
    project.write(installed / "notes_backend.py", source)
    project.write("test_notes.py", FILES["test_notes_backend.py"].replace("notes_backend:NotesBackend", "notes"))
    command = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload", "-k", "own", "test_notes.py"]
    ran = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(installed)}, capture_output=True, text=True)
    assert "FAILED test_notes.py::TestNotes::test_each_side_shows_its_own_terms" in ran.stdout
    assert "1 failed, 2 passed" in ran.stdout


@pytest.mark.parametrize("is_for_one_language", [False, True])
def test_the_contract_catches_one_tokenizer_called_twice_and_said_to_be_observed(project, is_for_one_language):
    project.write("notes_backend.py", FILES["notes_backend.py"].replace('"derived"', '"observed"'))
    sys.modules.pop("notes_backend", None)
    prepared = {"prepare_query": "conformance.contract:dotless_lowercase"}
    keys = {"backend": "notes_backend:NotesBackend"}
    keys |= {"languages": {"en": prepared}} if is_for_one_language else prepared
    with pytest.raises(AssertionError, match="nothing proves that the query's terms are `observed`"):
        BackendContract().test_a_lopsided_setup_is_caught(keys, project.folder)


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("(Backend[NotesSettings])", "", "is not a subclass of conformance.Backend"),
        ("def observe", "def search", "does not define observe"),
        ("    def start", "    def __init__(self, target): pass\n    def start", "must call super().__init__(target)"),
        ("return Engine", "Engine", "`start` must return Engine, not NoneType"),
        ("sqlite3.sqlite_version", "3", "a wrong Engine: Expected `str`, got `int` - at `$.version`"),
        ("yield Observation", "Observation", "`observe` must return an Observation for each trial, not NoneType"),
        ("yield Observation", "return Observation", "an Observation for each trial, not Observation"),
        ("for trial in trials:", "for trial in trials[:1]:", "did not answer for every document and query"),
        ("Stored(terms(index, row))", "terms(index, row)", "must be Stored or Refusal, not dict"),
        ("Stored(terms(index, row))", "Stored(['a'])", "a wrong Stored: Expected `object | null`, got `array`"),
        ("Stored(terms(index, row))", "Stored({'text': 'word'})", "Expected `array`, got `str`"),
        ("SELECT rowid,", "SELECT CAST(rowid AS text),", "a wrong Answer: Expected `int`, got `str`"),
        ("SELECT rowid,", "SELECT rowid + 2,", "must map positions in the trial's own documents"),
        ('Refusal("unsupported"', 'Refusal("skipped"', "Invalid enum value 'skipped'"),
        ("sqlite3.sqlite_version", "__import__('sys').exit(0)", "SystemExit: 0 (notes_backend.py:15)"),
        ("sqlite3.sqlite_version", "int(__import__('os').environ['NOTES_KEY'])", "base 10: '${NOTES_KEY}'"),
        ("sqlite3.sqlite_version", "1 / 0", "ZeroDivisionError: division by zero (notes_backend.py:15)"),
    ],
)
def test_an_authors_slip_is_named(project, monkeypatch, right, wrong, said):
    monkeypatch.setenv("NOTES_KEY", "not-for-reports")
    project.write("notes_backend.py", FILES["notes_backend.py"].replace(right, wrong))
    sys.modules.pop("notes_backend", None)
    project.configure(CASES, lang="en", backend="notes_backend:NotesBackend")
    ran = project.check()
    assert ran.exit_code == 2
    assert said in " ".join(ran.output.split())


@pytest.mark.parametrize(
    "keys",
    [{"backend": "notes_backend:NotesBackend"}, {"backend": "command", "command": [sys.executable, "adapter.py"]}],
)
def test_placeholders_from_an_engine_that_shows_no_terms_pass_no_parity(project, keys):
    adapter = re.search(r'title="adapter.py"\n(.*?)```', (ROOT / "docs/command.md").read_text("utf-8"), re.DOTALL)[1]
    project.write("adapter.py", adapter.replace('"observed"', '"none"'))
    project.write("notes_backend.py", FILES["notes_backend.py"].replace('"derived"', '"none"'))
    sys.modules.pop("notes_backend", None)
    project.configure(CASES, lang="en", **keys)
    assert {check["status"] for check in project.check().result["checks"] if check["check"] == "parity"} == {
        "unsupported"
    }
