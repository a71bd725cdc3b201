"""Hebrew terms: points, full spelling, quote marks and the one-letter words that attach to the next word."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations, islice

import regex

from conformance.languages.affixes import HEBREW_PREFIXES, HEBREW_RARE_PREFIXES
from conformance.languages.spelling import HEBREW_FINALS
from conformance.reference import lexicon

SHEVA, HATAF_QAMATS, HIRIQ, TSERE, SEGOL, PATAH, QAMATS = "\u05b0\u05b3\u05b4\u05b5\u05b6\u05b7\u05b8"
HOLAM, HOLAM_HASER, QUBUTS, DAGESH, QAMATS_QATAN = "\u05b9\u05ba\u05bb\u05bc\u05c7"
_VOWELS = frozenset(map(chr, range(0x05B0, 0x05BC))) | {QAMATS_QATAN}
_SHORT_O_OR_U = frozenset((HOLAM, HOLAM_HASER, QUBUTS, QAMATS_QATAN, HATAF_QAMATS))

_MARKS = regex.compile(r"\p{M}+")
_LETTER_AND_MARKS = regex.compile(r"(\P{M})(\p{M}*)")
_VARIANTS = str.maketrans({"װ": "וו", "ױ": "וי", "ײ": "יי", "״": '"', "“": '"', "”": '"', "׳": "'", "’": "'", "‘": "'"})
_MEDIAL = str.maketrans(HEBREW_FINALS)
_FINAL = str.maketrans({medial: final for final, medial in HEBREW_FINALS.items()})
_NO_QUOTES = str.maketrans("", "", "'\"")

_CLITICS = frozenset((*HEBREW_PREFIXES, *HEBREW_RARE_PREFIXES))
_LONGEST_CLITICS = 5
# Gershayim stand before an acronym's last letter, so an earlier quote mark opens a quotation.
_OPENING_QUOTE = regex.compile(r'(?<=^[ובכלמשה]{1,4})"(?=\w\w)')
_REGULAR_ENDINGS = (
    *(("ת", "ה"), ("יות", "ית"), ("יות", "י"), ("ויות", "ות"), ("ות", "ה"), ("ות", "ת"), ("ות", "")),
    *(("ים", ""), ("ית", "י"), ("י", ""), ("ת", "")),
)
_LONGEST_WORD = 30
_MOST_SPELLINGS = 16


def exact(word: str) -> str:
    """The word without points or cantillation, with one shape for each letter and each quote mark."""
    return _unpointed(word).translate(_MEDIAL)


@lru_cache(maxsize=1 << 14)
def fold(word: str) -> str:
    """The lemma of the word's likeliest reading, in full spelling and without clitics."""
    spellings = _spellings(word)
    known = (s for s in spellings if _lemma(s) or any(_lemma(base) for _, base in _cuts(s)))
    return _term(next(known, spellings[0]))


def expansions(word: str) -> Iterable[str]:
    """The folded terms of the word's other spellings, and of the words that its first letters may be attached to."""
    spellings = [*_spellings(word), _unpointed(word)]
    terms = {_term(form) for spelling in spellings for form in (spelling, *_bases(spelling))}
    return sorted(terms - {fold(word), ""})


def without_clitics(word: str) -> str:
    """The dictionary word that the clitics are attached to, or else the word as it is."""
    bare = _unpointed(word)
    base = _likeliest_base(bare) if len(bare) <= _LONGEST_WORD else bare
    return base if base != bare and len(base) > 2 and _lemma(base) else word


def _unpointed(word: str) -> str:
    return _MARKS.sub("", word).translate(_VARIANTS).replace("''", '"')


def _listed(form: str) -> str | None:
    medial = form.translate(_MEDIAL)
    lemma = lexicon.load("he").lemma
    return lemma(form) or lemma(medial[:-1] + medial[-1:].translate(_FINAL))


@lru_cache(maxsize=1 << 14)
def _lemma(form: str) -> str | None:
    """The form's lemma. The dictionary lacks many plural, feminine and construct forms, which are regular."""
    if lemma := _listed(form):
        return lemma
    for ending, singular in _REGULAR_ENDINGS:
        stem = form.removesuffix(ending)
        if stem != form and len(stem) > 2 and (lemma := _listed(stem + singular)):
            return lemma
    return None


