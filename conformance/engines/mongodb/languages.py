"""The languages that a text index knows, under the names that it takes."""

from conformance.languages import language_for

NO_LANGUAGE = "none"
NAME_OF_CODE = {
    "da": "danish", "de": "german", "en": "english", "es": "spanish", "fi": "finnish", "fr": "french",
    "hu": "hungarian", "it": "italian", "nb": "norwegian", "nl": "dutch", "pt": "portuguese", "ro": "romanian",
    "ru": "russian", "sv": "swedish", "tr": "turkish",
}  # fmt: skip
CODE_OF_NAME = {name: code for code, name in NAME_OF_CODE.items()}


def name_for(tag: str) -> str:
    """Gives the engine's best language for a tag."""
    code = language_for(tag).code
    return NAME_OF_CODE.get("nb" if code in {"no", "nn"} else code, NO_LANGUAGE)


def known_name(written: object) -> str | None:
    """Gives the language that the engine takes a code or a name for, or None if it refuses it."""
    lowered = str(written).lower()
    return lowered if lowered in {*CODE_OF_NAME, NO_LANGUAGE} else NAME_OF_CODE.get(lowered)
