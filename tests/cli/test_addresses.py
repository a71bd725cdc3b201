import pytest

DSN = "postgresql://ann:hunter2@127.0.0.1/shop"


@pytest.mark.parametrize(
    "arguments",
    [
        ["measure", DSN],
        ["measure", "host=127.0.0.1 password=hunter2"],
        ["measure", "ann:hunter2@127.0.0.1/shop"],
        ["measure", "--table", DSN],
        ["measure", "--index=https://ann:hunter2@127.0.0.1/shop"],
        ["measure", "corpus.jsonl", DSN],
        ["measure", "corpus.jsonl", "--config", DSN],
        ["measure", "corpus.jsonl", "--out", DSN],
        ["diff", DSN],
        ["audit", f"jdbc:{DSN}"],
        ["audit", "--json", DSN],
    ],
    ids=" ".join,
)
def test_an_address_in_place_of_a_file_is_refused_unshown(project, arguments):
    project.configure()
    run = project.run(*arguments)
    assert (run.exit_code, "hunter2" in run.output, "conformance init ADDRESS" in run.output) == (2, False, True)


def test_a_file_whose_name_looks_like_an_address_is_read(project):
    project.configure()
    project.write("dbname=shop/a@1.csv", "text,lang\nev,tr\n")
    assert project.run("measure", "dbname=shop/a@1.csv").exit_code == 0
