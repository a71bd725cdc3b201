"""The Iranian languages."""

from conformance.languages.record import Language, Variety, words
from conformance.languages.word_forms import BROKEN_PLURALS

LANGUAGES = (
    Language(
        code="fa",
        name="Persian",
        other_codes=words("fas per pes drw tnf"),
        varieties=(Variety("prs"),),
        named_by=words("persian farsi"),
        script="Arabic",
        borrows_arabic_script=True,
        endings=words("ها هاي ان ات ي"),
        stem_changes=BROKEN_PLURALS,
        snowball="persian",
        snowball_in_profiles=False,
        fallback_stems=("ها هاي هايي",),
        dictionary="fa",
        indexes_lemmas="in-reference",
        question_words=words(
            "و یا اما که را از به با در برای تا این آن یک است هست بود چه چی چیست چقدر چگونه چطور کجا کی چرا آیا من ما"
        ),
        forms_compounds=True,
    ),
    Language(code="ps", name="Pashto", other_codes=words("pbu pus"), script="Arabic", borrows_arabic_script=True),
    Language(code="ckb", name="Sorani", named_by=words("sorani"), script="Arabic", borrows_arabic_script=True),
    Language(code="ku", name="Kurdish", other_codes=words("kmr kur"), borrows_arabic_script=True),
    Language(code="bal", name="Baluchi", other_codes=words("bcc"), script="Arabic", borrows_arabic_script=True),
    Language(code="mzn", name="Mazanderani", script="Arabic", borrows_arabic_script=True),
    Language(code="glk", name="Gilaki", script="Arabic", borrows_arabic_script=True),
)
