"""The `command` backend, on the adapter that docs/command.md shows, with faults planted in it."""

import json
import os
import re
import signal
import subprocess
import sys
import time
from textwrap import dedent, indent

import pytest
from jsonschema import Draft202012Validator

from conformance.config.targets import Target
from conformance.contract import BackendContract, case, run, statuses
from conformance.model.errors import ConformanceError
from conformance.model.trials import Document, Query, Trial
from conformance.process import adapter_process
from conformance.run.session import Session
from scripts.schemas import schemas
from tests.interruption import heed_ctrl_c
from tests.project import ROOT

PAGE = (ROOT / "docs/command.md").read_text(encoding="utf-8")
ADAPTER = re.search(r'title="adapter.py"\n(.*?)```', PAGE, re.DOTALL)[1]
KEYS = {"backend": "command", "command": [sys.executable, "-S", "adapter.py"]}
CASES = [{"document": "kedi", "match": ["kedi"]}]
STUBBORN_CHILD = """
    child = subprocess.Popen(["sh", "-c", "trap '' TERM; exec sleep 600"])
    open("pids.tmp", "w").write(f"{os.getpid()} {child.pid}")
    os.rename("pids.tmp", "pids")
"""


@pytest.fixture(autouse=True)
def short_grace(monkeypatch):
    monkeypatch.setattr(adapter_process, "_GRACE_SECONDS", 0.5)


def write_adapter(project, fault="pass", when='"trials" in request'):
    """`fault` runs just before a reply is printed."""
    planted = f"    if {when}:\n{indent(dedent(fault).strip(), ' ' * 8)}\n    print("
    project.write("adapter.py", "import os, signal, subprocess, time\n" + ADAPTER.replace("    print(", planted))


def check(project, fault="pass", when='"trials" in request', **keys):
    write_adapter(project, fault, when)
    project.configure(CASES, **KEYS | keys)
    ran = project.check()
    return ran._replace(output=" ".join(ran.output.split()))


@pytest.mark.parametrize("inputs", [["title"], {"all": [{"name": "title", "likeness": "plain"}]}])
def test_an_adapter_with_inputs_gets_whole_documents(project, inputs):
    adapter = ADAPTER.replace('d["text"]', 'd["fields"].get("title", "")')
    project.write("adapter.py", adapter.replace('"bm25": False', f'"inputs": {inputs}, "other_fields": ["note"]'))
    documents = tuple(Document.of({name: "kedi"}, "tr") for name in ("title", "note", "titel"))
    trial = Trial(documents, (Query("kedi", "tr"),))
    with Session(Target.of("t", KEYS | {"languages": "all"}, project.folder)).running() as session:
        seen = session.observe([trial])[trial]
    assert list(seen.queries[0].scores) == [0]
    assert seen.documents[2].reason.startswith("the target has no field `titel`")


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def require_all_gone(project):
    pids = ",".join((project.folder / "pids").read_text().split())
    states = ["ps", "-o", "stat=", "-p", pids]
    eventually(lambda: all(state.startswith(b"Z") for state in subprocess.run(states, stdout=-1).stdout.split()))


class TestTheDocumentedAdapter(BackendContract):
    modes = ()

    @pytest.fixture
    def keys(self, project):
        write_adapter(project)
        return KEYS

    @pytest.fixture
    def lopsided_keys(self, keys):
        return keys

    @pytest.fixture
    def plain_search(self):
        return lambda text, query, _: set(query.lower().split()) <= set(text.replace("I", "ı").lower().split())


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("sys.exit(3)", "exited with code 3 before it replied"),
        ("os.kill(os.getpid(), signal.SIGKILL)", "was killed by signal 9"),
        ("os.close(1); time.sleep(600)", "closed its standard output"),
        ("print('Loading dictionary...')", "wrote `Loading dictionary...`, which is not one JSON object"),
        ("print(json.dumps(reply, indent=2))", "wrote `{`, which is not one JSON object on one line"),
        ("print('{\"id\": 1, \"obs', end=''); sys.exit()", "which is not one JSON object"),
        ("print('{\"id\":' + '[' * 100_000)", "breaks the protocol"),
        ('os.write(1, b\'{"id": 1, "observations": [{"documents": [{"reason": "\\xe9"}]}]}\\n\')', "is not UTF-8"),
        ("reply['observations'].pop()", "answered 2 of the 3 trials"),
        ("reply['observations'][0]['documents'].pop()", "answered 1 of the 2 documents"),
        ("reply['observations'][0]['queries'] *= 2", "answered 6 of the 3 queries"),
        ("reply['id'] += 1", "answered batch 1 with the id 2"),
        ("reply['observations'][0]['queries'][0]['scores'] = {2: 1}", "scored document 2 in a trial of 2"),
        ("reply['observations'][0]['queries'][0] = {'terms': {}}", "A query needs `scores`"),
        ("reply['observations'][0]['documents'][0] = {'term': {}}", "unknown field `term`"),
        ("reply = {'error': 'the disk is full', 'unreachable': True}", "the disk is full"),
    ],
)
def test_a_fault_is_one_error_with_the_end_of_stderr(project, fault, said):
    ran = check(project, f"print('last words', file=sys.stderr, flush=True)\n{fault}")
    assert (ran.exit_code, ran.checks()) == (2, [])
    assert said in ran.result["targets"][0]["error"]
    assert "last words" in ran.output


