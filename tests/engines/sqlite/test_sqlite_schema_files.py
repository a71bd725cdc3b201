"""A table's definition, read from the application's own files, and its own MATCH expression."""

import random
import sqlite3
from contextlib import closing

import pytest
import yaml

from conformance import ConformanceError, Target
from conformance.contract import case
from conformance.engines.sqlite.expression import strings_in
from conformance.engines.sqlite.schema import full_text_tables
from conformance.engines.sqlite.schema_files import SchemaFiles
from conformance.run.session import Session
from tests.engines.retriever.test_examples import seeded_pairs
from tests.fix.patching import apply_printed

HEAD = "CREATE VIRTUAL TABLE notes USING fts5("
OLD = f"{HEAD}old)"
WANTED = f"""{HEAD}id UNINDEXED, body, tokenize="unicode61 tokenchars 'é'")"""
ESCAPED = WANTED.replace('"', r"\"")
# Each holds WANTED, among what could be mistaken for it.
SOURCES = {
    "template.ts": f"const quote = /['\"`]/; // {OLD}\n/* '{OLD}' */ db.exec(`\n-- it's ${{version}}\n{WANTED};`);",
    "joined.js": f'run("{HEAD}" + // id\n "id UNINDEXED,\\tbody, " +\n '
    "'tokenize=\"unicode61 tokenchars \\'\\u{e9}\\'\")');",
    "page.tsx": f"const A = () => <p>It's {{n}}</p>;\nexec(String.raw`{WANTED}`);",
    "others.ts": f"x(`CREATE VIRTUAL TABLE v USING vec0(e float[${{n}}])`); y(`{WANTED}`); z(`sql LIKE '{HEAD}%'`);",
    "raw.go": f'var c = \'"\'\nconst s = `{WANTED}`\nvar e = fmt.Errorf("create virtual table: %w", err)',
    "raw.rs": f"fn f<'a>(c: &'a C) {{ c.run(r#\"{WANTED}\"#); }}\n/// {OLD}\n",
    "continued.rs": 'const S: &str = "' + ESCAPED.replace("body, ", "body, \\\n    ") + '";',
    "margin.kt": 'db.execSQL("""\n  |' + WANTED.replace("body, ", "body,\n  |") + '\n""".trimMargin())',
    "block.swift": f'try db.execute(sql: """\n  {WANTED}\n  """)',
    "raw.swift": f'let s = #"{WANTED}"#',
    "adjacent.py": f'"""{OLD}"""\nS = (\n  "{HEAD}id UNINDEXED, "  # {OLD}\n'
    '  """body, tokenize="unicode61 tokenchars \'\\u00e9\'")"""\n)',
    "argument.py": f"db.execute(\n    f'''\n    {WANTED}\n    '''\n)",
    "heredoc.rb": f"# {OLD}\nexecute <<~SQL.squish\n  {WANTED}\nSQL\nputs 'done'\n",
    "percent.rb": f"execute %q({WANTED})\n",
    "heredoc.php": f"<?php\n$db->exec(<<<'SQL'\n{WANTED}\nSQL);\n",
    "dotted.php": f'<?php $db->exec("{HEAD}" . "{ESCAPED.removeprefix(HEAD)}");',
    "Plain.java": f'class A {{ char c = \'"\'; String s = "{ESCAPED}"; }}',
    "Verbatim.cs": 'class A { string s = @"' + WANTED.replace('"', '""') + '"; }',
    "raw.cpp": f'auto s = R"sql({WANTED})sql";',
    "block.dart": f"final s = '''\n{WANTED}''';",
    "schema.sql": f"-- {OLD};\n{OLD};\nDROP TABLE IF EXISTS main.notes;\n{WANTED};\n"
    + OLD.replace("TABLE", "TABLE IF NOT EXISTS"),
    "goose.sql": f"-- +goose Up\n{WANTED};\n-- +goose Down\nDROP TABLE notes;\n{OLD};",
    "renamed.sql": f'{OLD};{WANTED.replace("notes", "[new]")};DROP TABLE notes;ALTER TABLE new RENAME TO "notes";',
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("name", SOURCES)
def test_the_table_is_the_one_that_sqlite_makes(project, name, line_end):
    with closing(sqlite3.connect("app.db")) as database:
        database.execute(WANTED)
    files = SchemaFiles(project.write(name, SOURCES[name].replace("\n", line_end).encode()))
    assert files.table("notes", None) == full_text_tables(project.folder / "app.db")["notes"]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.ts", f"x(`{HEAD}a, tokenize='${{pick(`a`, {{b}})}}')`)"),
        ("a.ts", "x(`CREATE VIRTUAL TABLE ${name} USING fts5(a, content=${c}, columnsize=0)`)"),
        ("a.ts", 'x("CREATE VIRTUAL TABLE " + name + " USING fts5(" + columns + ")")'),
        ("a.ts", f'x("{HEAD}a" + (stems ? ", tokenize=porter" : "") + ")")'),
        ("a.ts", f'x(["{HEAD}a", ")"].join(""))'),
        ("a.ts", f'x("{HEAD}a, tokenize=ascii)".replace("ascii", wanted))'),
        ("a.go", f"var s = fmt.Sprintf(`{HEAD}a, tokenize=\"unicode61 tokenchars '%s'\")`, signs)"),
        ("a.rs", f'fn f() {{ format!("{HEAD}a, tokenize=\\"unicode61 tokenchars \'-{{}}\'\\")", signs); }}'),
        ("a.rs", f'const S: &str = "{HEAD}{{columns}})";'),
        ("a.kt", f'val s = """{HEAD}$COLUMNS)"""'),
        ("a.swift", f'let s = "{HEAD}\\(columns.joined()))"'),
        ("a.py", f'S = f"{HEAD}{{", ".join(columns)}})"'),
        ("a.py", f'S = "{HEAD}%s)" % columns'),
        ("a.rb", f'execute "{HEAD}#{{columns}})"'),
        ("a.c", f'#define SCHEMA "{HEAD}a)"'),
        ("a.sql", f"{HEAD}${{columns}});"),
        ("a.sql", f"{HEAD}a, b;"),
        ("a.sql", f"{HEAD}a b);"),
        ("a.sql", f"{HEAD}a, tokenise=porter);"),
    ],
)
def test_a_statement_that_is_filled_in_or_wrong_is_never_guessed(project, name, source):
    project.write(name, f"\n\n{source}\n".encode())
    project.configure([{"document": "a", "match": ["a"]}], schema=name, table="notes")
    run = project.check()
    assert run.exit_code == 2
    assert f"{name}:3: " in run.output
    assert "give `database`" in " ".join(run.output.split())


