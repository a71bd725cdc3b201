import pytest

from conformance import ConformanceError, Document, Query, Target
from conformance.contract import case, ranking, run, statuses
from conformance.run.session import Session

WEIGHTED = (
    "setweight(to_tsvector('simple', coalesce(TITLE, '')), '{}') || setweight(to_tsvector('english', body), 'B');"
)
ROWS = [{"title": "kettle", "body": "copper"}, {"title": "pot", "body": "kettle"}, {"note": "kettle"}]
EITHER = "plainto_tsquery('simple', $1) || plainto_tsquery('english', $1)"


@pytest.fixture
def keys(server):
    return server | {"columns": ["title", "body", "note"], "index_sql": WEIGHTED.format("A"), "query_sql": EITHER}


@pytest.mark.parametrize(("weight", "order"), [("A", [0, 1]), ("D", [1, 0])])
def test_weights_decide_the_order_and_an_unread_column_is_not_found(keys, weight, order):
    assert ranking(keys | {"index_sql": WEIGHTED.format(weight)}, ROWS, "kettle") == order


def test_match_sql_names_columns_too(server):
    keys = {"columns": ["title", "body", "note"], "match_sql": "title ILIKE $3 OR body ILIKE $3"}
    assert ranking(server | keys | {"rank_sql": "length(body)-length(title)"}, ROWS, "KETTLE") == [1, 0]


def test_quotes_stay_text_and_a_nul_costs_only_its_own_case(keys):
    checks = run(keys, [case('a "b" c\\d', "quotes"), case("nul\0byte", "nul")])
    assert statuses(checks, "self") == ["pass", "fail"]


@pytest.mark.parametrize(
    ("sql", "message"),
    [("to_tsvector($1)", "with `columns` there is no \\$1"), ("to_tsvector(summary)", '"summary" does not exist')],
)
def test_a_wrong_expression_is_one_error(keys, sql, message):
    with pytest.raises(ConformanceError, match=f"`index_sql`: .*{message}"):
        ranking(keys | {"index_sql": sql}, ROWS, "kettle")


def test_stages_are_those_of_the_column_that_has_the_text(keys):
    with Session(Target.of("t", keys | {"languages": ["en"]})).running() as session:
        stages = [session.backend.stages(Document.of({name: "Kettles"}, "en"))["text"] for name in ("title", "body")]
    assert [steps[-1].output for steps in stages] == [["kettles"], ["kettl"]]


@pytest.mark.parametrize("options", ["", ", 'StartSel=<mark>, StopSel=\"</mark>\"'", ", $o$StartSel=[[, StopSel=]]$o$"])
def test_a_headline_gives_its_marks(keys, options):
    keys |= {"headline_sql": f"ts_headline('english', body, $2{options})", "languages": ["en"]}
    documents = [{"body": "Two Kettles"}, {"title": "kettle"}, {"body": "pot"}]
    with Session(Target.of("t", keys)).running() as session:
        searches = [(Document.of(fields, "en"), Query("kettle", "en")) for fields in documents]
        assert list(session.backend.highlights(searches)) == [{"text": ["Kettles"]}, {}, None]


@pytest.mark.parametrize(
    "search",
    [
        {"index_sql": "to_tsvector('simple', {} || ' ' || body)", "query_sql": "plainto_tsquery('simple', $1)"},
        {"match_sql": "{} || ' ' || body ILIKE concat('%', $3, '%')"},
    ],
    ids=["index_sql", "match_sql"],
)
def test_a_dropped_coalesce_is_a_lost_ability(project, server, search):
    def check(title, *options):
        target = server | {key: sql.format(title) for key, sql in search.items()}
        target |= {"columns": ["title", "body"], "languages": ["en"]}
        project.write("conformance.yaml", {"cases": ["builtin@3"], "targets": {"t": target}})
        return project.check("--select", "ability/*", *options)

    assert check("coalesce(title, '')", "--update-baseline").exit_code == 0
    run = check("title")
    assert run.exit_code == 1
    assert [(c["case"], c["input"]) for c in run.checks(status="fail")] == [("ability/en/optional", "title")]
