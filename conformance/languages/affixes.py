"""The clitics and particles that are written onto a word in Hebrew, Arabic and Korean script."""

from itertools import product


def _stacked(*slots: str) -> tuple[str, ...]:
    """Every way to take at most one from each slot, in order."""
    return tuple(filter(None, map("".join, product(*(["", *slot.split()] for slot in slots)))))


# And; that or when; a preposition or the. The article merges into ב, כ and ל.
_HEBREW_CONJUNCTIONS = ("ו", "ש כש לכש מש")
HEBREW_PREFIXES = _stacked(*_HEBREW_CONJUNCTIONS, "ה ב כ ל מ מה")
# With כ for "about". So many words start like these that it takes a dictionary to cut them off.
HEBREW_RARE_PREFIXES = _stacked(*_HEBREW_CONJUNCTIONS, "בכ מכ לכ")
HEBREW_ARTICLE, ARABIC_ARTICLE = "ה", "ال"
# And or so; a preposition; the. The article loses its alef after ل.
ARABIC_CONJUNCTIONS, ARABIC_PREPOSITIONS = "وف", "بكل"
ARABIC_PREFIXES = _stacked(" ".join(ARABIC_CONJUNCTIONS), " ".join(ARABIC_PREPOSITIONS), ARABIC_ARTICLE)
ARABIC_PREFIXES = tuple(prefix.replace("لال", "لل") for prefix in ARABIC_PREFIXES)
ARABIC_FUTURE = "س(?=[يتناأ])"  # It only goes before an imperfect verb.
ARABIC_PARTICLES = f"[{ARABIC_CONJUNCTIONS}]?(?:[{ARABIC_PREPOSITIONS}]|{ARABIC_FUTURE})?"
ARABIC_PRONOUNS = ("ه", "ها", "هم", "هن", "هما", "ك", "كم", "كن", "كما", "نا", "ي", "ني")
PREFIXES = (*HEBREW_PREFIXES, *ARABIC_PREFIXES)

# The Arabic article, with any conjunction and preposition before it.
DEFINITE = "^[وف]?(?:[بك]?ال|لل)(?=...)"
# The Hebrew prefixes that are likely enough to come off a query. Before ו or י, ב and ל mostly start the word.
COMMON_PREFIX = "(?:[וה]|[בל](?![וי]))..."

KOREAN_AFTER_CONSONANT = ("이", "은", "을", "과", "으로", "이나", "이랑", "이란", "이다", "이며", "이라는")
KOREAN_AFTER_VOWEL = ("가", "는", "를", "와", "로", "랑", "라는")
KOREAN_AFTER_EITHER = (
    *("의", "에", "도", "만", "에서", "에게", "에게서", "한테", "한테서", "께서"),
    *("부터", "까지", "보다", "처럼", "마다", "조차", "입니다"),
)
KOREAN_PARTICLES = (*KOREAN_AFTER_CONSONANT, *KOREAN_AFTER_VOWEL, *KOREAN_AFTER_EITHER)
# A second particle may follow a case particle: 에서는, 으로도, 와의.
KOREAN_SECOND_PARTICLE = "(?<=..[에로와과]|.(?:에서|에게|한테|으로|부터|까지|보다))(?:는|은|도|만|의|서|써|부터)$"
# These also end many nouns of two syllables (종이, 국가, 지도, 회의), so they come off longer words only.
KOREAN_NOUN_ENDINGS = ("이", "가", "과", "와", "로", "랑", "의", "도", "만")
