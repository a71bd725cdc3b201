"""How two different words are related, judged from their skeletons by each language's affixes, with no dictionary."""

import re
from functools import cache, lru_cache
from itertools import product
from unicodedata import name, normalize

from conformance.checks.causes.folds import FOLDS, NO_APOSTROPHE, CharacterMap, folded, shared_start, skeleton

_UNSPACED = ("CJK", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "BOPOMOFO", "HANGUL", "THAI", "LAO", "KHMER", "MYANMAR")
_COMPOUNDING = frozenset({"af", "da", "de", "et", "fa", "fi", "fo", "hu", "is", "lb", "nb", "nl", "nn", "no", "sv"})
_NOT_PARTS = frozenset({"be", "ent", "er", "ge", "on", "un", "ver", "zer"})
# Patterns over skeletons: lower case, no accents, one form of each letter. `_matches` compiles one when it is needed.
_PROCLITICS = {
    "HEBREW": "ו?(?:כ?ש|מש|לכש)?(?:[בכל]|כ?מ?ה?)",
    "ARABIC": "[وف]?(?:[بك]?ال|لل|[بكلس])?",
}
_ENCLITICS = {
    "ARABIC": "(?:ه|ها|هم|هما|هن|ك|كم|كما|كن|نا|ن?ي)?",
    "HANGUL": "들?(?:에게|한테|께|에|으?로)?(?:서|써)?"
    "(?:[이가은는을를의와과도만]|부터|까지|보다|처럼|입니다|이다|이?나|이?랑)?",
}
_SCANDINAVIAN = "(?:[aeo]r?|[ae]?[nt]|[aeo]?rn[ae]|ene|na|ade|ede|te|de)?s?"
_TURKIC = "(?:l[ae]r|[nsy]?[aeiu]|[dt][ae]n?|n?[iu]n|[iu]?[mn](?:[iu]z)?|y?l[ae]|ki|[dt][iu]r?|m[ae]k|[kgbpcdt]){0,5}"
_ENDINGS = {
    "en": "e|e?s|e?d|.?ing|.?ed|.?e?r|.?est|y|ie[sd]|ly|ness|ments?|ions?",
    "de": "e?[mnrs]?|e?s?t(?:e[mnrs]?)?|e[lr]n|ens|ere[mnrs]?|in(?:nen)?|se[ns]?|ung(?:en)?|end(?:e[mnrs]?)?",
    "nl": ".?e[nr]?|s|[td](?:en?)?|t?jes?|eren",
    "fi": "(?:[aeijt]{0,3})(?:n|ss?a|st?a|ll[ae]|lta|ksi|na|en)?(?:ni|si|mme|nne|nsa|kin)?",
    "hu": "[aeo]?k?(?:[aeo]?t|b[ae]n?|[bt]ol|r[ae]|rol|n[ae][kl]|v[ae]l|h[eo]z|[eo]?n|j?[ae]i?)?",
    **dict.fromkeys(("da", "nb", "nn", "no", "sv"), _SCANDINAVIAN),
    **dict.fromkeys(("az", "tr"), _TURKIC),
}
_SCRIPT_ENDINGS = {
    "ARABIC": "[هتاي]?|ات|[ويا]ن|ها|هاي|يه|وا",
    "HEBREW": "[התיו]?|[יו][מתונ]|ני?ו|יה|ית|יות",
    "TAMIL": ".{0,7}",
}
_LONGEST_HAN_WORD = 12
_ANY_ENDING = ".{0,3}"


@cache
def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source)


def _matches(source: str, text: str) -> bool:
    return _pattern(source).fullmatch(text) is not None


def script(word: str) -> str:
    """The first word of the Unicode name of the first letter, such as LATIN or CJK."""
    return next((name(character, "").partition(" ")[0] for character in word if character.isalpha()), "")


def _kind(character: str) -> str:
    """H for Han, K for kana, U for another script that is written without spaces, and - for the rest."""
    full_name = name(character, "CJK" if "\U00020000" <= character <= "\U0003ffff" else "")
    if not full_name.startswith(_UNSPACED):
        return "-"
    return "H" if full_name.startswith(("CJK", "IDEO")) else "K" if full_name.startswith(("HIRA", "KATA")) else "U"


_kinds = CharacterMap(_kind)


def is_unspaced(bare: str) -> bool:
    return not bare.isascii() and bool(_kinds(bare).strip("-"))


def _is_han(text: str) -> bool:
    return set(_kinds(text)) == {"H"}


def _without_okurigana(text: str) -> str:
    kinds = _kinds(text)
    return "".join(character for at, character in enumerate(text) if not at or kinds[at - 1 : at + 1] != "HK")