def test_a_programs_different_definitions_need_a_choice(project):
    file = project.write(
        "db.go", f"var a = `{HEAD}a)`\nvar same = `{HEAD} a )`\nvar b = `DROP TABLE notes; {HEAD}b)`\n"
    )
    with pytest.raises(ConformanceError, match=r"db\.go:1.*db\.go:3.*occurrence"):
        SchemaFiles(file).table("notes", None)
    assert [SchemaFiles(file).table("NOTES", one).indexed_columns for one in ("first", "last")] == [["a"], ["b"]]


def test_the_tables_own_rank_is_read(project):
    file = project.write(
        "a.py", f"run(\"{HEAD}a, b)\")\nrun(\"INSERT INTO notes(notes, rank) VALUES('rank', 'bm25(9, 1)')\")"
    )
    assert SchemaFiles(file).table("notes", None).rank_weights() == [9, 1]


def test_init_points_at_the_source_and_a_change_there_is_red(project):
    source = (
        "// Far down.\n" * 6_000 + "db.exec(`CREATE VIRTUAL TABLE docs USING fts5(filename, body, tokenize='%s')`);"
    )
    project.write("src/store.ts", source % "unicode61")
    assert project.run("init", "src/store.ts").exit_code == 0
    (keys,) = yaml.safe_load((project.folder / "conformance.yaml").read_text())["targets"].values()
    assert (keys["schema"], keys["table"], keys["column"]) == ("src/store.ts", "docs", ["body", "filename"])
    project.configure([{"document": "café", "match": ["cafe"]}], **{**keys, "languages": ["tr"]})
    assert project.check().exit_code == 0
    project.write("src/store.ts", source % "unicode61 remove_diacritics 0")
    assert project.check().exit_code == 1


