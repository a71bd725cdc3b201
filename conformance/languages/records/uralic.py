"""The Uralic languages."""

from conformance.languages.compound_rules import CompoundRules
from conformance.languages.record import Language, words

LANGUAGES = (
    Language(
        code="fi",
        name="Finnish",
        other_codes=words("fin"),
        named_by=words("finnish"),
        script="Latin",
        endings=words("n t a ssa sta lla lta lle ksi na"),
        ending_pattern="(?:[aeijt]{0,3})(?:n|ss?a|st?a|ll[ae]|lta|ksi|na|en)?(?:ni|si|mme|nne|nsa|kin)?",
        # Consonants weaken before most endings, and -nen has the stem -se.
        stem_changes=(
            (r"(.{2,})d([aeiouy])(?:n|t|ssa|sta|ll[ae]|lta|ksi)", r"\1t\2"),
            (r"(.{2,})([kpt])([aeiouy])(?:n|t|ssa|sta|ll[ae]|lta|ksi)", r"\1\2\2\3"),
            (r"(.{3,})s(?:[ei](?:n|t|ssa|sta|ll[ae]|lta|ksi)|een|ta|ten|ia)", r"\1nen"),
        ),
        snowball="finnish",
        dictionary="fi",
        indexes_lemmas="always",
        question_words=words(
            "ja tai mutta että ei on ovat oli onko kuinka miten missä milloin kuka mikä mitä miksi se tämä minä minun"
        ),
        common_nouns=words("vuosi päivä aika työ talo vesi raha lapsi maa tie"),
        forms_compounds=True,
        compounds=CompoundRules(
            links="n s>nen en",
            inflections="n ssa ssä",
            short_words="yö",
            prefixes="epä",
            suffixes="nen inen lainen läinen minen ton tön sta stä ssa ssä lla llä lle kin kaan kään",
            name_endings="nen",
        ),
    ),
    Language(
        code="et",
        name="Estonian",
        other_codes=words("est ekk"),
        named_by=words("estonian"),
        script="Latin",
        snowball="estonian",
        fallback_stems=("s st sse l le lt ks ga ta", "d de te", "a e i u"),
        dictionary="et",
        indexes_lemmas="always",
        question_words=words("ja või aga et ei on oli kas kui kuidas kus millal kes mis miks see ma mina minu"),
        forms_compounds=True,
    ),
    Language(
        code="hu",
        name="Hungarian",
        other_codes=words("hun"),
        named_by=words("hungarian"),
        script="Latin",
        ending_pattern="[aeo]?k?(?:[aeo]?t|b[ae]n?|[bt]ol|r[ae]|rol|n[ae][kl]|v[ae]l|h[eo]z|[eo]?n|j?[ae]i?)?",
        # The last vowel drops before a suffix: bokor, bokrok.
        stem_changes=(
            (r"(.+[^aeiou])[eo]([^aeiou])", r"\1\2-"),
            (r"(.+[^aeiou]{2})[aeo][kt]", r"\1-"),
        ),
        snowball="hungarian",
        case_endings=("ba be ban ben bol ra re rol tol nal nel nak nek hoz hez",),
        accented_suffixes=(
            ("(?<=...)nal$", "nál"),
            ("(?<=...)nel$", "nél"),
            ("(?<=...[brt])ol$", "ól"),
            ("(?<=....)ert$", "ért"),
        ),
        dictionary="hu",
        indexes_lemmas="always",
        question_words=words(
            "a az egy és vagy de hogy nem is van vannak volt mi mit milyen mennyi hogyan hol mikor ki miért "
            "melyik ez én"
        ),
        common_nouns=words("nap idő munka ház víz pénz ember város"),
        forms_compounds=True,
    ),
    Language(code="se", name="Northern Sami", other_codes=words("sme"), script="Latin", dictionary="se"),
)
