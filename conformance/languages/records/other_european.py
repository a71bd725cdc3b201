"""The other languages of Europe and the Caucasus."""

from conformance.languages.record import Language, words

LANGUAGES = (
    Language(
        code="el",
        name="Greek",
        other_codes=words("ell gre"),
        named_by=words("greek"),
        script="Greek",
        snowball="greek",
        dictionary="el",
        indexes_lemmas="always",
        question_words=words(
            "ο η το οι τα του της των τον την τους τις ένα ένας μια και ή αλλά να θα δεν σε στο στη στην στον στα "
            "από με για είναι τι πώς πόσο πού πότε ποιος ποια ποιο γιατί που μου"
        ),
        common_nouns=words("χρόνος μέρα σπίτι νερό παιδί δουλειά πόλη"),
    ),
    Language(
        code="ga",
        name="Irish",
        other_codes=words("gle"),
        named_by=words("irish"),
        script="Latin",
        elided="[bdm]",
        inflects_at_start=True,
        snowball="irish",
        dictionary="ga",
        indexes_lemmas="always",
    ),
    Language(code="gd", name="Scottish Gaelic", other_codes=words("gla"), script="Latin", dictionary="gd"),
    Language(code="gv", name="Manx", other_codes=words("glv"), script="Latin", dictionary="gv"),
    Language(code="cy", name="Welsh", other_codes=words("cym wel"), script="Latin", dictionary="cy"),
    Language(
        code="lt",
        name="Lithuanian",
        other_codes=words("lit"),
        named_by=words("lithuanian"),
        script="Latin",
        snowball="lithuanian",
        dictionary="lt",
        indexes_lemmas="always",
        question_words=words(
            "ir ar bet kad ne yra buvo į iš su už apie kaip kiek kur kada kas kodėl koks kokia tai aš mano"
        ),
    ),
    Language(
        code="lv",
        name="Latvian",
        other_codes=words("lav lvs"),
        named_by=words("latvian"),
        script="Latin",
        light_stems=("s is us a e i u as es am em im um ai ei iem os ais ie ajam ajai ajiem ajas",),
        dictionary="lv",
        indexes_lemmas="always",
        question_words=words(
            "un vai bet ka ne nav ir bija uz no ar par kā cik kur kad kas kāpēc kāds kāda tas es mans"
        ),
    ),
    Language(
        code="sq",
        name="Albanian",
        other_codes=words("alb als sqi"),
        script="Latin",
        light_stems=("t te ve n ne s se", "a e i u"),
        dictionary="sq",
        indexes_lemmas="always",
    ),
    Language(
        code="eu",
        name="Basque",
        other_codes=words("baq eus"),
        named_by=words("basque"),
        script="Latin",
        snowball="basque",
    ),
    Language(
        code="hy",
        name="Armenian",
        other_codes=words("arm hye"),
        named_by=words("armenian"),
        script="Armenian",
        snowball="armenian",
        light_stems=("ը ն ի ին ից ով ում ու", "ներ եր"),
        dictionary="hy",
        indexes_lemmas="always",
    ),
    Language(
        code="ka",
        name="Georgian",
        other_codes=words("geo kat"),
        script="Georgian",
        # The last vowel drops before a sonorant in some cases and in the plural.
        stem_changes=(
            (r"(.{2,})[აეო]([ლმნრ])ი", r"\1\2-"),
            (r"(.{2,}[ლმნრ])(?:ის|ით|ად|ებ.+)", r"\1-"),
        ),
        light_stems=("ი მა მ ს ის ით ად ო ში ზე თან ისთვის იდან ა ე", "ებ"),
        dictionary="ka",
        indexes_lemmas="always",
    ),
    Language(
        code="eo",
        name="Esperanto",
        other_codes=words("epo"),
        script="Latin",
        snowball="esperanto",
        dictionary="eo",
    ),
)