def test_a_new_migration_is_seen(project):
    project.write("migrations/9_search.up.sql", f"{HEAD}filepath, body);")
    project.write("migrations/9_search.down.sql", "DROP TABLE notes;")
    assert project.run("init", "migrations/9_search.up.sql").exit_code == 0
    assert "schema: migrations\n" in (project.folder / "conformance.yaml").read_text()
    project.configure([{"document": "café", "match": ["cafe"]}], schema="migrations", table="notes")
    assert project.check().exit_code == 0
    project.write("migrations/10_ascii.up.sql", f"DROP TABLE notes; {HEAD}filepath, body, tokenize=ascii);")
    assert project.check().exit_code == 1


def test_the_statements_of_fix_are_a_migration(project):
    schema = project.write("schema.sql", f"{HEAD}body, tokenize='unicode61 remove_diacritics 0');\n")
    project.configure([{"document": "café", "match": ["cafe"]}], lang="fr", schema="schema.sql", table="notes")
    output = project.run("fix", "--out", "fixed").output
    (part,) = apply_printed(output, project.folder, lambda sql: schema.write_text(schema.read_text() + sql), schema)
    assert "DROP TABLE" in part.text
    assert project.check().exit_code == 0


def test_only_what_is_looked_for_counts_as_text():
    expression = 'title: "a ""b"""* OR {x y}: NEAR(c é, 10) NOT -"z" : ^and+7'
    assert strings_in(expression) == ['a "b"', "c", "é", "and", "7"]


def own_expression(text):
    """It leaves a word as it is, so FTS5 refuses some."""
    return f"{{title body}}: {text}* OR path: ^x"


@pytest.mark.parametrize("column", [None, "title"])
def test_200_verdicts_of_an_own_expression_equal_sqlites(project, column):
    schema = f"{HEAD}path, title, body, tokenize='porter unicode61');"
    project.write("schema.sql", schema)
    keys = {"schema": "schema.sql", "table": "notes", "match": "expression", "column": column}
    keys |= {"backend": "sqlite", "languages": "all", "prepare_query": f"{__name__}:own_expression"}
    drawn = [*seeded_pairs(), ("a b", "a)OR(b", "de")]
    random.Random(0).shuffle(drawn)
    cases = [case(document, f"c{n}", lang, match=[query]) for n, (document, query, lang) in enumerate(drawn)]
    with Session(Target.of("t", keys)).running() as session:
        checks = [check for check in session.check(cases, diagnose=False) if check.check == "recall"]

    def finds(document, query):
        with closing(sqlite3.connect(":memory:")) as database:
            database.execute(schema)
            database.execute("INSERT INTO notes (title) VALUES (?)", [document])
            try:
                return bool(database.execute("SELECT 1 FROM notes(?)", [own_expression(query)]).fetchall())
            except sqlite3.OperationalError:
                return False

    assert [check.status == "pass" for check in checks] == [finds(document, query) for document, query, _ in drawn]


def test_no_expression_is_no_hit(project):
    project.write("words.py", "def only_words(text): return text if text.isalpha() else None")
    cases = [{"document": "kedi", "match": ["kedi", "kedi!"]}]
    project.configure(cases, prepare_query="words:only_words", match="expression")
    assert project.check().statuses(check="recall") == ["pass", "fail"]


def test_without_the_key_a_prepared_query_is_still_words(project):
    project.write("either.py", "def either(text): return ' OR '.join(text.split())")
    cases = [{"document": "kedi", "match": ["kedi köpek"]}]
    project.configure(cases, prepare_query="either:either")
    assert project.check().statuses(check="recall") == ["fail"]
    project.configure(cases, prepare_query="either:either", match="expression")
    assert project.check().statuses(check="recall") == ["pass"]
