import pytest

from conformance import Migrations, without_undo_sections


@pytest.mark.parametrize(
    "marker",
    [
        *("-- Down", "--down", "-- Down Migration", "-- +goose Down", "-- +migrate Down", "-- migrate:down"),
        *("-- !Downs", "# --- !Downs", "-- //@UNDO", "---- create above / drop below ----", "-- Up\n-- Down: drop it"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_an_undo_section_is_blanked_out(marker, line_end):
    sql = f"first;\n{marker}\nundone;\n-- Up\nsecond;".replace("\n", line_end)
    forward = without_undo_sections(sql)
    assert [line for line in forward.split() if line.endswith(";")] == ["first;", "second;"]
    assert (len(forward), forward.count("\n")) == (len(sql), sql.count("\n"))


@pytest.mark.parametrize(
    "remark", ["-- down to one row", "-- Downloads", "--rollback DROP TABLE a", "-- Up\n-- down to 1"]
)
def test_a_remark_is_no_marker(remark):
    assert without_undo_sections(f"{remark}\nkept;") == f"{remark}\nkept;"


def test_the_order_and_the_undo_files(tmp_path):
    forward = ["V1__a.sql", "V1.1__b.sql", "2_c/up.sql", "3_d.sql", "V9__drill_down.sql", "V10__e.sql", "R__f.sql"]
    undoing = ["U1__a.sql", "2_c/down.sql", "2_c/revert.sql", "3_d_down.sql", "3.undo.d.sql", "revert/3_d.sql"]
    files = [tmp_path / name for name in sorted(forward + undoing)]
    for file in files:
        file.parent.mkdir(exist_ok=True)
        file.touch()
    assert Migrations(tmp_path, files).files == [tmp_path / name for name in forward]
