"""Patterns that recognise two forms of one word, by script. Affixes that are cut off are stricter."""

from conformance.languages import affixes

NOT_COMPOUND_PARTS = frozenset({"be", "ent", "er", "ge", "on", "un", "ver", "zer"})
# These match folded spelling: lower case, no accents, one form of each letter.
CLITICS_BEFORE = {
    "HEBREW": "|".join(affixes.HEBREW_PREFIXES),
    "ARABIC": "|".join([*affixes.ARABIC_PREFIXES, f"[{affixes.ARABIC_CONJUNCTIONS}]?س"]),
}
CLITICS_AFTER = {
    "ARABIC": "|".join(affixes.ARABIC_PRONOUNS),
    "HANGUL": "들?(?:에게|한테|께|에|으?로)?(?:서|써)?"
    "(?:[이가은는을를의와과도만]|부터|까지|보다|처럼|입니다|이다|이?나|이?랑)?",
}
ENDING_PATTERNS = {
    "ARABIC": "[هتاي]?|ات|[ويا]ن|ها|هاي|يه|وا",
    "HEBREW": "[התיו]?|[יו][מתונ]|ני?ו|יה|ית|יות",
    "TAMIL": ".{0,7}",
}
STEM_VOWELS = "[aeiouyаеиіоуыяюاوي]"
# The common shapes of an Arabic broken plural, each with a singular that it may have. Persian and Urdu borrow them.
BROKEN_PLURALS = (
    ("ا(..)ا(.)", r"\1\2"),
    ("([^او][^او])ا([^اوي].)", r"\1\2"),
    ("([^او][^او])ا([^اوي].)", r"\1\2ه"),
    ("(..)ا(.)ي(.)", r"\1\2ا\3"),
    ("(..)ا(.)ي(.)", r"\1\2و\3"),
    ("(.)وا(..)", r"\1ا\2"),
    ("(.)وا(.)ي(.)", r"\1ا\2و\3"),
)
