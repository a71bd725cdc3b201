"""Lazy access to simplemma's dictionaries, which map each inflected form to its lemma."""

from collections.abc import Mapping
from functools import cache, lru_cache


@cache
def _packed(lang: str) -> Mapping[str, str]:
    from simplemma.strategies.dictionaries import StreamDictionaryFactory

    return StreamDictionaryFactory().get_dictionary(lang)


@lru_cache(maxsize=1 << 16)
def lemma(form: str, lang: str) -> str | None:
    """The lemma of a form, case included, or None. The dictionary stays packed, so this takes little memory."""
    # simplemma encodes its keys, which a lone surrogate would not survive.
    return _packed(lang).get(form) if form.isprintable() else None


def unpacked(lang: str) -> Mapping[str, str]:
    """The whole dictionary, for one pass over it. It is large and not cached: drop it afterwards."""
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    return DefaultDictionaryFactory().get_dictionary(lang)
