import pytest


@pytest.mark.parametrize(
    ("cases", "message"),
    [
        ("  - {id: a, document: hello, world}", "cases.yaml:4: `world` has no value"),
        ("  - {id: a, document: çığ 𠮷, match:kedi }", "cases.yaml:4: `match:kedi` has no value"),
        ("  - {id: a, document: b, match:\u00a0kedi}", "cases.yaml:4: `match:⟨U+00A0⟩kedi` has no value"),
        ("  - id:\u00a0a\n    document: b", "cases.yaml:4: a no-break or wide space follows"),
        ("  - {id: a, document: b}\n```", "cases.yaml:5: the line is a Markdown code fence"),
    ],
)
def test_a_slip_that_would_drop_text_is_named(project, cases, message):
    project.configure([])
    project.write("cases.yaml", f"trap: mine\nlang: tr\ncases:\n{cases}\n".encode())
    ran = project.check()
    assert ran.exit_code == 2
    assert message in ran.output


def test_a_targets_key_without_a_space_does_not_fall_back_to_the_default(project):
    project.write("conformance.yaml", "targets: {t: {backend: sqlite, languages: [en], tokenize:porter}}")
    assert "`tokenize:porter` has no value" in project.check().output


def test_blank_keys_and_bare_languages_are_still_read(project):
    project.write("cases.yaml", "trap: mine\r\nlang: tr\r\ncases: [{id: a, document: çığ 𠮷, why: , match : }]")
    project.write("conformance.yaml", "cases: cases.yaml\ntargets: {t: {backend: sqlite, languages: {tr}}}")
    assert project.check().exit_code == 0
