"""The Semitic languages. The clitics of Arabic and Hebrew go by script, and are in `affixes.py`."""

from conformance.languages.affixes import ARABIC_PRONOUNS
from conformance.languages.record import Language, words
from conformance.languages.scripts import HEBREW
from conformance.languages.word_forms import BROKEN_PLURALS

LANGUAGES = (
    Language(
        code="ar",
        name="Arabic",
        other_codes=words("ara arb"),
        named_by=words("arabic"),
        script="Arabic",
        optional_vowel=("\u0621-\u064a", "\u064e"),
        # Ta marbuta is written ت before a pronoun.
        endings=words("ات ات>ه ون ين ان ا " + " ".join(f"{pronoun} ت{pronoun}>ه" for pronoun in ARABIC_PRONOUNS)),
        # The last is the dual of a feminine noun.
        stem_changes=(*BROKEN_PLURALS, ("(.{2,})ت(?:ان|ين)", r"\1ه")),
        inflects_at_start=True,
        # Snowball's Arabic cuts almost to the root, so it is not named.
        fallback_stems=("ات ون ين ان ه",),
        question_words=words(
            "يمكن يمكنني يجب أريد في من إلى الى على عن مع أو او و ثم أن ان إن لا لم لن ما ماذا هل كم كيف متى أين "
            "اين لماذا هو هي هم أنا انا هذا هذه ذلك تلك الذي التي كان كانت يكون قد كل بين بعد قبل عند"
        ),
    ),
    Language(
        code="he",
        name="Hebrew",
        other_codes=words("iw heb"),
        named_by=words("hebrew iw"),
        script="Hebrew",
        optional_vowel=(HEBREW, "\u05b7"),
        endings=words("ימ ות ות>ה ת>ה י"),
        # The dual, and the plural of a word that ends in he.
        stem_changes=(
            (r"(.{3,})יימ", r"\1"),
            (r"(.{2,})(?:ימ|ות)", r"\1ה"),
        ),
        inflects_at_start=True,
        fallback_stems=("ימ ות",),
        question_words=words(
            "אפשר ניתן יכול צריך של את על עם אל או אבל גם כי אם לא כן יש אין זה זו זאת הוא היא הם אני אתה מה מהו "
            "מהי מי כמה איך איפה מתי למה האם איזה כל שלי היה"
        ),
    ),
    Language(code="am", name="Amharic", other_codes=words("amh"), script="Ethiopic", inflects_at_start=True),
)
