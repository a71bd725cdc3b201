"""The characters and affixes that fuzzing builds its texts from."""

from string import ascii_lowercase
from typing import NamedTuple

from conformance.languages.affixes import ARABIC_PREFIXES, ARABIC_PRONOUNS, HEBREW_PREFIXES, KOREAN_PARTICLES


def _span(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


class Script(NamedTuple):
    """`letters` are the everyday ones, and `extras` the marks and signs that stand among them."""

    members: str
    letters: str
    extras: str = ""
    prefixes: str = ""
    suffixes: str = ""


LATIN = Script(
    r"\p{Latin}",
    ascii_lowercase,
    "àáâãäåæçèéêëìíîïñòóôõöøùúûüýÿßðþœıışğčćđšžłńřűőăơư",
    "l' d’ qu' dell' o' un ge ver re n- mc",
    "'s ’s 'da ’nın s es ed ly ing tion ment ness ung ungen heit keit chen lich lar ler eau eaux aux ción ssa ij",
)
_HEBREW_SIGNS = _span("\u05b0", "\u05bc") + "\u05c1\u05c2׳״־'\""
_PARTICLES = " ".join(KOREAN_PARTICLES)
SCRIPTS = (
    LATIN,
    Script(r"\p{Cyrillic}", _span("а", "я"), "ёєіїґўђјљњћџ\u0301ʼ", "не пере", "ами ого ый ая ость ться ет"),
    Script(r"\p{Greek}", _span("α", "ω"), "άέήίόύώϊϋΐΰᾳ\u0345", "σ' απ’", "ος ους ων ες"),
    Script(
        r"\p{scx=Arabic}",
        _span("ء", "غ") + _span("ف", "ي"),
        _span("\u064b", "\u0652") + "ـٱپچژکگیےہ\u200c",
        " ".join([*ARABIC_PREFIXES, "س می\u200c"]),
        " ".join([*ARABIC_PRONOUNS, "ات ون ين ة ية \u200cها"]),
    ),
    Script(r"\p{Hebrew}", _span("א", "ת"), _HEBREW_SIGNS, " ".join(HEBREW_PREFIXES), "ים ות יו"),
    Script(r"\p{Devanagari}", _span("अ", "ह"), _span("\u093c", "\u094d") + "\u0901\u0902\u200d", "", "ों ें ता"),
    Script(r"\p{Bengali}", _span("ক", "ন") + _span("প", "র"), _span("\u09be", "\u09c3") + "\u09c7\u09cb\u09cd\u09bc"),
    Script(r"\p{Tamil}", "அஆஇஉஎஒகஙசஞடணதநனபமயரறலளழவ", "\u0bbe\u0bbf\u0bc1\u0bc6\u0bca\u0bcd\u0bd7"),
    Script(r"\p{Thai}", _span("ก", "ฮ"), _span("ะ", "\u0e39") + _span("เ", "ไ") + _span("\u0e47", "\u0e4c"), "การ"),
    Script(r"\p{Hiragana}", _span("ぁ", "ん"), "ーゝゞ\u3099\u309a゛", "お ご", "は を の です ました"),
    Script(r"\p{Katakana}", _span("ァ", "ヶ"), "ー・ヽｶﾊﾞﾟｰ", "", "ー"),
    Script(r"\p{Han}", "一人大中国國北京東东都学學生日本上海山水天文字語语台臺", "々〇\ufe00\uf900𠮷", "", "的 们 了"),
    Script(r"\p{Hangul}", "가나다라마바사아자한국어서울학교값닭", "\u1100\u1161\u11a8ㄱㅏ", "", _PARTICLES),
)

CASING_SPECIALS = "İıIißẞſςσΣΐŉǰǅǈǄǆﬁﬂﬃﬅ\u212a\u212b\u2126µᾈևⒶⅣ𐐀"
STACKING_MARKS = "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030c\u031b\u0323\u0327\u0328\u0338\u0345"
JOINERS = "\xad\u034f\u200b\u200c\u200d\u200e\u200f\u202b\u2060\u2066\ufe0f\ufeff"
SYMBOLS = "'’-‐.,_&+#@/\\:*?!\"()%$€°·~^=<>|²½™0123456789"
WIDTH_FORMS = _span("Ａ", "Ｆ") + _span("ａ", "ｆ") + _span("０", "９") + _span("ｦ", "ﾟ") + "－．＇"
ASTRAL = "𠮷𠀀𩸽𝐀𝐚𝟗𐐨𐌰𞤀𛀁😀👍🏽🇹🇷\U000e0100\U0001d165"
SPACES = " \t\n\x85\xa0\u2003\u2009\u2028\u202f\u3000"
