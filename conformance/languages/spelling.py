"""How one word is typed in different ways: casing, invisible characters, apostrophes, marks and letter variants."""


def _each(letters: str, folded: str) -> dict[str, str]:
    return dict(zip(letters, folded, strict=True))


# Character classes. A soft break may or may not part two words.
SOFT_BREAKS = "\u200b\u200c"
INVISIBLE = (
    "\u00ad\u034f\u061c\u115f\u1160\u180b-\u180f\u200d-\u200f\u202a-\u202e\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0"
    "\U000e0000-\U000e01ef"
)
HEBREW_POINTS = "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"
ARABIC_MARKS = "\u0610-\u061a\u064b-\u065f\u0670\u06d6-\u06ed\u08d3-\u08ff"
TATWEEL = "\u0640"
OPTIONAL_MARKS = HEBREW_POINTS + ARABIC_MARKS + TATWEEL
STRESS_MARKS = "\u0300\u0301"  # Optional on a Cyrillic letter.
NUKTAS = "\u093c\u09bc\u0a3c\u0abc\u0b3c"

APOSTROPHES = "‘’‛ʼʻʹʾʿ`´′＇｀"  # Typed for '.
GERESH, GERSHAYIM = "׳", "״"
DOUBLE_QUOTES = '"“”'  # Typed for gershayim, as is ''.
WORD_SIGNS = "™℠"  # NFKC would join their letters to the word before.

LATIN_LETTERS = _each("ıłøđðħŧŋ", "iloddhtn") | {"ß": "ss", "æ": "ae", "œ": "oe", "þ": "th"}
PHONETIC_LETTERS = _each("əǝɔɣʒ", "eeogz")
CYRILLIC_LETTERS = _each("ёѐѝґ", "ееиг")  # The marks of й, ї and ў make other letters.
# Chandrabindu is commonly written as anusvara. Khanda ta and the chillus were once consonant, virama and joiner.
INDIC_LETTERS = {"\u0901": "\u0902", "ৎ": "ত্", "ൺ": "ണ്", "ൻ": "ന്", "ർ": "ര്", "ൽ": "ല്", "ൾ": "ള്", "ൿ": "ക്"}
# In Devanagari, a nasal before a consonant of its own class may be written as anusvara: हिन्दी, हिंदी.
CLASS_NASAL = "ङ्(?=[कखगघ])|ञ्(?=[चछजझ])|ण्(?=[टठडढ])|न्(?=[तथदधटडचजस])|म्(?=[पफबभ])"
HEBREW_FINALS = _each("ךםןףץ", "כמנפצ")
# Alef wasla is a reading aid, and the rest are the same letters from a Persian or Urdu keyboard.
ARABIC_KEYBOARD = _each("ٱکیہھۃ", "اكيههة")
PERSIAN_KEYBOARD = _each("يىك", "ییک")
# Writers often leave out a hamza and the dots of a final letter.
ARABIC_LOOSE = _each("أإآىةؤئ", "ااايهوي")
ARABIC_LETTERS = {old: ARABIC_LOOSE.get(new, new) for old, new in ARABIC_KEYBOARD.items()} | ARABIC_LOOSE
ARABIC_LETTERS |= _each("ےۓېۀۂە", "يييههه")
HAMZA_BEFORE_WAW = ("ئو", "وو")  # مسئول is also written مسؤول.
KANA = {chr(katakana): chr(katakana - 0x60) for katakana in range(ord("ァ"), ord("ヶ") + 1)} | _each("ヵヶ", "かけ")
# What folding does to a lower-case letter, in any language, once Latin and Greek have lost their accents.
LETTER_VARIANTS = LATIN_LETTERS | PHONETIC_LETTERS | CYRILLIC_LETTERS | HEBREW_FINALS | ARABIC_LETTERS | INDIC_LETTERS
LETTER_VARIANTS |= {"ڪ": "ك"} | dict.fromkeys(NUKTAS, "") | KANA
# Variants that depend on the next letter: a pattern and its replacement.
CONTEXT_VARIANTS = (HAMZA_BEFORE_WAW, (CLASS_NASAL, "\u0902"))

# How letters are spelt on a keyboard that lacks them, where that is not just the bare letter.
SPELT_OUT = {"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe", "đ": "dj"}

# Letters that Unicode encodes whole, but that look the same typed as a bearer and a vowel sign.
_TWO_PARTS = (
    "अा>आ अो>ओ अौ>औ अॅ>ॲ अॉ>ऑ एे>ऐ অা>আ ਅਾ>ਆ ਅੈ>ਐ ਅੌ>ਔ ੲਿ>ਇ ੲੀ>ਈ ੲੇ>ਏ ੳੁ>ਉ ੳੂ>ਊ ੳੋ>ਓ અા>આ અે>એ અૈ>ઐ અો>ઓ અૌ>ઔ અૅ>ઍ અૉ>ઑ ଅା>ଆ അാ>ആ"
)
VOWELS_IN_TWO_PARTS = dict(pair.split(">") for pair in _TWO_PARTS.split())
# Signs for one sound that writers mix: Bengali long vowels, Gurmukhi tippi, Gujarati candra, Tamil sri, Armenian ev.
SAME_SOUND = {"ী": "ি", "ূ": "ু", "\u0a70": "\u0a02", "ૉ": "ો", "ૅ": "ે", "ஶ்ர": "ஸ்ர", "եւ": "եվ"}
# Amharic pronounces these rows of seven syllables alike, and the first and fourth syllable of the rows of h and a.
_AMHARIC_ROWS = _each("ሐኀሠዐፀ", "ሀሀሰአጸ")
AMHARIC_LETTERS = {chr(ord(old) + n): chr(ord(new) + n) for old, new in _AMHARIC_ROWS.items() for n in range(7)}
AMHARIC_LETTERS |= _each("ሃሓኃኣዓ", "ሀሀሀአአ")
KHMER_SUBSCRIPTS = ("\u17d2ដ", "\u17d2ត")  # They have one shape.
ARMENIAN_TONE_MARKS = "\u055b\u055c\u055e"  # Written inside the stressed word.

_LETTER_VARIANTS = str.maketrans(LETTER_VARIANTS)


def fold_letters(text: str) -> str:
    """Returns lower-case text with one form of each letter, as generated profiles fold it. Accents stay."""
    return text.translate(_LETTER_VARIANTS)
