from conformance.config.targets import Target
from conformance.languages import LANGUAGES
from conformance.plugin.language_fields import without_other_languages


def test_a_language_without_built_in_cases_has_a_field_of_its_own_too():
    names = [f"text_{language.code}" for language in LANGUAGES if len(language.code) == 2]
    target = Target.of("t", {"backend": "sqlite", "languages": "all"}, None)
    assert without_other_languages([*names, "part_xq"], "de", ["text_de"], target) == ["text_de", "part_xq"]