def test_a_hang_costs_one_timeout_and_leaves_no_process(project):
    write_adapter(project, dedent(STUBBORN_CHILD) + "signal.signal(signal.SIGTERM, signal.SIG_IGN); time.sleep(600)")
    session = Session(Target.of("t", {"languages": "all", **KEYS}))
    trials = [Trial((Document(f"word{number}", "en"),), ()) for number in range(2_000)]
    with session.running():
        session.backend._timeout = 1  # Only now, so that a busy machine cannot fail the handshake.
        for _ in range(2):
            with pytest.raises(ConformanceError, match="gave no reply within 1 s"):
                session.observe(trials)
            require_all_gone(project)


def test_the_timeout_holds_while_the_request_cannot_be_written(project):
    project.write("adapter.py", "import time; time.sleep(600)")
    with pytest.raises(ConformanceError, match=r"no reply within 0\.2 s"):
        run(KEYS | {"timeout": 0.2, "options": {"large": "x" * 1_000_000}}, [case("a")])


@pytest.mark.parametrize(("ending", "exit_code"), [("", 0), ("sys.exit(1)", 2)])
def test_its_children_end_with_it(project, ending, exit_code):
    ran = check(project, dedent(STUBBORN_CHILD) + ending, when='"protocol" in request')
    assert ran.exit_code == exit_code
    assert ("exited with code 1" in ran.output) == bool(ending)
    require_all_gone(project)


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_signal_ends_the_whole_group(project, number):
    write_adapter(project, dedent(STUBBORN_CHILD) + "time.sleep(600)")
    project.configure(CASES, **KEYS)
    with subprocess.Popen([sys.executable, "-m", "conformance", "check"], preexec_fn=heed_ctrl_c) as process:
        eventually((project.folder / "pids").exists)
        process.send_signal(number)
    assert process.returncode == 128 + number
    require_all_gone(project)


def test_the_end_of_its_input_lets_it_clean_up(project):
    project.write("adapter.py", ADAPTER + "open('cleaned', 'w').close()\n")
    run(KEYS, [case("a")])
    assert (project.folder / "cleaned").exists()


def test_a_chatty_stderr_blocks_nothing_and_only_its_end_is_kept(project):
    chatter = "sys.stderr.write('start' + 'x' * 5_000_000 + 'end')"
    assert check(project, chatter).exit_code == 0
    run = check(project, f"{chatter}; sys.exit(1)")
    [printed] = [word for word in run.output.split() if word.endswith("xend")]
    assert len(printed) < 1_200
    assert "xend" not in str(run.result)


def test_a_byte_order_mark_and_windows_line_ends_are_read(project):
    windows = r"sys.stdout.reconfigure(encoding='utf-8-sig', newline='\r\n')"
    assert check(project, windows, when='"protocol" in request').exit_code == 0


def test_an_endless_line_is_refused(project, monkeypatch):
    monkeypatch.setattr(adapter_process, "MAX_LINE_MEGABYTES", 1)
    assert "longer than the limit of 1 MB" in check(project, "while True: print('x' * 9999, end='')").output


