"""The Django example on PostgreSQL, in processes of its own, since Django's settings are global."""

import os
import shutil
import subprocess
import sys
from uuid import uuid4

import psycopg
import pytest
from psycopg.conninfo import make_conninfo

from tests.project import ROOT

CHECK = ("conformance", "check")
PYTEST = ("pytest", "-q", "conformance.yaml")


@pytest.fixture
def shop(engine, tmp_path):
    shutil.copytree(ROOT / "examples/django", tmp_path, dirs_exist_ok=True)
    name = f"shop_{uuid4().hex}"
    with psycopg.connect(engine("postgres-18"), autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        dsn = make_conninfo(engine("postgres-18"), dbname=name)

        def run(*command):
            environment = os.environ | {"DATABASE_URL": dsn, "PYTHONDONTWRITEBYTECODE": "1"}
            command = [sys.executable, "-m", *command]
            return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8")

        yield run, dsn
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")


def remove_config(folder):
    search = folder / "shop/search.py"
    search.write_text(search.read_text().replace('SearchQuery(text, config="german")', "SearchQuery(text)"))


def test_the_command_turns_red_without_config_and_leaves_the_table_alone(shop, tmp_path):
    run, dsn = shop
    assert run("django", "migrate", "--run-syncdb", "--settings", "shop.settings").returncode == 0
    with psycopg.connect(dsn, autocommit=True) as database:
        database.execute("INSERT INTO shop_product (name) VALUES ('Haus')")
        green = run(*CHECK)
        assert green.returncode == 0, green.stdout + green.stderr
        remove_config(tmp_path)
        red = run(*CHECK)
        assert (red.returncode, "FAIL recall" in red.stdout) == (1, True)
        assert database.execute("SELECT name FROM shop_product").fetchall() == [("Haus",)]


def test_pytest_django_turns_red_without_config_on_its_test_database(shop, tmp_path):
    run, _ = shop  # The database itself has no tables.
    green = run(*PYTEST)
    assert "2 passed" in green.stdout, green.stdout + green.stderr
    remove_config(tmp_path)
    red = run(*PYTEST)
    assert (red.returncode, "FAIL recall" in red.stdout) == (1, True), red.stdout


ONE_WORD_VERDICTS = """
from conformance.config.targets import Target
from shop_search import build
from tests.engines.retriever.test_examples import assert_200_verdicts_equal_a_direct_call

target = Target.of("shop", {"backend": "retriever", "build": "shop_search:build", "languages": "all"})
assert_200_verdicts_equal_a_direct_call(target, build)
"""


def test_200_one_word_verdicts_equal_a_direct_call(shop, tmp_path, monkeypatch):
    run, _ = shop
    monkeypatch.setenv("PYTHONPATH", str(ROOT), prepend=os.pathsep)
    (tmp_path / "verdicts.py").write_text(ONE_WORD_VERDICTS)
    run("django", "migrate", "--run-syncdb", "--settings", "shop.settings")
    compared = run("verdicts")
    assert compared.returncode == 0, compared.stderr
