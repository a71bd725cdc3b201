"""The languages of East and Southeast Asia."""

from conformance.languages.record import Language, words

_MALAY_QUESTION_WORDS = words(
    "dan atau di ke dari pada untuk dengan yang ini itu adalah ialah ada tidak apa apakah siapa berapa "
    "bagaimana mana kapan bila mengapa saya anda kami bisa boleh akan dalam"
)
# The prefixes of the active and the passive voice.
_MALAY_VOICES = (("(?:di|me(?:m|n|ng)?)(.{4,})", r"\1"),)

LANGUAGES = (
    Language(
        code="zh",
        name="Chinese",
        other_codes=words("zho chi cmn"),
        named_by=words("chinese smartcn"),
        script="Han",
        is_unspaced=True,
        has_wide_forms=True,
        question_words=words(
            "的 了 是 在 和 与 與 或 吗 嗎 呢 吧 我 你 这 這 那 什么 什麼 怎么 怎麼 如何 "
            "多少 哪里 哪裡 为什么 為什麼 可以"
        ),
    ),
    Language(code="yue", name="Cantonese", script="Han", is_unspaced=True),
    Language(
        code="ja",
        name="Japanese",
        other_codes=words("jpn"),
        named_by=words("japanese kuromoji sudachi jp"),
        is_unspaced=True,
        has_wide_forms=True,
        # The common endings of a verb in -eru or -iru, in katakana as folded words are.
        stem_changes=(
            (r"(.*[一-鿿][イキギシジチニビミリエケゲセゼテデネベメレ])(?:マス|マシタ|マセン|ナイ|タ|テ)", r"\1ル"),
        ),
        question_words=words(
            "の は が を に へ と で も や か ね よ です ます でした ました ですか ますか "
            "ください から まで より これ それ この その どの どれ どこ いつ なぜ どう どんな "
            "くらい ぐらい する して した ある いる ない"
        ),
    ),
    Language(
        code="ko",
        name="Korean",
        other_codes=words("kor"),
        named_by=words("korean nori"),
        script="Hangul",
        has_wide_forms=True,
        # The common endings of a verb.
        stem_changes=((r"(.+?)(?:[았었]다|는다?|습니다|[았었]?[아어]요|[았었]습니다)", r"\1다"),),
        question_words=words(
            "이 그 저 및 또는 그리고 수 것 등 어떻게 무엇 무엇인가요 언제 어디 어디에 왜 누가 "
            "얼마나 있나요 있습니다 입니다 합니다 하나요 되나요"
        ),
    ),
    Language(
        code="th",
        name="Thai",
        other_codes=words("tha"),
        named_by=words("thai"),
        script="Thai",
        is_unspaced=True,
        question_words=words(
            "และ หรือ ของ ที่ ใน กับ จาก เป็น คือ ได้ ไม่ ไหม อะไร อย่างไร เท่าไร เท่าไหร่ ที่ไหน เมื่อไร ทำไม ใคร นี้ นั้น จะ"
        ),
    ),
    Language(
        code="lo",
        name="Lao",
        other_codes=words("lao"),
        script="Lao",
        is_unspaced=True,
        cluster=(r"(?>(?<![\u0ec0-\u0ec4])[\u0ec0-\u0ec4]{0,2}[\u0e81-\u0eae][\u0eb0-\u0ebd\u0ec8-\u0ecd]{0,12})"),
    ),
    Language(
        code="km",
        name="Khmer",
        other_codes=words("khm"),
        script="Khmer",
        is_unspaced=True,
        # A consonant with its subscripts and vowels.
        cluster=r"(?>(?<!\u17d2)[\u1780-\u17b3](?:\u17d2[\u1780-\u17b3]|[\u17b4-\u17d3]){0,12})",
    ),
    Language(
        code="my",
        name="Burmese",
        other_codes=words("mya bur"),
        script="Myanmar",
        is_unspaced=True,
        # A consonant with asat closes the syllable before.
        cluster=(
            r"(?>(?<!\u1039)[\u1000-\u102a\u103f]"
            r"(?:\u1039[\u1000-\u1021]|[\u1000-\u1021]\u1037?\u103a|[\u102b-\u103e]){0,12})"
        ),
    ),
    Language(
        code="vi",
        name="Vietnamese",
        other_codes=words("vie"),
        named_by=words("vietnamese"),
        script="Latin",
        spelt_out={},
        question_words=words(
            "và hoặc nhưng của là có không các những một này đó trong với cho để được ở tại từ gì nào sao đâu ai tôi"
        ),
    ),
    Language(
        code="id",
        name="Indonesian",
        other_codes=words("in ind"),
        named_by=words("indonesian"),
        script="Latin",
        stem_changes=_MALAY_VOICES,
        inflects_at_start=True,
        snowball="indonesian",
        dictionary="id",
        indexes_lemmas="always",
        question_words=_MALAY_QUESTION_WORDS,
    ),
    Language(
        code="ms",
        name="Malay",
        other_codes=words("may msa zsm"),
        script="Latin",
        stem_changes=_MALAY_VOICES,
        inflects_at_start=True,
        snowball="indonesian",
        dictionary="ms",
        indexes_lemmas="always",
        question_words=_MALAY_QUESTION_WORDS,
    ),
    Language(code="jv", name="Javanese", other_codes=words("jw jav jaw"), script="Latin"),
    Language(
        code="tl",
        name="Tagalog",
        other_codes=words("tgl fil"),
        script="Latin",
        # The aspects of a mag- verb, of which two repeat the root's first syllable.
        stem_changes=((r"[mn]ag(..)\1?(.{2,})", r"\1\2"),),
        inflects_at_start=True,
        dictionary="tl",
        indexes_lemmas="always",
    ),
)
