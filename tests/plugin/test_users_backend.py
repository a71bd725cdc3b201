"""The backend that docs/writing-a-backend.md shows, as its author would name, package and get it wrong."""

import os
import re
import subprocess
import sys

import pytest

import conformance
from conformance.contract import BackendContract
from tests.project import ROOT

PAGE = (ROOT / "docs/writing-a-backend.md").read_text(encoding="utf-8")
NAMED_BLOCK = re.compile(r'title="([\w/.]+)"\n(.*?)```', re.DOTALL)
FILES = dict(NAMED_BLOCK.findall(PAGE))
# The same backend, written on `observe`.
ON_TRIALS = dict(NAMED_BLOCK.findall((ROOT / "tests/released/0.2.0/plugin-examples.md").read_text(encoding="utf-8")))
CASES = [{"document": "kettles", "match": ["kettle"]}]


@pytest.fixture
def installed(project):
    """The files that installing a distribution with the page's entry point leaves, outside the user's folder."""
    site = project.folder / "site-packages"
    entry_point = re.search(r'conformance\.backends"\]\n(.*)', PAGE)[1].replace('"', "")
    for name in (name for name in FILES if name.startswith("notes_")):
        project.write(site / name, FILES[name])
    project.write(site / "notes-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: notes\nVersion: 1\n")
    project.write(site / "notes-1.dist-info/entry_points.txt", f"[conformance.backends]\n{entry_point} [extra]\n")
    return site


@pytest.fixture
def plugin(installed, monkeypatch):
    monkeypatch.syspath_prepend(installed)
    for module in ("notes_backend", "notes_plugin"):
        sys.modules.pop(module, None)
    return installed


def test_the_plugin_works_with_init_and_measure(project, plugin):
    project.write("shop.txt", "#notes\nen Copper kettles whistle\ntr Işık ve gölge\n")
    assert project.run("init", "shop.txt").exit_code == 0
    checked = project.check("--select", "turkish-i/*")
    assert (checked.exit_code, {check["target"] for check in checked.checks(lang="tr")}) == (1, {"notes"})
    assert "all of the index shop.txt" in project.run("measure", "--index", "shop.txt").output
    assert "a notes file" in project.run("init", "conformance.yaml", "--config", "other.yaml").output


def test_the_plugin_has_profiles(project, plugin):
    assert "notes: recommended" in project.run("profile").output
    project.configure(CASES, lang="en", backend="notes", profile="recommended")
    assert project.check().exit_code == 0
    assert project.run("profile", "notes", "recommended", "--lang", "en", "--out", "out").exit_code == 0
    assert project.check("--config", "out/conformance.yaml", "--cases", "cases.yaml").exit_code == 0


@pytest.mark.parametrize("backend", ["notes", "notes_plugin:NotesPlugin"])
def test_the_plugin_has_fixes(project, installed, backend):
    """Each command is a new process, in which no module is left over from the last."""
    if ":" in backend:
        for name in ("notes_backend.py", "notes_plugin.py"):
            project.write(name, FILES[name])
    project.configure(CASES, lang="en", backend=backend)
    env = os.environ | ({} if ":" in backend else {"PYTHONPATH": os.pathsep.join([str(installed), str(ROOT)])})
    for arguments, said in [
        ("fix --out out", "porter (en): stem English"),
        ("check --config out/conformance.yaml", ""),
    ]:
        command = [sys.executable, "-P", "-m", "conformance", *arguments.split()]
        ran = subprocess.run(command, env=env, capture_output=True, text=True)
        assert (ran.returncode, said in ran.stdout) == (0, True), ran.stdout + ran.stderr


@pytest.mark.parametrize(
    ("right", "wrong"), [("import Random", "import Nothing"), ('head.startswith(b"#notes")', "1 / 0")]
)
def test_a_broken_plugin_leaves_the_other_engines_alone(project, plugin, right, wrong):
    project.write(plugin / "notes_plugin.py", FILES["notes_plugin.py"].replace(right, wrong))
    project.write("settings.json", '{"stopWords": []}')
    assert project.run("init", "settings.json").exit_code == project.run("profile").exit_code == 0


def test_a_built_in_name_cannot_be_replaced(project, plugin):
    project.write(
        plugin / "notes-1.dist-info/entry_points.txt", "[conformance.backends]\nsqlite = notes_plugin:NotesPlugin"
    )
    project.configure(CASES, lang="en", tokenize="porter")
    assert project.check().exit_code == 0


def test_every_public_name_can_be_imported():
    assert all(getattr(conformance, name) for name in conformance.__all__)


def test_an_entry_point_names_the_backend(project, plugin):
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
    source = ON_TRIALS["notes_backend.py"].replace("Answer(terms(alone, 0)", "Answer(terms(index, 0)")
    project.write(installed / "notes_backend.py", source)
    project.write("test_notes.py", FILES["test_notes_backend.py"].replace("notes_backend:NotesBackend", "notes"))
    command = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload", "-k", "own", "test_notes.py"]
    ran = subprocess.run(
        command,
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(installed), str(ROOT)])},
        capture_output=True,
        text=True,
    )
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
        ("sqlite3.sqlite_version", "__import__('sys').exit(0)", "SystemExit at notes_backend.py:15: 0"),
        ("sqlite3.sqlite_version", "int(__import__('os').environ['NOTES_KEY'])", "base 10: '${NOTES_KEY}'"),
        ("sqlite3.sqlite_version", "1 / 0", "ZeroDivisionError at notes_backend.py:15: division by zero"),
    ],
)
def test_an_authors_slip_is_named(project, monkeypatch, right, wrong, said):
    monkeypatch.setenv("NOTES_KEY", "not-for-reports")
    require_named(project, ON_TRIALS["notes_backend.py"].replace(right, wrong), said)


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("def new_index", "def index", "does not define new_index"),
        ("def search", "def find", "abstract method"),
        ("return [self.hits", "[self.hits", "what `search` returns must be Iterable, not NoneType"),
        ("return Hits(len(scores), scores)", "return scores", "`search` must give Hits or Refusal, not dict"),
        ("SELECT rowid,", "SELECT CAST(rowid AS text),", "`scores` has the key '0', which is no document's number"),
        ("SELECT rowid,", "SELECT rowid + 9,", "`scores` has the key 9"),
        ('{"text": [term for (term,) in rows]}', "list(rows)", "`stored_terms` must give dict or NoneType, not list"),
        ("[term for (term,) in rows]", "[]", "no field has terms on both sides"),
        ("list(apart.stored_terms(records))", "[{'body': [q.text]} for q in queries]", "name the fields alike"),
        (
            "    def new_index",
            "    def fields(self, lang): return 'text'\n    def new_index",
            "`fields` returns must be",
        ),
        ("[term for (term,) in rows]", "'word'", "Expected `array`, got `str`"),
        (
            "    def stored_terms",
            "        return [1]\n    def stored_terms",
            "what `add` returns must be dict, not list",
        ),
    ],
)
def test_a_slip_in_an_index_is_named(project, right, wrong, said):
    require_named(project, FILES["notes_backend.py"].replace(right, wrong), said)


def require_named(project, source, said):
    project.write("notes_backend.py", source)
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
