"""A dictionary decompounder that leaves names and derived words whole."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from conformance.reference import lexicon

_SHORTEST_PART = 3
_LONGEST_PART = 30
_VOWELS = frozenset("aeiouyäöüåæøéèëï")


@dataclass(frozen=True)
class _Grammar:
    links: tuple[tuple[str, str], ...]
    """How a word ends before another part, and how it ends alone."""
    short_words: frozenset[str]
    """The nouns of two letters that form compounds. Other such dictionary entries are found everywhere by chance."""
    prefixes: frozenset[str]
    """Derivational prefixes and function words, which are no parts even where a word is spelled alike."""
    suffixes: frozenset[str]
    """Derivational suffixes, likewise."""
    name_endings: tuple[str, ...]
    """Last elements of surnames and place names."""


def _grammar(links: str, short_words: str, prefixes: str, suffixes: str, name_endings: str) -> _Grammar:
    pairs = (link.partition(">") for link in f"> {links}".split())
    return _Grammar(
        tuple((joined, alone) for joined, _, alone in pairs),
        frozenset(short_words.split()),
        frozenset(prefixes.split()),
        frozenset(suffixes.split()),
        tuple(name_endings.split()),
    )


_DANO_NORWEGIAN = _grammar(
    links="s e >e er",
    short_words="by bu is ur øl å ø øy æg ål ro sø",
    prefixes="for mis van und sam gen kon pro trans inter",
    suffixes="hed het heden heten skab skap else ning ing lig isk som bar dom ere ende erne ene ens ers ter ner ion",
    name_endings="sen gaard berg borg lund strup rup løse sand stad heim vik dal",
)
_GRAMMARS = {
    "da": _DANO_NORWEGIAN,
    "de": _grammar(
        links="s es n en e er ens ns >e >en >n s>e en>um en>a en>us n>l",
        short_words="ei öl",
        prefixes="ver ent zer emp miss ge kon kom pro prä dis trans inter der die das den dem des ein und ist",
        suffixes="schaft heit keit ung tum nis sal ling lein chen lich isch bar sam haft los ion ismus ist ent ant ment "
        "tät ur ter ten ner nen ern ens ers ste sten end ende enden inne innen erin ier ieren ine ade age ette",
        name_endings="dorf burg berg bach stadt feld felde furt hausen heim ingen hofen kirchen brück bruck thal "
        "stein wald walde hagen haven mann meier meyer maier mayer huber schmidt müller",
    ),
    "fi": _grammar(
        links="n s>nen en",
        short_words="yö",
        prefixes="epä",
        suffixes="nen inen lainen läinen minen ton tön sta stä ssa ssä lla llä lle kin kaan kään",
        name_endings="nen",
    ),
    "nb": _DANO_NORWEGIAN,
    "nl": _grammar(
        links="s e en n er >en",
        short_words="ei ui",
        prefixes="ver ont her wan con com pro trans inter het een",
        suffixes="heid schap ing lijk baar loos zaam dom sel ster ter ten den der ren gen ken pen len sen tje ment",
        name_endings="dam dijk hoven huizen burg berg drecht veen broek kerk daal horst stra sma man",
    ),
    "nn": _DANO_NORWEGIAN,
    "sv": _grammar(
        links="s e >a >e s>e s>a e>a u>a o>a o",
        short_words="by bi bo is öl ål ur ek ko te tv el år ås os",
        prefixes="för miss van und kon pro trans inter",
        suffixes="het heten skap else ning ing lig isk sam bar dom are ande ende arna erna orna ens ets ers ter ner "
        "era ion ist ism inna",
        name_endings="son berg borg ström gren lund kvist qvist holm köping stad dahl blad man",
    ),
}
LANGUAGES = frozenset(_GRAMMARS)

# What a German noun's paradigm adds, apart from the -s that names take too.
_GERMAN_ENDINGS = ("e", "es", "en", "n", "er", "nen", "se")
_UMLAUT = str.maketrans("aou", "äöü")


def parts(word: str, lang: str) -> Iterable[str]:
    """The dictionary words that a compound is made of, smaller compounds included, in lower case."""
    if lang not in LANGUAGES or not word.isalpha():
        return ()
    return _splitter(lang).parts(word)


def word_list(lang: str) -> list[str]:
    """The headwords that make good parts, in lower case and sorted, for an engine's own decompounder."""
    dictionary = lexicon.unpacked(lang)
    splitter = _Splitter(lang, dictionary.get)
    headwords = {lemma.lower() for lemma in dictionary.values() if lemma.isalpha()}
    return sorted(word for word in headwords if splitter.is_good_part(word))


