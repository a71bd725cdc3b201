import pytest

CASES = [{"document": "kitap", "match": ["kitap"]}]
GUESS = "On t, the query is a guess. To test the real search, use `retriever` (Python or JavaScript)"


def words(text):
    return " ".join(text.replace("`", "").replace("\\", "").split())


def test_a_guess_is_said_in_every_report_and_stays_green(project):
    project.configure(CASES)
    ran = project.check("--html", "r.html", "--markdown", "r.md", "--junit", "r.xml")
    assert ran.exit_code == 0
    shown = [ran.output, project.run("check", "--verbose").output]
    shown.append(project.run("explain", "ev", "ev", "--lang", "tr").output)
    shown += [(project.folder / name).read_text("utf-8") for name in ("r.md", "r.xml")]
    assert [words(text).count(words(GUESS)) for text in shown] == [1] * 5
    assert "On t, the query is a guess." in (project.folder / "r.html").read_text("utf-8")


def test_guessed_keys_share_the_line(project):
    project.configure(CASES, guessed=["tokenize"])
    said = "On t, `init` guessed `tokenize` (confirm, then remove `guessed`), and the query is a guess."
    assert words(said) in words(project.check().output)


@pytest.mark.parametrize(
    "keys",
    [
        {"backend": "python", "index_analyzer": "builtins:str.split", "query_analyzer": "builtins:str.split"},
        {"backend": "retriever", "build": "app:build"},
    ],
)
def test_the_applications_own_code_has_no_caveat(project, keys):
    project.write("app.py", "def build(texts):\n    return lambda q: [n for n, t in enumerate(texts) if q in t]\n")
    project.configure(CASES, **keys)
    assert "caveats" not in project.check().result["targets"][0]
