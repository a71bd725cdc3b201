"""The Bantu languages."""

from conformance.languages.record import Language, words

LANGUAGES = (
    Language(
        code="sw",
        name="Swahili",
        other_codes=words("swa swc swh"),
        script="Latin",
        inflects_at_start=True,
        dictionary="sw",
    ),
    Language(code="st", name="Sesotho", other_codes=words("sot"), script="Latin", snowball="sesotho"),
)