@cache
def _splitter(lang: str) -> "_Splitter":
    return _Splitter(lang, lambda form: lexicon.lemma(form, lang))


@dataclass(frozen=True)
class _Reading:
    """The words that a stretch of letters may be, and how unlikely it is as a part."""

    lemmas: tuple[str, ...]
    cost: float


class _Splitter:
    def __init__(self, lang: str, lemma: Callable[[str], str | None]) -> None:
        self._grammar = _GRAMMARS[lang]
        self._german = lang == "de"
        self._lemma = lemma
        self._reading = lru_cache(maxsize=1 << 16)(self._read)
        self.parts = lru_cache(maxsize=1 << 13)(self._parts)

    def is_good_part(self, word: str) -> bool:
        affix = word in self._grammar.prefixes or word in self._grammar.suffixes
        return not affix and len(word) >= _SHORTEST_PART and word in self._head(word).lemmas

    def _parts(self, written: str) -> tuple[str, ...]:
        word = written.lower()
        if self._is_name(word, capitalised=written[0].isupper()):
            return ()
        cuts = self._cuts(word, 0, len(word))
        found: dict[str, None] = {}
        for start, end in self._spans(word, cuts):
            found.update(dict.fromkeys(self._reading(word[start:end], end == len(word)).lemmas))
        return tuple(found)

    def _spans(self, word: str, cuts: set[int]) -> Iterator[tuple[int, int]]:
        edges = sorted({0, len(word), *cuts})
        for index, start in enumerate(edges):
            for end in edges[index + 1 : index + _LONGEST_PART]:
                if end - start < min(len(word), _LONGEST_PART + 1):
                    yield start, end

    def _cuts(self, word: str, start: int, end: int) -> set[int]:
        """Where the cheapest division cuts a stretch of the word, and then each of its parts in turn."""
        best: dict[int, tuple[float, int]] = {start: (0.0, start)}
        for left in range(start, end - 1):
            if left not in best:
                continue
            for right in range(left + 2, min(end, left + _LONGEST_PART) + 1):
                if (left, right) == (start, end) or right == end - 1:
                    continue
                reading = self._reading(word[left:right], right == len(word))
                cost = best[left][0] + reading.cost
                if reading.lemmas and (right not in best or cost < best[right][0]):
                    best[right] = (cost, left)
        if end not in best:
            return set()
        pieces = []
        right = end
        while right > start:
            pieces.append((best[right][1], right))
            right = best[right][1]
        if not self._is_convincing([word[a:b] for a, b in reversed(pieces)], best[end][0]):
            return set()
        cuts = {left for left, _ in pieces}
        for left, right in pieces:
            if not self._is_name(word[left:right], capitalised=False):
                cuts |= self._cuts(word, left, right)
        return cuts

    def _is_convincing(self, pieces: list[str], cost: float) -> bool:
        """Short and odd words are found inside others by chance, so a division needs letters enough for its cost."""
        word = "".join(pieces)
        if pieces[-1] in self._grammar.suffixes:
            return False
        for prefix in self._grammar.prefixes:
            overlaps = word.startswith(prefix) and abs(len(prefix) - len(pieces[0])) == 1
            if overlaps and len(prefix) > 2 and self._lemmas(word) and self._lemmas(word[len(prefix) :]):
                return False
        return len(word) >= cost * 2.4

    def _lemmas(self, form: str) -> list[str]:
        spellings = (form.capitalize(), form) if self._german else (form,)
        return [lemma for lemma in map(self._lemma, spellings) if lemma]

    def _read(self, piece: str, last: bool) -> _Reading:
        grammar = self._grammar
        too_short = len(piece) < _SHORTEST_PART and piece not in grammar.short_words
        if too_short or _VOWELS.isdisjoint(piece) or piece in (grammar.suffixes if last else grammar.prefixes):
            return _Reading((), 0)
        reading = self._head(piece) if last else self._modifier(piece)
        return _Reading(reading.lemmas, reading.cost + 1 / len(piece))

    def _head(self, piece: str) -> _Reading:
        lemmas = [lemma for lemma in self._lemmas(piece) if self._is_common(lemma)]
        if self._german and lemmas and lemmas[0].istitle():
            return _Reading((lemmas[0].lower(),), 1 if lemmas[0].lower() == piece else 1.2)
        cost = 1 if piece in lemmas else 1.2 if len(piece) > 4 else 2
        return _Reading(tuple(lemma.lower() for lemma in lemmas), cost + 0.3 * self._german)

    def _modifier(self, piece: str) -> _Reading:
        costs: dict[str, float] = {}
        for joined, alone in self._grammar.links:
            stem = piece.removesuffix(joined)
            form = stem + alone
            if not piece.endswith(joined) or (len(stem) < _SHORTEST_PART and form not in self._grammar.short_words):
                continue
            for lemma in self._lemmas(form):
                lower = lemma.lower()
                cost = 1 + 0.1 * bool(joined) + 0.2 * bool(alone)
                if lower != form:
                    # Of the inflected forms, only a noun's go before another part.
                    if joined or alone or (self._german and not lemma.istitle()):
                        continue
                    cost += 0.2
                if not self._is_common(lemma):
                    if len(form) < 4 or alone:
                        continue
                    cost += 0.6
                costs[lower] = min(cost, costs.get(lower, cost))
        if not costs:
            return _Reading((), 0)
        least = min(costs.values())
        return _Reading(tuple(lemma for lemma, cost in costs.items() if cost < least + 0.35), least)

    def _is_common(self, lemma: str) -> bool:
        """Whether a headword is an ordinary word, as opposed to a name or an abbreviation."""
        if not self._german or lemma.islower():
            return lemma.islower()
        if not lemma.istitle():
            return False
        return len(lemma) > 3 or any(self._inflections(lemma)) or self._lemma(lemma + "s") == lemma

    def _inflections(self, noun: str) -> Iterator[str]:
        """The forms of a German noun that no name has."""
        vowel = max(noun.rfind(letter) for letter in "aou")
        vowel -= noun[vowel - 1 : vowel + 1] == "au"
        mutated = noun[:vowel] + noun[vowel].translate(_UMLAUT) + noun[vowel + 1 :] if vowel > 0 else noun
        for stem in dict.fromkeys((noun, mutated)):
            for ending in _GERMAN_ENDINGS:
                if self._lemma(stem + ending) == noun:
                    yield stem + ending

    def _is_name(self, word: str, capitalised: bool) -> bool:
        if len(word) > _LONGEST_PART:
            return False
        if self._lemma(word):
            return False
        entry = self._lemma(word.capitalize())
        if entry is None:
            stem = word.removesuffix("s")
            ending = next((ending for ending in self._grammar.name_endings if stem.endswith(ending)), None)
            return ending is not None and (capitalised or self._german) and len(stem) - len(ending) <= 7
        if not self._german:
            return not entry.islower()
        return self._inflects_as_name(entry)

    def _inflects_as_name(self, noun: str) -> bool:
        """A compound inflects as its last part does. A German name takes -s and nothing else, whatever it ends in."""
        if any(self._inflections(noun)):
            return False
        takes_s = self._lemma(noun + "s") == noun
        for start in range(2, len(noun) - 2):
            head = noun[start:].capitalize()
            if self._lemma(head) == head:
                if takes_s and self._lemma(head + "s") != head:
                    return True
                return takes_s and head + "es" in self._inflections(head)
        return False
