"""Patterns that recognise two forms of one word, by language or script. Affixes that are cut off are stricter."""

from conformance.languages import affixes

COMPOUNDING = frozenset({"af", "da", "de", "et", "fa", "fi", "fo", "hu", "is", "lb", "nb", "nl", "nn", "no", "sv"})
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
_SCANDINAVIAN = "(?:[aeo]r?|[ae]?[nt]|[aeo]?rn[ae]|ene|na|ade|ede|te|de)?s?"
_TURKIC = "(?:l[ae]r|[nsy]?[aeiu]|[dt][ae]n?|n?[iu]n|[iu]?[mn](?:[iu]z)?|y?l[ae]|ki|[dt][iu]r?|m[ae]k|[kgbpcdt]){0,5}"
ENDING_PATTERNS = {
    "en": "e|e?s|e?d|.?ing|.?ed|.?e?r|.?est|y|ie[sd]|ly|ness|ments?|ions?",
    "de": "e?[mnrs]?|e?s?t(?:e[mnrs]?)?|e[lr]n|ens|ere[mnrs]?|in(?:nen)?|se[ns]?|ung(?:en)?|end(?:e[mnrs]?)?",
    "nl": ".?e[nr]?|s|[td](?:en?)?|t?jes?|eren",
    "fi": "(?:[aeijt]{0,3})(?:n|ss?a|st?a|ll[ae]|lta|ksi|na|en)?(?:ni|si|mme|nne|nsa|kin)?",
    "hu": "[aeo]?k?(?:[aeo]?t|b[ae]n?|[bt]ol|r[ae]|rol|n[ae][kl]|v[ae]l|h[eo]z|[eo]?n|j?[ae]i?)?",
    **dict.fromkeys(("da", "nb", "nn", "no", "sv"), _SCANDINAVIAN),
    **dict.fromkeys(("az", "tr"), _TURKIC),
    "ARABIC": "[هتاي]?|ات|[ويا]ن|ها|هاي|يه|وا",
    "HEBREW": "[התיו]?|[יו][מתונ]|ני?ו|יה|ית|יות",
    "TAMIL": ".{0,7}",
}
ENGLISH_PLURALS = (("ves$", "f"), ("ves$", "fe"), ("ren$", ""))
# Languages that inflect at the start of a word too.
PREFIXING = frozenset({"af", "am", "ar", "de", "ga", "he", "id", "ms", "nl", "sw", "tl"})
STEM_VOWELS = "[aeiouyаеиіоуыяюاوي]"
# Each consonant has a row of seven vowels. Rows that sound alike in Amharic are written for each other.
ETHIOPIC_HOMOPHONES = {
    ord(row) + vowel: ord(usual) + (0 if vowel == 3 and usual in "ሀአ" else vowel)
    for row, usual in ("ሀሀ", "ሐሀ", "ኀሀ", "ሠሰ", "አአ", "ዐአ", "ፀጸ")
    for vowel in range(7)
}
# A carrier and a vowel sign that look like an independent vowel. No normal form joins them.
VOWELS_IN_TWO_PARTS = {
    "अा": "आ", "अो": "ओ", "अौ": "औ", "अॅ": "ॲ", "অা": "আ", "અા": "આ", "અે": "એ", "અૈ": "ઐ", "અો": "ઓ",
    "ਅਾ": "ਆ", "ਅੈ": "ਐ", "ਅੌ": "ਔ", "ੲਿ": "ਇ", "ੲੀ": "ਈ", "ੲੇ": "ਏ", "ੳੁ": "ਉ", "ੳੂ": "ਊ",
}  # fmt: skip
