"""A default that `setup` gives to new sessions is the one that is tested."""

import pytest

from conformance.contract import case, run, statuses


@pytest.mark.parametrize("whose", ["DATABASE shop", "ROLE app IN DATABASE shop"])
def test_a_new_default_configuration_decides_the_hit(database, tmp_path, whose):
    file = tmp_path / "setup.sql"
    keys = database.keys(setup=str(file), index_sql="to_tsvector($1)", query_sql="plainto_tsquery($1)")
    for config, status in {"german": "pass", "simple": "fail"}.items():
        file.write_text(f"ALTER {whose} SET default_text_search_config = 'pg_catalog.{config}';")
        assert statuses(run(keys, [case("Häuser", lang="de", match=["Haus"])]), "recall") == [status]
