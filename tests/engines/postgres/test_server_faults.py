"""What `fix` needs to know of an error: whether it is about the SQL or about the server."""

import pytest

from conformance.contract import case, run
from conformance.model.errors import ConformanceError, is_server_fault


@pytest.mark.parametrize(
    ("condition", "is_fault"),
    [("syntax_error", False), ("config_file_error", False), ("deadlock_detected", True), ("disk_full", True)],
)
def test_an_error_in_an_expression_is_told_by_its_code(server, tmp_path, condition, is_fault):
    setup = tmp_path / "setup.sql"
    setup.write_text(
        f"CREATE FUNCTION failing(text) RETURNS tsvector LANGUAGE plpgsql AS $$ BEGIN RAISE {condition}; END $$;"
    )
    keys = {"setup": str(setup), "index_sql": "failing($1)", "query_sql": "plainto_tsquery('simple', $1)"}
    with pytest.raises(ConformanceError, match=condition) as raised:
        run({"backend": "postgres", **server, **keys}, [case("kiosk")])
    assert is_server_fault(raised.value) == is_fault