def _cuts(word: str) -> Iterator[tuple[str, str]]:
    """Each way to read the word as clitics and a base, longest base first."""
    for size in range(1, min(_LONGEST_CLITICS, len(word) - 2) + 1):
        clitics, base = word[:size], word[size:]
        if clitics in _CLITICS and base[0] not in "'\"":
            # A consonantal vav is doubled once it is no longer the first letter.
            if base.startswith("וו"):
                yield clitics, base[1:]
            yield clitics, base


def _owns_first_letter(word: str) -> bool:
    """Whether the dictionary has the word under a lemma that starts as it does."""
    lemma = _lemma(word)
    return lemma is not None and lemma[0] == word[0] and lemma != word[1:]


def _looks_attached(clitics: str, base: str) -> bool:
    """Whether to cut where the dictionary knows neither the word nor the base, as with most names."""
    if len(base) < 3:
        return False
    if clitics == "ו":
        return base[0] not in "וי"
    # After a word's own first consonant, these letters usually spell its vowel.
    if base[0] in "וי":
        return clitics.endswith("ה") and len(clitics) > 1
    return clitics[-1] in "הבל"


def _term(word: str) -> str:
    if len(word) <= _LONGEST_WORD:
        word = _likeliest_base(word)
        word = _lemma(word) or word
    # Writers disagree on whether a consonantal vav or yod is doubled.
    return word.translate(_NO_QUOTES).translate(_MEDIAL).replace("וו", "ו").replace("יי", "י")


def _likeliest_base(word: str) -> str:
    word = _OPENING_QUOTE.split(word)[-1]
    if _owns_first_letter(word):
        return word
    cuts = list(_cuts(word))
    known = [base for _, base in cuts if _lemma(base)]
    if _lemma(word):
        # Infinitives and participles also start with a letter that their lemma lacks.
        return next((base for base in known if word[0] != "מ" and _lemma(base) == base), word)
    if known:
        return _likeliest_base(known[0])
    return next((_likeliest_base(base) for clitics, base in cuts if _looks_attached(clitics, base)), word)


def _bases(word: str) -> Iterator[str]:
    """What the word may be once its clitics are gone."""
    known_so_far = False
    for clitics, base in _cuts(word):
        # The word as it stands before this clitic goes.
        longer = clitics[-1] + word[len(clitics) :]
        # A stack of clitics is evidence enough against a rare reading of its last one.
        stacked = len(clitics) > 1 and _listed(base) and (_listed(longer) != longer or longer[0] == "ה")
        if _owns_first_letter(longer) and not stacked and not _may_be_clitic(longer):
            return
        known_so_far = known_so_far or bool(_lemma(longer))
        if _lemma(base) or (not known_so_far and len(base) > 2 and (base[0] not in "וי" or clitics not in "בכלמש")):
            yield base


def _may_be_clitic(word: str) -> bool:
    """Whether a word that the dictionary has whole may as well be one of the commonest clitics and a base."""
    base = word[1:]
    if word[0] not in "בלהש" or not _lemma(base):
        return False
    lemma = _lemma(word) or word
    if lemma != word:
        if _listed(base) == base:
            return len(base) > 2 or word[0] != "ש"
        if word[0] == "ה":
            # Verbal nouns (הצהרה, התערבות) start with a ה of their own.
            return bool(_listed(base)) and not (lemma.endswith("ה") or lemma.startswith("הת"))
        return word[0] != "ש" and len(base) > 2
    # Adverbs such as בסוף (in the end) are headwords, but unlike nouns and verbs they do not inflect.
    stem = word.removesuffix("ה")
    inflects = any(_listed(stem + ending) for ending in ("ים", "ות", "נו", "תי"))
    return word[0] in "בל" and len(base) > 2 and _listed(base) == base and not inflects