@lru_cache(maxsize=1 << 12)
def _hosts(bare: str) -> frozenset[str]:
    """The word, and each word that is left if its first and last letters are clitics."""
    writing = script(bare)
    before, after = _PROCLITICS.get(writing), _ENCLITICS.get(writing)
    shortest = 1 if writing == "HANGUL" else 2
    hosts = {bare}
    if before:
        hosts |= {bare[cut:] for cut in range(1, 6) if _matches(before, bare[:cut])}
        # The article's lam merges with a host's own, and Hebrew doubles a vav after a prefix.
        hosts |= {host[1:] for host in hosts if host.startswith(("لل", "וו"))}
    if after:
        cut_off = {host[:-cut] for host in hosts for cut in range(1, 6) if _matches(after, host[-cut:])}
        hosts |= cut_off | {host[:-1] + "ه" for host in cut_off if host.endswith("ت")}
    return frozenset(host for host in hosts if len(host) >= shortest or host == bare)


def _apostrophe_parts(word: str) -> list[str]:
    return folded(word, (fold for fold in FOLDS if fold is not NO_APOSTROPHE)).split("'")


def shares_host(one: str, other: str) -> bool:
    """Whether the two are one word with different articles, prepositions, particles or suffixes after an apostrophe."""
    if not (one.isalnum() and other.isalnum()) and script(one) != "HEBREW":
        parts, other_parts = _apostrophe_parts(one), _apostrophe_parts(other)
        shared = set(parts) & set(other_parts)
        if len(parts) + len(other_parts) > 2 and any(len(part) > 1 for part in shared):
            return True
    return not _hosts(skeleton(one)).isdisjoint(_hosts(skeleton(other)))


def hides_behind_clitic(start: str, bare: str) -> bool:
    """Whether a word begins with `start` once its clitics are gone."""
    return any(host.startswith(start) for host in _hosts(bare))


def is_inflection(one: str, other: str, language: str) -> bool:
    """Whether the two skeletons are one stem with two endings."""
    writing = script(one)
    ending = _SCRIPT_ENDINGS.get(writing) or _ENDINGS.get(language, _ANY_ENDING)
    if is_unspaced(one) or any(map(str.isdigit, one + other)):
        return False
    for first, second in product(_hosts(one), _hosts(other)):
        shared = shared_start(first, second)
        shortest = max(min(3, len(first), len(second)), 2)
        for stem in range(shared, max(shared - 3, shortest - 1), -1):
            if all(not rest or _matches(ending, rest) for rest in (first[stem:], second[stem:])):
                return True
    return False


def is_conjugation(word: str, run: str) -> bool:
    """Whether a Japanese or Korean verb in its dictionary form stands in the run with another ending."""
    stem, ending = word[:-1], word[-1]
    if ending in "ウクグスツヌブムルイ" and _is_han(stem):
        return stem in run and _kinds(run.partition(stem)[2][:1]) == "K"
    return ending == "다" and bool(stem) and normalize("NFD", run).startswith(normalize("NFD", stem)[:-1])


def is_part(part: str, whole: str, language: str) -> bool:
    """Whether `whole` reads as a compound that holds `part`, perhaps without its ending."""
    if language not in _COMPOUNDING or not part.isalpha():
        return False
    forms = {part, *(part[:-cut] for cut in (1, 2) if len(part) - cut > 2 and part[-cut:] in {"e", "a", "en", "n"})}
    forms.add(_pattern(r"([aeou])\1(?=.$)").sub(r"\1", part))
    for form in forms:
        before, found, after = whole.partition(form)
        if found and (before not in _NOT_PARTS and len(before) > 1 if before else len(after) > 1):
            return True
    return False


def is_respelling(word: str, other: str) -> bool:
    """Whether the two skeletons differ only in letters that the orthography lets a writer leave out."""
    writing = script(word)
    if writing == "THAI":
        return word.replace("เเ", "แ") in other.replace("เเ", "แ")
    if writing == "KATAKANA":
        return word.endswith("ー") and len(word) > 3 and word[:-1] in other
    if writing == "CJK":
        short = _without_okurigana(word)
        return len(short) > 1 and short[0] in other and short in _without_okurigana(other)
    if writing == "HEBREW":
        vowels = _pattern("(?<=.)[אוי](?=.)")
        return any(len(host) != len(word) and vowels.sub("", host) == vowels.sub("", word) for host in _hosts(other))
    if writing == "ARABIC":
        return word.rstrip("ء") == other.rstrip("ء") or word.replace("يو", "وو") == other.replace("يو", "وو")
    return False


def is_other_han_form(word: str, run: str, language: str) -> bool:
    """Whether the run holds the word with each differing character in its other form: simplified, or old.

    The national character sets tell the forms apart, though not which belong together.
    """
    if not (2 <= len(word) <= _LONGEST_HAN_WORD and _is_han(word)):
        return False
    for start in range(len(run) - len(word) + 1):
        pairs = [pair for pair in zip(word, run[start : start + len(word)], strict=True) if pair[0] != pair[1]]
        anchored = len(pairs) < len(word) or language != "ja"
        if anchored and all(_is_han(b) and _is_everyday(a, language) != _is_everyday(b, language) for a, b in pairs):
            return True
    return False


def _is_everyday(character: str, language: str) -> bool:
    """In GB 2312, which holds no traditional forms, or in the first level of JIS X 0208, which holds few old ones."""
    if language == "ja":
        return b"\xb0" <= character.encode("euc_jp", "ignore") < b"\xd0"
    return bool(character.encode("gb2312", "ignore"))
