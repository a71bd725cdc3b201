"""The languages of a target that are analysed alike, and so need to be searched only once."""

from collections.abc import Iterable

from msgspec.structs import astuple

from conformance.config.settings import Body, Settings
from conformance.languages.tags import ALL, best_match
from conformance.run.session import Session

_PLAINEST_LANGUAGE = "en"
_UNDETERMINED = "und"


def language_groups(session: Session, corpus_languages: Iterable[str]) -> list[list[str]]:
    """Groups of languages, each led by the one that speaks for it. `all` stands for those of the corpus."""
    configured = session.target.configured_languages()
    groups: list[tuple[object, list[str]]] = []
    for lang in configured:
        settings = session.backend.settings(lang)
        is_told_apart = session.backend.tells_languages_apart or _sends_the_language(settings)
        key = (settings, lang if is_told_apart else None)
        languages = [lang]
        if lang == ALL:
            unlisted = {tag for tag in corpus_languages if best_match(tag, configured) == ALL}
            languages = sorted(unlisted, key=lambda tag: (tag != _PLAINEST_LANGUAGE, tag)) or [_UNDETERMINED]
        if same := next((members for other, members in groups if other == key), None):
            same += languages
        else:
            groups.append((key, languages))
    return [languages for _, languages in groups]


def _sends_the_language(settings: Settings) -> bool:
    return any(isinstance(key, Body) and (key.mentions("lang") or key.mentions("locale")) for key in astuple(settings))
