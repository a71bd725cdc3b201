from conformance.model.abilities import Ability
from conformance.model.result import TargetResult
from conformance.reporters import abilities
from conformance.reporters.text import plain


def shown(prefixes):
    """Gives the rows' labels and the text below, for inputs that differ only in their shortest prefix."""
    found = [
        Ability(lang, ability, value, name)
        for (lang, name), prefix in prefixes.items()
        for ability, value in (("any-case", True), ("prefix", prefix))
    ]
    _, table, below = abilities.blocks(TargetResult(name="t", backend="sqlite", abilities=found))
    return [plain(row.cells[0]) for row in table.rows], plain(below.words)


def test_an_input_that_differs_by_language_names_the_language():
    labels, _ = shown({("de", "title"): 2, ("fr", "title"): 3, ("de", "body"): 4, ("fr", "body"): 4})
    assert labels == ["title (de)", "title (fr)", "body"]


def test_rows_that_do_not_fit_are_counted():
    labels, below = shown({("de", f"f{number}"): number for number in range(1, 11)})
    assert (len(labels), "2 more rows" in below) == (8, True)
