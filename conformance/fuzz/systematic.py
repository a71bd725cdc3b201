"""Texts that leave nothing to chance: random ones would take hours to meet one rare letter, or one bigram."""

from collections.abc import Iterator, Sequence
from itertools import product
from random import Random
from string import ascii_letters, ascii_lowercase, digits, punctuation

from conformance.checks.plan import MAX_WORDS
from conformance.fuzz.alphabets import ASTRAL, LATIN, SCRIPTS, SPACES, Script
from conformance.fuzz.code_points import matching

# Short enough in any script for the strictest common limit on a token, 40 bytes.
_WORD_LENGTH = 12
_LONGEST_LATIN_WORD, _LONGEST_OTHER_WORD = 300, 24
# A larger alphabet has its bigrams tried inside words only, and a larger script its characters.
_SMALL_ALPHABET, _SMALL_SCRIPT = 40, 3_000
# Other spellings make a text six times as dear, so the long ones that are packed with words go without.
LONGEST_RESPELLED = 40
_BASIC_PLANE = r"[\x01-\uffff]"


def systematic_texts(random: Random) -> list[str]:
    """The seed decides only which letters surround the ones that are tried, and the order."""
    texts = [*_packed([*_words(random)]), *_solitary(random), *_decomposable(random)]
    random.shuffle(texts)
    return texts


def _words(random: Random) -> Iterator[str]:
    for script in SCRIPTS:
        yield from _script_words(script, random)
    # Signs, marks and digits that belong to no one script, and the letters of the scripts that no case covers.
    covered = "".join(script.members for script in SCRIPTS)
    others = matching(rf"[{_BASIC_PLANE}--[{covered}\p{{Yi}}\p{{Z}}\p{{Cc}}]]\p{{Emoji_Presentation}}")
    shuffled = random.sample(others, len(others))
    for start in range(0, len(shuffled), 3):
        yield _filler(LATIN, random).join(["", *shuffled[start : start + 3], ""])
    yield from _every_ngram(ascii_letters + digits + punctuation, 2, random)
    yield from _every_ngram(ascii_lowercase, 3, random)


def _script_words(script: Script, random: Random) -> Iterator[str]:
    """Each character and each bigram at the start of a word, inside it and at its end."""
    members = matching(script.members)
    if len(members) > _SMALL_SCRIPT:
        members = matching(f"{script.members}&&{_BASIC_PLANE}")
        yield from _cut("".join(random.sample(members, len(members))), overlap=0)
    else:
        yield from (_filler(script, random).join([character] * 3) for character in members)
    yield from _every_ngram("".join(dict.fromkeys(script.letters + script.extras)), 2, random)
    if len(script.letters) <= _SMALL_ALPHABET:
        yield from (_filler(script, random).join([a + b] * 2) for a, b in product(script.letters, repeat=2))
    for _ in range(3):
        yield from (prefix + _filler(script, random, 5) for prefix in script.prefixes.split())
        yield from (_filler(script, random, 5) + suffix for suffix in script.suffixes.split())


def _solitary(random: Random) -> Iterator[str]:
    """What needs a text of its own: the text's first and last character, its length and its number of words."""
    for script in SCRIPTS:
        own_signs = ascii_lowercase.upper() + digits + punctuation + SPACES + ASTRAL if script is LATIN else ""
        for character in script.letters + script.extras + own_signs:
            yield _filler(script, random).join([character] * 3)
        longest = _LONGEST_LATIN_WORD if script is LATIN else _LONGEST_OTHER_WORD
        yield from (_filler(script, random, length) for length in (*range(1, longest), 50, 100, 200, 300))
    yield from ascii_lowercase + digits
    yield from ("".join(random.choices(digits, k=length)) for length in range(2, _LONGEST_OTHER_WORD))
    yield from (" ".join(_filler(LATIN, random, 4) for _ in range(count)) for count in range(2, 4 * MAX_WORDS))


def _decomposable(random: Random) -> Iterator[str]:
    """Each character that has another spelling, but for Hangul's syllables, in texts short enough to get it."""
    characters = matching(rf"{_BASIC_PLANE}&&\p{{NFD_Quick_Check=No}}&&\P{{Hangul}}")
    for start in range(0, len(characters), 6):
        yield " ".join(_filler(LATIN, random) + character + "b" for character in characters[start : start + 6])


def _every_ngram(alphabet: str, length: int, random: Random) -> Iterator[str]:
    """Words that hold every n-gram of this length. It is a de Bruijn sequence, built greedily."""
    letters = random.sample(alphabet, len(alphabet))
    untried: dict[str, list[str]] = {}
    chain = [letters[0]] * length
    for _ in range(len(letters) ** length - 1):
        chain.append(untried.setdefault("".join(chain[1 - length :]), list(letters)).pop())
    return _cut("".join(chain), overlap=length - 1)


def _cut(text: str, overlap: int) -> Iterator[str]:
    return (text[start : start + _WORD_LENGTH] for start in range(0, len(text), _WORD_LENGTH - overlap))


def _filler(script: Script, random: Random, length: int = 2) -> str:
    return "".join(random.choices(script.letters, k=length))


def _packed(words: Sequence[str]) -> Iterator[str]:
    """As many words to a text as the parity check reads."""
    return (" ".join(words[start : start + MAX_WORDS]) for start in range(0, len(words), MAX_WORDS))
