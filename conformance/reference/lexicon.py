"""Lazy access to simplemma's dictionaries, which map each inflected form to its lemma."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cache, cached_property

from msgspec import Struct

from conformance.model.errors import ConformanceError, import_extra
from conformance.reference.disk_cache import cached

_KEY = 3
_LONG_WORD = 7


class _LongWords(Struct):
    """Lower-case words by their first and by their last letters, each between two spaces."""

    by_start: dict[str, str]
    by_end: dict[str, str]


def _long_words(forms: Iterable[str]) -> _LongWords:
    by_start: dict[str, list[str]] = defaultdict(list)
    by_end: dict[str, list[str]] = defaultdict(list)
    previous, longest_inflected = " ", 0
    for form in forms:
        # Forms come sorted, so this skips most inflected ones.
        inflects = form.startswith(previous) and len(form) <= longest_inflected
        if len(form) >= _LONG_WORD and not inflects:
            previous, longest_inflected, word = form, len(form) + _KEY, form.lower()
            by_start[word[:_KEY]].append(word)
            by_end[word[-_KEY:]].append(word)
    return _LongWords(*({key: f" {'  '.join(words)} " for key, words in table.items()} for table in (by_start, by_end)))


class Lexicon:
    """One language's dictionary. It is read at the first look-up, and stays packed."""

    def __init__(self, lang: str) -> None:
        self._lang = lang

    def lemma(self, form: str) -> str | None:
        """Returns the lemma of a form, case included."""
        try:
            return self._packed.get(form)
        except UnicodeEncodeError:  # A lone surrogate is in no word.
            return None

    def forms(self) -> Iterable[str]:
        """Returns every form, in order."""
        return iter(self._packed)

    def partners(self, piece: str, *, last: bool) -> list[str]:
        """The rest of each long word that ends (`last`) or starts with a lower-case piece of three or more letters."""
        if last:
            before = self._long_words.by_end.get(piece[-_KEY:], "").split(f"{piece} ")[:-1]
            return [text[text.rfind(" ") + 1 :] for text in before]
        after = self._long_words.by_start.get(piece[:_KEY], "").split(f" {piece}")[1:]
        return [text[: text.find(" ")] for text in after]

    def unpacked(self) -> Mapping[str, str]:
        """Returns the whole dictionary, for very many look-ups. It is large and not cached: drop it afterwards."""
        return self._read(packed=False)

    @cached_property
    def _packed(self) -> Mapping[str, str]:
        return self._read(packed=True)

    def _read(self, *, packed: bool) -> Mapping[str, str]:
        import_extra("simplemma", "reference")
        from simplemma.strategies.dictionaries import DefaultDictionaryFactory, StreamDictionaryFactory

        # A shared factory would keep the unpacked dictionary in memory for good.
        factory = StreamDictionaryFactory() if packed else DefaultDictionaryFactory()
        try:
            return factory.get_dictionary(self._lang)
        except (OSError, ValueError) as error:
            raise ConformanceError(f"cannot read simplemma's {self._lang} dictionary: {error}") from error

    @cached_property
    def _long_words(self) -> _LongWords:
        return cached(f"long-words-{self._lang}", ("lexicon.py",), _LongWords, lambda: _long_words(self.forms()))


@cache
def load(lang: str) -> Lexicon:
    return Lexicon(lang)
