import pytest
from msgspec.structs import replace

from conformance.config.case_files import load_cases
from conformance.config.case_writer import write_cases
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError

PLAIN = Case(id="found/no/a", trap="found", lang="no", locale="no", document="hus")
AWKWARD = [
    "no",
    "007",
    "null",
    "~",
    " a ",
    "a: b #c",
    '"\\',
    "e\u0301",
    "\0\x85\u2028\ufeff\uffff",
    "a\r\nb",
    "𠮷",
    "\xa0",
]


def read_back(path):
    return [replace(case, location=None) for case in load_cases([path.name], path.parent)]


def test_every_key_and_text_comes_back_unchanged(tmp_path):
    full = replace(
        PLAIN, id="found/tr/a/b", lang="tr", locale="de", match=("a",), no_match=("b",), outranks=("c",), mode="prefix"
    )
    cases = [replace(PLAIN, id=f"found/no/{n:02}", document=text, match=(text,)) for n, text in enumerate(AWKWARD)]
    cases.append(replace(full, level="should", why="Because: so.", source="https://example.org/#a"))
    write_cases(tmp_path / "out.yaml", cases, "fuzz", "Two\nlines")
    assert read_back(tmp_path / "out.yaml") == cases


def test_its_own_file_is_replaced_even_after_git_changed_the_line_ends(tmp_path):
    path = tmp_path / "out.yaml"
    path.touch()
    write_cases(path, [PLAIN], "fuzz")
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    write_cases(path, [replace(PLAIN, document="bil")], "fuzz")
    assert [case.document for case in read_back(path)] == ["bil"]


@pytest.mark.parametrize(
    ("command", "edit"),
    [
        ("fuzz", lambda text: text + "  - {id: mine, lang: tr, document: ev}\n"),
        ("fuzz", lambda text: text.partition("\n")[2]),
        ("measure", lambda text: text),
    ],
)
def test_any_other_file_is_kept(tmp_path, command, edit):
    path = tmp_path / "out.yaml"
    write_cases(path, [PLAIN], "fuzz")
    path.write_text(before := edit(path.read_text()))
    with pytest.raises(ConformanceError, match="not replaced"):
        write_cases(path, [PLAIN], command)
    assert path.read_text() == before
