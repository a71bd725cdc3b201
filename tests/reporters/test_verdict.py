import pytest

from conformance.reporters import html
from tests.results import a_check, a_result, a_target

SKIPPED = a_target("other", skipped="it is unreachable")


@pytest.mark.parametrize(
    ("result", "heading", "kind", "sign"),
    [
        (a_result(a_check(status="pass")), "Passed", "good", "✓"),
        (a_result(a_check(status="fail")), "Failed", "bad", "✕"),
        (a_result(a_check(status="error")), "Incomplete", "warn", "!"),
        (a_result(targets=[a_target()]), "No cases run", "plain", "i"),
        (a_result(targets=[SKIPPED]), "Not checked", "warn", "!"),
        (
            a_result(a_check(status="pass"), targets=[a_target(), SKIPPED]),
            "Passed, but partly not checked",
            "warn",
            "!",
        ),
    ],
)
def test_the_page_is_green_only_for_a_whole_pass(result, heading, kind, sign):
    page = html.render(result)
    assert f"<h1>{heading}</h1>" in page
    assert f'class="verdict {kind}"' in page
    assert f'aria-hidden="true">{sign}</span>' in page
