"""What the terminal says after `measure` and `diff`."""


def test_the_main_measured_loss_has_its_remedy(project):
    project.configure()
    project.write("corpus.csv", "id,lang,text\n1,tr,Kırmızı ışık\n")
    *_, loss, remedy = project.run("measure", "corpus.csv").output.splitlines()
    assert loss.startswith("The main loss is in tr")
    assert remedy.startswith("  remedy: ")


def test_a_broken_cases_id_stays_on_one_line(project, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    name = "a-plural-is-found-by-its-singular"
    cases = [{"id": name, "document": "used trucks are rented daily at the airport", "match": ["truck"]}]
    project.configure(cases, lang="en", tokenize="porter unicode61")
    (project.folder / "conformance.yaml").rename(project.folder / "before.yaml")
    project.configure(cases, lang="en")
    assert f"mine/en/{name}" in project.run("diff", "before.yaml").output
