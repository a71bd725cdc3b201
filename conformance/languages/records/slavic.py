"""The Slavic languages."""

from conformance.languages.record import Language, words

_SERBO_CROATIAN_STEMS = (
    "a e i o u om em ama ima og oga eg ega oj ih im omu emu ovi ove ova ovima evi eve eva evima ati iti",
)
_SERBO_CROATIAN_QUESTION_WORDS = words(
    "i a ali ili da li ne je su sam se u na za od do iz s sa o po kod kako koliko koji koja koje što šta "
    "tko ko gdje gde kada kad zašto to ovo moj moja mogu može"
)

LANGUAGES = (
    Language(
        code="ru",
        name="Russian",
        other_codes=words("rus"),
        named_by=words("russian"),
        script="Cyrillic",
        # A reflexive verb has its ending before -ся.
        stem_changes=((r"(.{3,}?)(?:[еиюуя]т|л[аио]?|[еи](?:м|те|шь)|ю)с[яь]", r"\1ться"),),
        snowball="russian",
        dictionary="ru",
        indexes_lemmas="always",
        function_words=words(
            "и а но или да же ли бы не ни нет в во на с со к ко о об от до из у за по под над при про для без "
            "через перед между после я ты он она оно мы вы они меня мне тебя его ему ее её ей нас нам вас вам их "
            "им них ним него ней себя мой моя свой наш ваш этот эта это эти этого этой этом тот та то те того том "
            "весь все всё всех кто что чем чего какой где когда как так там тут здесь чтобы если потому тоже "
            "также только уже еще ещё даже вот быть был была было были будет есть"
        ),
        question_words=words(
            "можно могу может можете нужно надо должен сколько почему зачем какая какое какие куда откуда сделать"
        ),
        common_nouns=words("год день время работа дом вода деньги город мир дело"),
    ),
    Language(
        code="uk",
        name="Ukrainian",
        other_codes=words("ukr"),
        named_by=words("ukrainian"),
        script="Cyrillic",
        light_stems=(
            "а я о е у ю и і ї ь й ою ею єю ом ем єм ів їв ей ам ям ах ях ами ями ові еві ий ій ого ому ої их им "
            "ими іх ім ія ію ії ією іям іях іями ти ати ити іти увати ювати ував ював увала ювала ували ювали ує "
            "ює ують юють",
        ),
        dictionary="uk",
        indexes_lemmas="always",
        question_words=words(
            "можна треба потрібно і й та або але що не чи в у на з із до від за по для про є був як який яка яке "
            "скільки де коли хто чому це цей ця я мій можу"
        ),
        common_nouns=words("рік день час робота вода гроші місто світ"),
    ),
    Language(
        code="bg",
        name="Bulgarian",
        other_codes=words("bul"),
        named_by=words("bulgarian"),
        script="Cyrillic",
        light_stems=("ът ят ата ята ото ето ите овете евете ове еве ият ията иите ия ии а я о е и",),
        dictionary="bg",
        indexes_lemmas="always",
        question_words=words(
            "и или но а да не ли е са съм се в във на за от до с със по към как колко кой коя кое какво къде кога "
            "защо този тази това аз мога може"
        ),
        common_nouns=words("време година ден работа човек дете вода град живот място"),
    ),
    Language(
        code="mk",
        name="Macedonian",
        other_codes=words("mkd mac"),
        named_by=words("macedonian"),
        script="Cyrillic",
        light_stems=("от иот ата ото ето ите овите евите ови еви а о е и",),
        dictionary="mk",
        indexes_lemmas="always",
    ),
    Language(
        code="pl",
        name="Polish",
        other_codes=words("pol"),
        named_by=words("polish stempel"),
        script="Latin",
        # Verbs in -ować have -uj- in the present.
        stem_changes=((r"(.{2,})(?:owal[aioy]?|uj(?:[ae]|esz|emy|ecie))", r"\1owac"),),
        snowball="polish",
        fallback_stems=(
            "a e i o u y ie em iem om ow ach ami owi ego emu ej ych ym ymi ich im imi ac al ala ali amy aja",
        ),
        accented_suffixes=(("(?<=...[aeiy])c$", "ć"), ("(?<=...[ai])l([aoy]?|[ae]m)$", r"ł\1"), ("(?<=...)ow$", "ów")),
        dictionary="pl",
        indexes_lemmas="always",
        question_words=words(
            "można może muszę trzeba i a ale lub albo że się w we na do z ze o od po dla za przez jest są był nie "
            "czy jak jaki jaka jakie ile gdzie kiedy kto co dlaczego który która które to ten ta mój mogę"
        ),
        common_nouns=words("rok dzień czas praca dom woda pan most las"),
    ),
    Language(
        code="cs",
        name="Czech",
        other_codes=words("ces cze"),
        named_by=words("czech"),
        script="Latin",
        # Verbs in -ovat have -uj- in the present.
        stem_changes=((r"(.{2,})(?:oval[aioy]?|uj(?:[eiu]|es|eme|ete|ou))", r"\1ovat"),),
        snowball="czech",
        fallback_stems=("a e i o u y ou em am um ach ech ich ami emi mi ovi ove eho emu ych ym ymi iho imu im imi",),
        accented_suffixes=(
            ("(?<=...)y(ch|mi?)$", r"ý\1"),
            ("(?<=...)e(ho|mu)$", r"é\1"),
            ("(?<=...)i(ch|ho|m[iu]?)$", r"í\1"),
            ("(?<=...)a(ch|m)$", r"á\1"),
            ("(?<=...)um$", "ům"),
        ),
        dictionary="cs",
        indexes_lemmas="always",
        question_words=words(
            "můžu může lze musím a i ale nebo že se si v ve na do z ze s k o u po pro za od je jsou jsem byl není "
            "ne jak jaký jaká jaké kolik kde kdy kdo co proč který která které to ten ta můj mohu"
        ),
        common_nouns=words("most pes let byt rok den práce město voda dům"),
    ),
    Language(
        code="sk",
        name="Slovak",
        other_codes=words("slk slo"),
        named_by=words("slovak"),
        script="Latin",
        light_stems=("a e i o u y ou om ov am ami ach och mi ovi ovia ia ie iu ej eho emu ych ym ymi iach iam",),
        dictionary="sk",
        indexes_lemmas="always",
        question_words=words(
            "a i ale alebo že sa si v vo na do z zo s so k o po pre za od je sú som bol nie ako aký aká aké koľko "
            "kde kedy kto čo prečo ktorý ktorá ktoré to ten tá môj môžem"
        ),
    ),
    Language(
        code="sl",
        name="Slovenian",
        other_codes=words("slv"),
        named_by=words("slovenian slovene"),
        script="Latin",
        light_stems=("a e i o u om em ov ev ah ih am ami ama oma ema ega emu im imi",),
        dictionary="sl",
        indexes_lemmas="always",
        question_words=words(
            "in ali pa da se v na za od do iz s z o po je so sem ni ne kako koliko kje kdaj kdo kaj zakaj kateri to moj"
        ),
    ),
    Language(
        code="bs",
        name="Bosnian",
        other_codes=words("bos"),
        snowball="serbian",
        fallback_stems=_SERBO_CROATIAN_STEMS,
        dictionary="hbs",
        indexes_lemmas="always",
        question_words=_SERBO_CROATIAN_QUESTION_WORDS,
    ),
    Language(
        code="hr",
        name="Croatian",
        other_codes=words("hrv scr"),
        named_by=words("croatian"),
        script="Latin",
        snowball="serbian",
        fallback_stems=_SERBO_CROATIAN_STEMS,
        dictionary="hbs",
        indexes_lemmas="always",
        question_words=_SERBO_CROATIAN_QUESTION_WORDS,
    ),
    Language(
        code="sr",
        name="Serbian",
        other_codes=words("srp sh cnr hbs scc"),
        named_by=words("serbian"),
        snowball="serbian",
        fallback_stems=_SERBO_CROATIAN_STEMS,
        dictionary="hbs",
        indexes_lemmas="always",
        question_words=_SERBO_CROATIAN_QUESTION_WORDS
        + words(
            "и а али или да ли не је су сам се у на за од до из са о по како колико који која које шта ко где "
            "када зашто то ово мој могу може"
        ),
    ),
)