@pytest.mark.parametrize(
    "fault",
    [
        "sys.exit(repr([sys.argv, *(os.environ[name] for name in ('ENGINE_TOKEN', 'ENGINE_URL', 'OWN_KEY'))]))",
        "sys.exit(os.environ['ENGINE_TOKEN'] + 'x' * 992)",
        "print('x' * 112 + os.environ['ENGINE_TOKEN'])",
    ],
)
def test_no_secret_is_shown_whole_or_cut(project, monkeypatch, fault):
    monkeypatch.setenv("ENGINE_TOKEN", "hush-inherited-hush")
    monkeypatch.setenv("ENGINE_URL", "http://me:hush-url@localhost")
    monkeypatch.setenv("GIVEN", "hush-argument")
    ran = check(project, fault, command=[*KEYS["command"], "${GIVEN}"], env={"OWN_KEY": "hush-literal"})
    assert ran.exit_code == 2
    assert "hush" not in ran.output + json.dumps(ran.result)


def test_the_handshake_settles_the_version_and_may_report_an_unreachable_engine(project):
    assert "speaks protocol 2" in check(project, "reply = {'protocol': 2, 'other': 1}", when="True").output
    assert check(project, "reply = {'error': 'no server', 'unreachable': True}", when="True").exit_code == 2
    assert project.check("--skip-unreachable").exit_code == 0


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("no-such-adapter", "cannot run `no-such-adapter`: No such file"),
        ("./adapter.py", "cannot run `./adapter.py`: Permission denied"),
        ("a | b", "no shell runs the command"),
        ("a 'b", "No closing quotation"),
        ([], "expected a program and its arguments"),
        ([["a"]], "expected a program and its arguments"),
    ],
)
def test_a_command_that_cannot_run_is_named(project, command, said):
    ran = check(project, command=command)
    assert ran.exit_code == 2
    assert said in ran.output


def test_text_is_split_without_a_shell_and_runs_in_the_configurations_folder(project, monkeypatch):
    write_adapter(project, "reply['notes'] = sys.argv[1:]", when='"protocol" in request')
    project.configure(CASES, **KEYS | {"command": f"'{sys.executable}' adapter.py 'two words' $HOME *.py"})
    monkeypatch.chdir(os.sep)
    ran = project.check("--config", project.folder / "conformance.yaml")
    assert ran.result["targets"][0]["notes"] == ["two words", "$HOME", "*.py"]


def test_one_process_gets_every_batch_with_each_languages_options_as_the_schema_says(project):
    write_adapter(project, "print(json.dumps([request, reply]), file=open('log', 'a'))", when="True")
    cases = [case(f"word{number}", f"n{number}", locale="tr", match=["word"]) for number in range(300)]
    run(KEYS | {"languages": {"en": None, "tr": {"options": {"stem": True}}}}, cases)
    start, *batches = [json.loads(line) for line in (project.folder / "log").read_text().splitlines()]
    assert start[0] == {"protocol": 1, "languages": {"en": {}, "tr": {"stem": True}}}
    assert [request["id"] for request, _ in batches] == [1, 2, 3, 4, 5]
    trial = batches[-1][0]["trials"][0]
    assert (trial["documents"][0]["options"], trial["queries"][0]["options"]) == ({}, {"stem": True})
    validator = Draft202012Validator(json.loads(schemas()["command.schema.json"]))
    for message in (*start, *batches[0]):
        validator.validate(message)
    assert not validator.is_valid({"id": 1, "observations": [{"documents": [], "queries": [{}]}]})


def test_a_routing_case_between_two_processes_is_unsupported(project):
    write_adapter(project)
    keys = KEYS | {"languages": {"en": None, "tr": {"env": {"ANALYZER": "turkish"}}}}
    checks = run(keys, [case("a", lang=lang, locale="tr", match=["a"]) for lang in ("en", "tr")])
    assert statuses(checks, "recall") == ["unsupported", "pass"]


def test_an_adapter_that_ignores_the_mode_gets_no_verdict_on_a_phrase(project):
    project.write(
        "adapter.py", ADAPTER.replace("        if query[", "        query['mode'] = 'all'\n        if query[")
    )
    assert statuses(run(KEYS, [case("a b", mode="phrase", match=["a b"])]), "recall") == ["unsupported"]


def test_lone_surrogates_stay_distinct_terms(project):
    terms = r"['\ud842', '\udfb7', '\U00020bb7', '\\ud842x']"
    write_adapter(project, f"reply['observations'][0]['documents'][0]['terms']['text'] = {terms}")
    session = Session(Target.of("t", {"languages": "all", **KEYS}))
    with session.running():
        (seen,) = session.observe([Trial((Document("a", "en"),), (Query("a", "en"),))]).values()
    assert seen.documents[0].terms == {"text": [r"\ud842", r"\udfb7", "\U00020bb7", r"\ud842x"]}
