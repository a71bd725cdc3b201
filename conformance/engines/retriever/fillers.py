"""Unrelated documents, which give every word a positive IDF and show where a top k's hits end."""

from collections.abc import Sequence
from itertools import count, islice, product

# Queries that share no letter with a filler.
NONSENSE = ("bdgmb", "hkpfh", "tnrlt")
_FEWEST = 64
# An embedding puts any real text nearer to a query than it puts nonsense, so it needs real rivals.
_PHRASES = (
    *("Quarterly dividend forecast", "Volcanic basalt columns", "Knitting woollen mittens", "Orbiting comet debris"),
    *("Dental floss dispenser", "Penalty shootout drama", "Medieval falconry gloves", "Submarine sonar operator"),
    *("Mortgage refinancing paperwork", "Saxophone reed trimming", "Penguins huddling together", "Forklift licence"),
    *("Trigonometry homework", "Beekeeping veil", "Parachute folding", "Chess endgame puzzles"),
    *("Gletscherspalten überqueren", "Zahnräder schmieren", "Élevage d'escargots", "Échafaudage rouillé"),
    *("Alfarería esmaltada", "Trampolino elastico", "Paslı çapa zinciri", "Hodowla jedwabników"),
    *("Ржавый бульдозер", "Дрессировка тюленей", "Σκουριασμένη άγκυρα", "ترويض الصقور"),
    *("אילוף בזים", "ऊँटों की दौड़", "盆栽剪定", "낙타 경주"),
)


def fillers(documents: int, graded: bool) -> list[str]:
    """More than there are documents, since BM25's IDF can be zero or less for a word that half of an index holds.

    A graded retriever's hits are those that beat every filler, so it always gets the same ones.
    """
    words = ("qz" + "".join(letters) for length in count(4) for letters in product("xjvw", repeat=length))
    if graded:
        return [*_PHRASES, *islice(words, 0, 256, 16)]
    return list(islice(words, max(_FEWEST, documents + 4)))


def both_orders(documents: int, unrelated: Sequence[str]) -> list[list[int | str]]:
    """Two layouts of documents' numbers among fillers. The second is reversed, and swaps each document with a filler.

    However a retriever breaks ties by position, it then puts a filler ahead of a document in one of them.
    """
    first: list[int | str] = [unrelated[0]]
    second = first.copy()
    spare = iter(unrelated[1:])
    for number in range(documents):
        filler = list(islice(spare, 1))
        first += [number, *filler]
        second += [*filler, documents - 1 - number]
    rest = list(spare)
    return [first + rest, second + rest]
