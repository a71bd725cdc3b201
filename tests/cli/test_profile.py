import json
import runpy
import sys

import httpx
import pytest
import yaml

CASES = [{"document": "Blorkzwiebelglumps", "match": ["Blork", "Glumps", "Zwiebelglumps"], "no_match": ["Zwie"]}]
WORDS = "\ufeff# parts\r\nBlork\r\n\r\nZwiebel  # a comment\r\nglumps"


def test_with_no_arguments_it_lists_the_profiles(project):
    lines = project.run("profile").output.splitlines()
    assert {"elasticsearch: plugins, recommended, stock", "sqlite: recommended, stock"} <= set(lines)


@pytest.mark.parametrize("profile", ["stock", "recommended"])
@pytest.mark.parametrize("backend", ["sqlite", "tantivy"])
def test_the_written_files_give_the_profiles_verdicts(project, backend, profile):
    assert project.run("profile", backend, profile, "--lang", "tr,ZH", "--lang", "pl", "--out", "out").exit_code == 0
    written = project.check("--config", "out/conformance.yaml")
    project.configure(backend=backend, profile=profile, languages=["tr", "zh", "pl"])
    assert written.statuses() == project.check().statuses() != []
    assert not (project.folder / "out/baseline.yaml").exists()


def test_the_written_definition_and_query_work_as_they_are(project, engine):
    project.write("parts.txt", WORDS)
    project.run("profile", "opensearch", "recommended", "--lang", "de,tr", "--words", "de=parts.txt", "--out", "out")
    definition, query = ((project.folder / "out" / name).read_text("utf-8") for name in ("index.json", "query.json"))
    with httpx.Client(
        base_url=f"{engine('opensearch-3')}/pasted-{project.folder.name}-{id(project)}", timeout=120
    ) as http:
        http.put("", json=json.loads(definition)).raise_for_status()
        try:
            for field, text in [("text_tr", "KİR"), ("text_tr", "KIR"), ("text_de", "Blorkzwiebel")]:
                http.put(f"_doc/{text}", json={field: text}, params={"refresh": "true"}).raise_for_status()

            def found(typed):
                reply = http.post("_search", json=json.loads(query.replace("{query}", typed))).json()
                return [hit["_id"] for hit in reply["hits"]["hits"]]

            assert (found("kır"), found("blork")) == (["KIR", "KİR"], ["Blorkzwiebel"])
        finally:
            http.delete("")


@pytest.fixture
def no_dictionary(monkeypatch):
    monkeypatch.setitem(sys.modules, "simplemma", None)


@pytest.mark.usefixtures("no_dictionary")
def test_the_users_word_list_takes_the_dictionarys_place(project):
    project.write("parts.txt", WORDS)
    project.configure(CASES, "de", profile="recommended", words={"de": "parts.txt"})
    assert project.check().exit_code == 0


@pytest.mark.usefixtures("no_dictionary")
def test_only_a_compounding_language_needs_the_extra(project):
    assert project.run("profile", "sqlite", "recommended", "--lang", "tr", "--out", "tr").exit_code == 0
    run = project.run("profile", "sqlite", "recommended", "--lang", "de", "--out", "de")
    assert run.exit_code == 2
    assert "analyzer-conformance[reference]" in run.output
    assert not (project.folder / "de").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("sqlite recomended --out out", "did you mean `recommended`"),
        ("sqlit recommended --out out", "unknown backend `sqlit`; did you mean `sqlite`"),
        ("reference recommended --out out", "`reference` has no profiles"),
        ("sqlite recommended", "--out"),
        ("sqlite stock --out .", "not empty"),
        ("sqlite recommended --out out --words de", "LANG=FILE"),
        ("sqlite recommended --out out --words de=absent.txt", "absent.txt: cannot read"),
        ("sqlite recommended --out out --words de=counts.txt", "counts.txt:2: a word list has one word a line"),
        ("sqlite recommended --out out --lang tr --words de=parts.txt", "not among the languages"),
        ("sqlite stock --out out --words de=parts.txt", "takes no word list"),
    ],
)
def test_a_mistake_gets_one_message_and_writes_nothing(project, arguments, message):
    project.write("parts.txt", WORDS)
    project.write("counts.txt", "haus\nbaum 12\n")
    run = project.run("profile", *arguments.split())
    assert run.exit_code == 2
    assert message in run.output
    assert sorted(path.name for path in project.folder.iterdir()) == ["counts.txt", "parts.txt"]


def test_a_language_is_read_however_it_is_spelt(project):
    assert project.run("profile", "sqlite", "recommended", "--lang", "tur", "--out", "out").exit_code == 0
    written = runpy.run_path("out/search_text.py")
    languages = [written["tr"], *map(written["Language"], ["tr_TR", "TR", "tr_TR.UTF-8", "Turkish"])]
    assert {language.query("IRMAK")["exact"] for language in languages} == {"ırmak"}


def test_a_profile_for_every_language_lists_only_those_that_have_cases(project):
    assert project.run("profile", "mysql", "recommended", "--out", "search").exit_code == 0
    [target] = yaml.safe_load((project.folder / "search/conformance.yaml").read_text())["targets"].values()
    assert {"de", "nb", "all"} <= target["languages"].keys()
    assert not {"eo", "nn"} & target["languages"].keys()
