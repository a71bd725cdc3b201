"""The Bantu languages."""

from conformance.languages.record import Language, words

LANGUAGES = (
    Language(
        code="sw",
        name="Swahili",
        other_codes=words("swa swc swh"),
        script="Latin",
        # A verb's prefixes for subject and tense, and the passive -w-.
        stem_changes=((r"(?:[auim]|ni|tu|wa|[kvzl]i|ya)(?:na|li|ta|me)(.{2,}?)w?a", r"ku\1a"),),
        inflects_at_start=True,
        dictionary="sw",
    ),
    Language(code="st", name="Sesotho", other_codes=words("sot"), script="Latin", snowball="sesotho"),
)
