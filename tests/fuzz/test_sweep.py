import pytest

from conformance.config.targets import Target
from conformance.fuzz import code_points
from conformance.fuzz.properties import Prober
from conformance.fuzz.sweep import sweep
from conformance.run.session import Session
from tests.fuzz.one_sided_faults import keys

IDEOGRAPHS = "".join(map(chr, range(0x4E00, 0x4EC8)))
LATIN = "".join(map(chr, range(0x20, 0x180)))


def swept(characters, lang="en", **target):
    with Session(Target.of("t", {**target, "languages": lang})).running() as session:
        return {c: failure.fault for c, failure in sweep(Prober(session), lang, characters, lambda _: None).items()}


def test_a_fault_on_one_code_point_is_reported_as_that_among_thousands_of_others(project):
    project.configure(**keys("astral_letter", "lower_only"), prepare_query="app:clean")
    project.write("app.py", "def clean(text): return text.replace('\\U00020bb7', '')")
    run = project.run_with_result("fuzz", "--sweep", "--html", "sweep.html")
    assert run.exit_code == 1
    assert "Han, Unicode 3.1: U+20BB7\n" in run.output
    assert "Hangul, Unicode 2.0: U+AC00..U+D7A3\n" in run.output
    assert "U+AC00..U+D7A3" in (project.folder / "sweep.html").read_text(encoding="utf-8")
    one_sided = [(item["first"], item["last"]) for item in run.result["sweep"] if item["fault"] != "equivalence"]
    assert one_sided == [("U+11F04", "U+11F04"), ("U+20BB7", "U+20BB7")]
    replayed = project.check("--cases", "conformance.fuzz.yaml")
    assert replayed.exit_code == 1
    assert {check["case"] for check in replayed.checks(status="fail")} == {item["case"] for item in run.result["sweep"]}


@pytest.mark.parametrize("parity", ["identical", "index-expands", "off"])
@pytest.mark.parametrize(
    ("fault", "broken"),
    [("swapped", "丁七"), ("becomes_neighbour", "丁"), ("gains_neighbour", "丁"), ("word_dropped", "丁")],
)
def test_packing_hides_nothing(fault, broken, parity):
    assert "".join(swept(IDEOGRAPHS, **keys(fault, "characters"), parity=parity, reason="test")) == broken


@pytest.mark.parametrize(("fault", "letter"), [("letter_of_the_context", "q"), ("letter_of_other_spellings", "e")])
def test_a_broken_letter_does_not_spread_to_the_words_that_hold_it(fault, letter):
    assert swept(LATIN, **keys(fault)) == {letter: "parity"}


def test_an_ignored_code_point_leaves_its_range(project, monkeypatch):
    monkeypatch.setattr(code_points, "assigned", lambda: "ÀÁÂÃ")
    project.configure(**keys("lower_only", "lower_only"), ignore={"fuzz/*-00C1": "never typed"})
    assert "Latin, Unicode 1.1: U+00C0, U+00C2..U+00C3\n" in project.run("fuzz", "--sweep").output


def test_nothing_is_found_on_the_reference():
    """A sample, which has every kind of character. `benchmarks/sweep.py` runs the whole."""
    odd = code_points.matching(r"\p{Z}\p{Cc}\p{Lt}\p{Sk}\p{Cf}")
    assert swept(odd + code_points.assigned()[::97], "tr", backend="reference") == {}


def test_scripts_and_ages():
    assert list(map(code_points.script, "a₺\U00010300ᐁ")) == ["Latin", "Common", "Old Italic", "Canadian Aboriginal"]
    assert [code_points.age(character) for character in "\0€ẞ₺😀"] == ["1.1", "2.1", "5.1", "6.2", "6.1"]
    assert {"\0", "\U000e01ef"} <= set(code_points.assigned())
    assert set("\ud800\ue000\uffff").isdisjoint(code_points.assigned())
