"""The table that a folder of migrations ends with, and tables that are named by a constant."""

import pytest
import yaml

from conformance import ConformanceError
from conformance.engines.sqlite.schema_files import SchemaFiles

OLD, NEW = (f"CREATE VIRTUAL TABLE notes USING fts5(body, tokenize={one})" for one in ("unicode61", "ascii"))
KNEX = 'exports.up = async (db) => { await db.raw("DROP TABLE notes"); await db.raw("NEW"); };\n'
KNEX += 'exports.down = async (db) => { await db.raw("DROP TABLE notes"); await db.raw("OLD"); };'
REVERSIBLE = {
    "knex.js": KNEX,
    "arrows.js": 'exports.down = db =>\n  db.raw("OLD")\nexports.up = db => db\n  .raw("NEW")\n',
    "typeorm.ts": "export class A implements M {\n  public async up(q: Q): Promise<void> { await q.query(`NEW`) }\n"
    "  public async down(q: Q): Promise<void> { await q.query(`OLD`) }\n}",
    "sequelize.js": 'module.exports = { down: async ({ q }) => { await q("OLD") }, async up(q) { await q("NEW") } }',
    "quoted.js": 'export default {"up": "NEW", "down": "OLD"}',
    "constants.js": 'const A = "NEW";\nconst B = "OLD";\nfunction back(db) { db.raw(B) }\n'
    "export function up(db) { db.raw(A) }\nexport function down(db) { back(db) }",
    "pocketbase.js": 'migrate((app) => { app.run("NEW") }, (app) => { app.run("OLD") })',
    "rails.rb": "class A < M\n  def up\n    execute(<<~SQL)\nNEW\n    SQL\n  end\n\n"
    "  def down\n    execute <<~SQL\nOLD\n    SQL\n  end\nend\n",
    "reversible.rb": 'def change\n  reversible do |dir|\n    dir.down do\n      execute "OLD"\n    end\n'
    '    dir.up { execute "NEW" }\n  end\nend\n',
    "defs.py": 'def upgrade() -> None:\n    op.execute("NEW")\n\ndef downgrade(\n    a,\n):\n    op.execute("OLD")\n',
    "django.py": 'operations = [RunSQL(sql=["DROP TABLE notes", "NEW"], reverse_sql=["DROP TABLE notes", "OLD"])]',
    "positional.py": 'A = "NEW"\nB = "OLD"\nclass M:\n    operations = [migrations.RunSQL(A, B)]',
    "run_python.py": 'def a(x):\n    x.run("NEW")\ndef b(x):\n    x.run("OLD")\noperations = [RunPython(a, b)]',
    "laravel.php": '<?php return new class {\n  public function up(): void\n  {\n    DB::statement("NEW");\n  }\n'
    '  public function down(): void\n  {\n    DB::statement("OLD");\n  }\n};',
    "goose.go": "func init() { goose.AddMigration(upTok, downTok) }\nfunc upTok(tx *T) error {\n"
    "\tdefer tx.Rollback()\n\ttx.Exec(`NEW`)\n}\nfunc downTok(tx *T) error {\n\ttx.Exec(`OLD`)\n}",
    "Ef.cs": 'class A {\n  void Up(B b)\n  {\n    b.Sql("NEW");\n  }\n  void Down(B b)\n  {\n    b.Sql("OLD");\n  }\n}',
    "chain.rs": 'fn all() { M::up("NEW").down("OLD") }',
    "sea.rs": 'fn up(m: &M) -> Result<(), E> { m.run("NEW") }\nfn down(m: &M) -> Result<(), E> { m.run("OLD") }',
    "only_down.js": 'const B = "OLD";\nexport default (db) => db.raw("NEW");\nexport const down = (db) => db.raw(B);',
    "moved_away.js": 'const A = "NEW";\nexports.up = (db) => db.run("ALTER TABLE notes RENAME TO old", A);',
    "one_way.js": 'function download() {}\nexport default "NEW"',
    "npm.sql": "-- Up\nDROP TABLE notes;\nNEW;\n-- Down\nDROP TABLE notes;\nOLD;",
}


def folder_of(project, files):
    for name, text in files.items():
        project.write(f"migrations/{name}", text.replace("OLD", OLD).replace("NEW", NEW).encode())
    return SchemaFiles(project.folder / "migrations")


