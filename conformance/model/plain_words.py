"""Made-up words for probes, which no analyzer has a reason to get wrong. None is a stop word in any language."""

from functools import cache
from hashlib import sha256

# It is short and has no ending, so it survives a stemmer or a length limit that only one side has.
PLAIN_WORD = "kolv"
SECOND_WORD = "bemlup"
# No two start alike, since some searches fall back to a word's first letters.
NONSENSE_WORDS = ("qxzjvhk", "zwqjkvx", "xjvqzwk")
_DISTINCT = """
    golpufb darzobf zorfakf borgikg firkadb vormirf dulvofg polmabf kilmikp pirbobp parpapf forvopf
    bulkafp vurgagf girzuzp balduzg fardakg kurdimf zalpomf fulpakb gurfibp valfuvp milbadf purzavb
"""


@cache
def word_of_length(length: int) -> str:
    """Makes a word that no stemmer, stop list or dictionary knows. A shorter one is a prefix of a longer one."""
    letters, at = "", 0
    for number in range(length):
        letters += "bqfxjw"[at]
        at = (at + 1 + sha256(str(number).encode()).digest()[0] % 5) % 6
    return letters


def distinct_words(count: int) -> list[str]:
    """Gives up to 24 words of seven letters. No two share three letters in a row, or are within three typos."""
    return _DISTINCT.split()[:count]