def _spellings(word: str) -> list[str]:
    """How a word is typed without points: the standard full spelling, then those that writers also use."""
    plain = _unpointed(word)
    if _VOWELS.isdisjoint(word) or len(plain) > _LONGEST_WORD:
        return [plain]
    letters = [(letter, frozenset(marks)) for letter, marks in _LETTER_AND_MARKS.findall(word)]
    choices = [_typed(letters, at) for at in range(len(letters))]
    open_places = [at for at, choice in enumerate(choices) if len(choice) > 1]
    departures = (places for count in range(3) for places in combinations(open_places, count))
    return [
        _unpointed("".join(choice[at in places] for at, choice in enumerate(choices)))
        for places in islice(departures, _MOST_SPELLINGS)
    ]


_Letter = tuple[str, frozenset[str]]
_NO_LETTER: _Letter = ("", frozenset())


def _is_vowel_letter(letter: _Letter) -> bool:
    name, marks = letter
    vowels = marks & _VOWELS
    return name in ("ו", "י") and (not vowels or (name == "ו" and vowels == {HOLAM}))


def _typed(letters: list[_Letter], at: int) -> tuple[str, ...]:
    """What is typed for one pointed letter: the usual letters first, then the alternative if there is one."""
    name, marks = letters[at]
    before = letters[at - 1] if at else _NO_LETTER
    after = letters[at + 1] if at + 1 < len(letters) else _NO_LETTER
    if _is_vowel_letter(letters[at]):
        # The ending -ay is typed with two yods.
        ends_in_ay = name == "י" and not after[0] and PATAH in before[1]
        glides = name == "י" and after[0] not in ("", "ו") and not before[1].isdisjoint((PATAH, QAMATS))
        return ("יי", "י") if ends_in_ay else ("י", "יי") if glides else (name,)
    vowel = _vowel_letter(letters, at)
    if name == "ו" and at and after[0]:
        return ("וו", "ו") if vowel == ("ו",) or not vowel[0] else ("וו" + vowel[0], "וו")
    if name == "י" and at:
        beside_vowel_letter = _is_vowel_letter(before) or _is_vowel_letter(after) or before[1] & _SHORT_O_OR_U
        if vowel != ("ו",):
            return ("י", "יי") if beside_vowel_letter else ("יי", "י")
    if HIRIQ in marks and after[0] == "י" and not _is_vowel_letter(after):
        return (name,)
    return tuple(name + letter for letter in vowel)


def _vowel_letter(letters: list[_Letter], at: int) -> tuple[str, ...]:
    """The letter that stands for this letter's vowel point in full spelling, usual choice first."""
    name, marks = letters[at]
    rest = [letter for letter in letters[at + 1 :] if letter[0] not in "'׳\"״"]
    if not rest or _is_vowel_letter(rest[0]):
        return ("",)
    following, following_marks = rest[0]
    silent = following in "אה" and following_marks.isdisjoint(_VOWELS)
    later_vowels = sum(1 for letter in rest if letter[1] & (_VOWELS - {SHEVA}) or _is_vowel_letter(letter))
    if marks & _SHORT_O_OR_U:
        if silent and (following == "א" or len(rest) == 1):
            return ("", "ו")
        return ("ו", "") if marks.isdisjoint((QAMATS_QATAN, HATAF_QAMATS)) or len(rest) > 1 else ("", "ו")
    if silent:
        return ("",)
    if HIRIQ in marks:
        closed = SHEVA in following_marks and DAGESH not in following_marks
        return ("", "י") if closed or (name == "מ" and at == 0) else ("י", "")
    if QAMATS in marks and not following_marks.isdisjoint((SHEVA, HATAF_QAMATS)):
        # Most texts use one sign for qamats and for the short o of a closed syllable.
        return ("", "ו")
    if TSERE in marks and later_vowels and not (len(rest) == 2 and SEGOL in following_marks):
        return ("", "י")
    if SEGOL in marks and DAGESH in following_marks:
        return ("", "י")
    if not marks.isdisjoint((QAMATS, PATAH)) and later_vowels > 1:
        # Loanwords and foreign names may spell the vowel a with an alef.
        return ("", "א")
    return ("",)