@pytest.mark.parametrize("name", REVERSIBLE)
def test_the_last_migration_counts_without_its_undoing_part(project, name):
    files = folder_of(project, {"9_first.js": 'exports.up = (db) => db.raw("OLD");', f"10_{name}": REVERSIBLE[name]})
    assert {files.table("notes", one).definition.tokenize for one in (None, "first", "last")} == {"ascii"}


@pytest.mark.parametrize(
    "later",
    [
        {"2_a.js": 'export default ["NEW", "OLD"]'},
        {"2_a.js": 'const A = ["NEW", "OLD"];\nexports.up = (d) => d(A[0]);\nexports.down = (d) => d(A[1]);'},
        {"2_a.js": 'exports.up = (d) => d("NEW")'.replace("NEW", NEW.replace("TABLE", "TABLE IF NOT EXISTS"))},
        {"2_a.js": 'exports.up = (d) => d("CREATE VIRTUAL TABLE " + name + " USING fts5(body, tokenize=ascii)")'},
        {"2_a.rs": 'const A: M = M { sql: "NEW", kind: MigrationKind::Down };'},
        {"2_a.js": 'function revert(d) { d("NEW") }\nexports.up = (d) => revert(d);'},
        {"1_b.js": KNEX},
        {"tokenizer.js": KNEX},
    ],
)
def test_what_cannot_be_told_is_an_error_whatever_the_occurrence(project, later):
    files = folder_of(project, {"1_a.js": 'exports.up = (db) => db.raw("OLD");', **later})
    with pytest.raises(ConformanceError, match="cannot be told which"):
        files.table("notes", "last")
    assert project.run("init", "migrations/1_a.js").exit_code == 2


def test_alembics_order_is_that_of_its_revisions(project):
    text = 'revision: str = "{}"\ndown_revision = {}\ndef upgrade():\n    op.execute("{}")\n'
    files = {"9f_a.py": text.format("9f", None, "OLD"), "1c_b.py": text.format("1c", "'9f'", "NEW")}
    assert folder_of(project, files).table("notes", None).definition.tokenize == "ascii"


def test_a_table_that_is_renamed_into_place_leaves_no_other(project):
    steps = [NEW.replace("notes", "draft"), "DROP TABLE notes", "ALTER TABLE draft RENAME TO notes"]
    files = folder_of(project, {"1_a.sql": "OLD;", "2_b.js": f"exports.up = (db) => db.run({steps})"})
    assert (files.names, files.table("notes", None).definition.tokenize) == (["notes"], "ascii")


def test_a_harmful_reversible_migration_is_red(project):
    folder_of(project, {"1_a.js": 'exports.up = (db) => db.raw("OLD");\nexports.down = (d) => d("DROP TABLE notes");'})
    assert project.run("init", ".").exit_code == 0
    project.configure([{"document": "café", "match": ["cafe"]}], schema="migrations", table="notes")
    assert project.check().exit_code == 0
    folder_of(project, {"2_b.js": KNEX})
    assert project.check().exit_code == 1


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.kt", 'const val TABLE = "notes"\nval s = "CREATE VIRTUAL TABLE $TABLE USING fts5(a, content=$OTHER)"'),
        ("a.ts", "const T = 'notes';\nx(`CREATE VIRTUAL TABLE ${T} USING fts5(a, content='${other}')`)"),
        ("A.java", 'String T = "notes";\nString s = "CREATE VIRTUAL TABLE " + T + " USING fts5(a)";'),
        ("a.py", 'T = "note"\nS = f"CREATE VIRTUAL TABLE IF NOT EXISTS {T}s USING fts5(a)"'),
    ],
)
def test_a_constant_names_the_table(project, name, source):
    files = SchemaFiles(project.write(name, source))
    assert (files.names, files.table("notes", None).indexed_columns) == (["notes"], ["a"])


def test_the_only_table_needs_no_known_name(project):
    source = "x(`CREATE VIRTUAL TABLE ${name} USING fts5(body, tokenize=ascii)`);"
    assert project.run("init", project.write("a.ts", source)).exit_code == 0
    (keys,) = yaml.safe_load((project.folder / "conformance.yaml").read_text())["targets"].values()
    assert keys["guessed"] == ["table"]
    project.configure([{"document": "café", "match": ["café", "cafe"]}], schema="a.ts", table="notes")
    assert project.check().statuses(check="recall") == ["pass", "fail"]
    project.write("a.ts", source + source.replace("ascii", "porter"))
    assert project.check().exit_code == 2
