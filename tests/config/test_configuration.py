import pytest

from conformance.config.environment import Environment
from conformance.config.settings import Body, Settings
from conformance.config.targets import Target
from conformance.config.yaml_file import read_yaml
from conformance.model.errors import ConformanceError

HEAD = "targets:\n  t:\n    backend: sqlite\n    languages: [tr]\n"
PYTHON = HEAD.replace("sqlite", "python") + "    query_analyzer: app:words\n"


@pytest.mark.parametrize(
    ("config", "line", "cause"),
    [
        (HEAD + "    tokenise: ascii\n", 5, "did you mean `tokenize`?"),
        (HEAD + "case: [builtin]\n", 5, "did you mean `cases`?"),
        (HEAD.replace("languages", "language"), 4, "did you mean `languages`?"),
        (HEAD.replace("    languages: [tr]\n", ""), 2, "needs the key `languages`"),
        (HEAD.replace("sqlite", "sqlit"), 3, "did you mean `sqlite`?"),
        (HEAD.replace("[tr]", "[xx]"), 2, "no case is selected"),
        (HEAD.replace("[tr]", "[tr, xx]"), 2, "lists the language xx and decided nothing"),
        (HEAD.replace("[tr]", "\n      tr: {gate: never}"), 5, "`never` is not allowed"),
        (HEAD + "    parity: off\n", 5, "needs a `reason`"),
        (HEAD + "    profile: best\n", 5, "no sqlite profile `best`"),
        (HEAD + "    tokenize: ${NOT_SET_ANYWHERE}\n", 5, "NOT_SET_ANYWHERE is not set"),
        (HEAD + "    tokenize: icu\n", 5, "refuses the tokenizer"),
        (HEAD + "    database: gone.db\n", 5, "there is no file gone.db"),
        (HEAD + "    prepare_query: gone:clean\n", 5, "No module named 'gone'"),
        (HEAD + "    prepare_query: app:gone\n", 5, "has no `gone`"),
        (HEAD + "    prepare_query: app.words\n", 5, "expected `module:callable`"),
        (HEAD + "    prepare_query: app:words\n", 5, "returned list, and must return str"),
        (PYTHON + "    index_analyzer: app:text\n", 6, "returned str, and must return an iterable of str"),
        (PYTHON + "    index_analyzer: app:ids\n", 6, "returned an iterable of int"),
        (PYTHON, 2, "`index_analyzer` is missing"),
        (HEAD + "cases: [gone]\n", 5, "no case file or folder gone"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_wrong_configuration_exits_2_with_its_line(project, config, line, cause):
    project.write("app.py", "words = str.split\ntext = str.lower\ndef ids(text): return [1]\n")
    project.write("conformance.yaml", config)
    run = project.run("check")
    assert run.exit_code == 2
    assert f"error: conformance.yaml:{line}: " in run.output
    assert cause in run.output


def test_the_longest_tag_wins_and_all_takes_the_rest():
    languages = {"ZH": {"reason": "zh"}, "zh_hant": {"reason": "hant"}, "all": None}
    target = Target.of("t", {"backend": "sqlite", "reason": "shared", "languages": languages})
    reasons = [target.settings(lang, Settings).reason for lang in ("zh-Hans", "zh-Hant-TW", "zu")]
    assert reasons == ["zh", "hant", "shared"]


def test_the_environment_is_read_for_selected_targets_only(project, monkeypatch):
    monkeypatch.setenv("WANTED", "TR")
    other = "  other:\n    backend: sqlite\n    languages: ${NOT_SET_ANYWHERE}\n"
    project.write("conformance.yaml", HEAD.replace("[tr]", "${WANTED}") + "    tokenize: ${UNSET:-ascii}\n" + other)
    (target,) = project.check("--target", "t").result["targets"]
    assert target["details"] == {"tokenize": "ascii"}


def test_paths_start_from_the_configuration_and_from_the_working_folder(project):
    project.write("search/conformance.yaml", HEAD + "    prepare_query: app:clean\ncases: mine\n")
    project.write("search/app.py", "clean = str.strip")
    for folder in ("search/mine", "mine"):
        project.write(f"{folder}/a.yml", {"trap": folder, "lang": "tr", "cases": [{"id": "a", "document": "kır"}]})
    config = ("--config", "search/conformance.yaml")
    assert {check["trap"] for check in project.check(*config).checks()} == {"search/mine"}
    assert {check["trap"] for check in project.check(*config, "--cases", "mine").checks()} == {"mine"}


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("password", "hunter2"),
        ("url", "https://ada:hunter2@localhost:9200"),
        ("url", "https://ada:hunt%65r2@localhost:9200"),
        ("dsn", "host=localhost password='hunter2'"),
        ("dsn", "postgresql://localhost/db?password=hunter2&sslmode=require"),
        ("command", "run --key ${MY_TOKEN}"),
    ],
)
def test_secrets_are_redacted(monkeypatch, key, value):
    monkeypatch.setenv("MY_TOKEN", "hunter2")
    environment = Environment()
    expanded = environment.expand(value, None, key)
    assert "hunt" not in environment.redact(f"refused {expanded}: wrong password hunter2")


def test_a_body_keeps_json_types_and_fills_each_placeholder_once(project):
    tree = read_yaml(project.write("b.yaml", 'body: {"t_{lang}": "<{text}>", n: 2, on: true, s: "2", id: 007}'))
    filled = Body.from_yaml(tree["body"], tree.location()).filled(text='"{lang}"', lang="tr")
    assert filled == {"t_tr": '<"{lang}">', "n": 2, "on": True, "s": "2", "id": "007"}


def test_an_unquoted_placeholder_is_named(project):
    tree = read_yaml(project.write("b.yaml", "body:\n  match:\n    title: {query}\n"))
    with pytest.raises(ConformanceError, match=r'b.yaml:3: .* unquoted \{query\} .* write "\{query\}"'):
        Body.from_yaml(tree["body"], tree.location())
