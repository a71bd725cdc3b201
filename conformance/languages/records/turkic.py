"""The Turkic languages."""

from conformance.languages.record import Language, words

_ENDINGS = words(
    "lar ler i u a e si su yi yu ya ye in un nin nun da de ta te nda nde dan den tan ten ndan nden gi>k bi>p"
)
_ENDING_PATTERN = (
    "(?:l[ae]r|[nsy]?[aeiu]|[dt][ae]n?|n?[iu]n|[iu]?[mn](?:[iu]z)?|y?l[ae]|ki|[dt][iu]r?|m[ae]k|[kgbpcdt]){0,5}"
)

LANGUAGES = (
    Language(
        code="tr",
        name="Turkish",
        other_codes=words("tur"),
        named_by=words("turkish"),
        script="Latin",
        has_dotless_i=True,
        spelt_out={},
        apostrophe_suffix=r"(?<=\w\w)['’]\p{Ll}+$",
        endings=_ENDINGS,
        ending_pattern=_ENDING_PATTERN,
        # The infinitive, and the tenses whose suffixes are too long for `ending_pattern`.
        stem_changes=((r"(.{2,}?)(?:m[ae]k|[iu]yor.*|y?[ae]c[ae][kg].*)", r"\1-"),),
        snowball="turkish",
        shortest_stem=2,
        # Suffixes come off only where their vowels agree with the stem's. Front vowels throughout always do.
        accented_suffixes=(("a", "e"), ("o", "ö"), ("u", "ü"), ("(?<=m[iü])s", "ş"), ("(?<=[eiöü])g(?=[eiü])", "ğ")),
        stems_twice=True,
        dictionary="tr",
        indexes_lemmas="in-reference",
        infinitive_endings=words("mak mek"),
        question_words=words(
            "miyim mıyım muyum müyüm mısın misin olur olan ve veya ya ama ile için bu şu o bir de da ki mi mı mu "
            "mü ne nedir nasıl kaç kadar hangi nerede neden niçin kim ben benim sen siz biz var yok değil gibi "
            "çok daha en her"
        ),
        common_nouns=words("at it yıl gün zaman iş ev su para çocuk"),
    ),
    Language(
        code="az",
        name="Azerbaijani",
        other_codes=words("aze azj"),
        named_by=words("azerbaijani azeri"),
        borrows_arabic_script=True,
        has_dotless_i=True,
        spelt_out={"ə": "a"},
        endings=_ENDINGS,
        ending_pattern=_ENDING_PATTERN,
        light_stems=(
            "da de dan den nda nde ndan nden in un nin nun ni nu na ne ya ye yi yu",
            "si su i u a e",
            "lar ler",
            "a e i u",
            "q>g",
        ),
        shortest_stem=2,
        question_words=words("və ya ilə üçün bu o bir nə necə neçə hansı harada kim niyə də da ki mən siz var deyil"),
    ),
    Language(code="crh", name="Crimean Tatar", has_dotless_i=True),
    Language(code="gag", name="Gagauz", has_dotless_i=True),
    Language(
        code="kk",
        name="Kazakh",
        other_codes=words("kaz"),
        script="Cyrillic",
        # A Russian keyboard has a Latin i at best.
        keyboard_letters=dict(zip("әғқңөұүһi", "агкноуухі", strict=True)),
        light_stems=(
            "да де та те дан ден тан тен нан нен га ге ка ке нын нін дын дін тын тін ды ді ты ті",
            "лар лер дар дер тар тер",
        ),
    ),
    Language(
        code="uz", name="Uzbek", other_codes=words("uzb uzn"), light_stems=("da dan ga ka qa ni ning", "si i", "lar")
    ),
    Language(code="ug", name="Uyghur", other_codes=words("uig"), borrows_arabic_script=True),
)
