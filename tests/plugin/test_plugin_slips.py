import sys

import pytest
import yaml

PLUGIN = """
from pathlib import Path
from conformance import *

class Own(Settings, frozen=True, kw_only=True):
    lower: bool = False
    strict: bool = False
    size: int = 0
    label: str = ""
    stop: Path | None = None

class Mender(Fixer):
    rounds = [[Fix("lower", summary="lowercase", causes=["case-not-folded"])]]
    def apply(self, proposal, changes, folder):
        for change in changes:
            proposal.keys[change.lang] |= {"lower": True, "stop": Path("stop.txt")}
            proposal.files["stop.txt"] = "a"

class Tiny(Backend[Own]):
    settings_type, fixer, samples, profiles = Own, Mender, "index", Path(__file__).with_name("profiles")
    def start(self):
        return Engine(version="1", query_terms_from="derived")
    def observe(self, trials):
        def terms(one):
            return (one.text.lower() if self.settings("en").lower else one.text).split()
        for trial in trials:
            stored = [terms(document) for document in trial.documents]
            answers = [
                Answer({"t": asked}, {n: 1.0 for n, own in enumerate(stored) if set(asked) <= set(own)})
                for asked in map(terms, trial.queries)
            ]
            yield Observation([Stored({"t": own}) for own in stored], answers)
    recognises = staticmethod(lambda source, head: head.startswith(b"tiny"))
    draft = staticmethod(lambda sources, folder: Draft([DraftTarget("t", Keys({"backend": "tiny"})) for _ in sources]))
"""
INIT, FIX, MEASURE = ("init", "dump", "--config", "new.yaml"), ("fix", "--out", "out"), ("measure", "--index", "dump")


@pytest.fixture
def install(project, monkeypatch):
    def installed(slip=""):
        project.write("site/tiny_plugin.py", PLUGIN + slip)
        project.write("site/tiny-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tiny\nVersion: 1\n")
        project.write("site/tiny-1.dist-info/entry_points.txt", "[conformance.backends]\ntiny = tiny_plugin:Tiny\n")
        project.write("site/profiles/own/profile.yaml", "lower: true\nsize: 3\nlabel: 'true'")
        project.write("dump", "tiny")
        cases = [{"document": "Kettle", "match": ["kettle"]}]
        project.configure(cases, "en", backend="tiny", strict=True, size=3, label="false")
        monkeypatch.syspath_prepend(project.folder / "site")

    yield installed
    sys.modules.pop("tiny_plugin", None)


@pytest.mark.parametrize(
    ("slip", "arguments", "said"),
    [
        ("import missing_driver", INIT, "No module named 'missing_driver'"),
        ("import missing_driver", ("profile", "tiny"), "No module named 'missing_driver'"),
        ("Tiny.recognises = lambda s, h: h.startswith('x')", INIT, "not str (site/tiny_plugin.py:"),
        ("Tiny.draft = lambda s, f: 1 / 0", INIT, "division by zero (site/tiny_plugin.py:"),
        ("Tiny.draft = lambda s, f: Draft([])", INIT, "found no target"),
        ("Tiny.draft = lambda s, f: None", INIT, "must be Draft, not NoneType"),
        ("Tiny.draft = lambda s, f: Draft([DraftTarget('t', {})])", INIT, "must be Keys, not dict"),
        ("Tiny.draft = lambda s, f: Draft([DraftTarget('t', Keys({'a': {1}}))])", INIT, "`a` must be text"),
        ("Mender.apply = lambda s, p, c, f: p.files.update(a=1)", FIX, "must be str | bytes, not int"),
        ("Mender.apply = lambda s, p, c, f: p.keys['xx']", FIX, "KeyError at site/tiny_plugin.py:"),
        ("Mender.rounds = [['lower']]", FIX, "must be Fix, not str"),
        ("Tiny.sample = lambda *a: [(True, 'Kettle', None)]", MEASURE, "no language tag"),
        ("Tiny.sample = lambda *a: [('Kettle', 'en')]", MEASURE, "not (str, str)"),
    ],
)
def test_a_slip_is_one_error_and_nothing_is_written(project, install, slip, arguments, said):
    install(slip)
    ran = project.run(*arguments)
    assert (ran.exit_code, said in ran.output.replace("\\", "/")) == (2, True), ran.output
    assert not {"new.yaml", "out"} & {path.name for path in project.folder.iterdir()}


def test_a_broken_plugin_is_a_warning_where_it_is_not_needed(project, install):
    install("import missing_driver")
    for ran in (project.run("profile"), project.run("init", "--config", "new.yaml")):
        assert (ran.exit_code, "missing_driver" in ran.output) == (0, True)


def test_a_hooks_message_holds_no_password(project, install):
    install("Tiny.recognises = lambda source, head: int(source)")
    ran = project.run("init", "tiny://me:hunter2@localhost/db", "--config", "new.yaml")
    assert ("invalid literal" in ran.output, "hunter2" in ran.output) == (True, False)


REFUSING = """
class DeniedError(UnreachableError):
    def __init__(self, url):
        super().__init__(f"cannot open {url}")
def start(self):
    raise DeniedError(self.settings("en").label)
Tiny.start = start
"""


def test_an_error_class_with_other_arguments_keeps_its_kind_and_shows_no_password(project, install):
    install(REFUSING)
    cases = [{"document": "Kettle", "match": ["kettle"]}]
    project.configure(cases, "en", backend="tiny", label="tiny://me:hunter2@localhost/db")
    ran = project.run("check")
    assert (ran.exit_code, "cannot open tiny://" in ran.output) == (2, True), ran.output
    assert ("hunter2" in ran.output, "Traceback" in ran.output) == (False, False)
    assert project.run("check", "--skip-unreachable").exit_code == 0


@pytest.mark.parametrize(
    ("arguments", "keys"),
    [
        (FIX, {"lower": True, "strict": True, "size": 3, "label": "false", "stop": "stop.txt"}),
        (("profile", "tiny", "own", "--out", "out"), {"lower": True, "size": 3, "label": "true"}),
    ],
)
def test_written_keys_keep_their_types(project, install, arguments, keys):
    install()
    ran = project.run(*arguments)
    assert ran.exit_code == 0, ran.output
    (target,) = yaml.safe_load((project.folder / "out/conformance.yaml").read_bytes())["targets"].values()
    assert {key: target[key] for key in keys} == keys


def test_init_prints_names_as_it_writes_them(project, install):
    install()
    project.write("other", "tiny")
    assert "Targets: t, t_." in project.run(*INIT, "other").output
    assert list(yaml.safe_load((project.folder / "new.yaml").read_bytes())["targets"]) == ["t", "t_"]
