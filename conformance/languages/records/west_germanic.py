"""German, Dutch, English and their near relatives."""

from itertools import product

from conformance.languages.compound_rules import CompoundRules
from conformance.languages.record import Language, words

_GERMAN_STEMS = "mein dein sein ihr unser eur dies jen jed all manch solch welch ander einig"
_GERMAN_DETERMINERS = [stem + ending for stem in _GERMAN_STEMS.split() for ending in ("", "e", "er", "es", "em", "en")]
_ENGLISH_CONTRACTIONS = [
    *(f"{verb}n't" for verb in ("do", "does", "did", "is", "are", "was", "were", "has", "have", "had")),
    *(f"{verb}n't" for verb in ("ca", "could", "wo", "would", "should", "must")),
    *map("'".join, product(("i", "you", "he", "she", "it", "we", "they", "that"), ("m", "s", "re", "ve", "d", "ll"))),
]
# Dutch spelling follows the syllable: schapen from schaap, and kippen from kip.
_DUTCH_SYLLABLE_LINKS = (
    *((f"{vowel}{last}en", vowel * 2 + last) for vowel in "aeou" for last in "dgklmnprt"),
    *((f"{last}{last}en", last) for last in "bdfgklmnprst"),
)

LANGUAGES = (
    Language(
        code="de",
        name="German",
        other_codes=words("deu ger"),
        named_by=words("german deutsch"),
        script="Latin",
        capitalises_nouns=True,
        often_spelt_out="ÄÖÜẞ",
        digraphs="(?<=[ao])e|(?<=(?<![aeq])u)e",
        endings=words("e en er ern es em n s nen innen in"),
        ending_pattern="e?[mnrs]?|e?s?t(?:e[mnrs]?)?|e[lr]n|ens|ere[mnrs]?|in(?:nen)?|se[ns]?|ung(?:en)?|end(?:e[mnrs]?)?",
        inflects_at_start=True,
        snowball="german",
        dictionary="de",
        indexes_lemmas="always",
        function_words=(
            *words(
                "der die das des dem den ein eine einer eines einem einen kein keine keiner keines keinem keinen ich "
                "du er sie es wir ihr mich dich sich uns euch mir dir ihm ihn ihnen man wer wen wem was wo wie wann "
                "warum am im ins ans vom zum zur beim ab an auf aus außer bei bis durch für gegen hinter in mit nach "
                "neben ohne seit über um unter von vor während wegen zu zwischen aber als also auch da damit dann "
                "dass daß denn doch indem ob oder sondern sowie und weil wenn dazu dort hier hin her jetzt nicht "
                "nichts noch nun nur schon sehr selbst so sonst etwas viel wieder zwar bin bist ist sind seid war "
                "warst waren gewesen habe hast hat haben hab hatte hatten werde wirst wird werden wurde wurden würde "
                "würden kann können könnte muss musste soll sollte will wollen wollte derselbe dieselbe dasselbe "
                "derselben denselben demselben desselben dieselben derer dessen deren"
            ),
            *_GERMAN_DETERMINERS,
        ),
        question_words=words(
            "s gibt geht kannst darf dürfen dürfte müssen sollen möchte bitte wieso weshalb woher wohin wofür wieviel"
        ),
        common_nouns=words(
            "Not Tod Tag Jahr Zeit Mann Kind Hut Rat Tee Eis Art Ende Recht Teil Mensch Uhr Arbeit Haus Wasser Geld Bad"
        ),
        forms_compounds=True,
        compounds=CompoundRules(
            links="s es n en e er ens ns >e >en >n s>e en>um en>a en>us",
            needs_link="ung heit keit schaft ion tät ling",
            inflections="e es en n er nen se ten",
            short_words="ei öl",
            bound_forms="stief schwieger binnen",
            prefixes="ver ent zer emp miss prä der die das den dem des ein und ist",
            particles="auf aus bei dar durch für gegen her hin mit nach über unter vor wider weg",
            suffixes="schaft heit keit ung tum nis sal ling lein chen lich isch sam ismus tät ter ten ner nen "
            "ern ens ers ste sten end inne innen erin ier ieren ische ischen erei ine ade age ette "
            "elle",
            weak_suffixes="bar ende enden haft los ei",
            name_endings="dorf burg berg bach stadt feld felde furt hausen heim ingen hofen kirchen brück brücken "
            "bruck thal stein wald walde hagen haven land reich mann meier meyer maier mayer huber "
            "schmidt müller baum",
            drops_third_consonant=True,
        ),
    ),
    Language(
        code="nl",
        name="Dutch",
        other_codes=words("nld dut"),
        named_by=words("dutch"),
        script="Latin",
        endings=words("e en n s je jes tje ven>f zen>s"),
        ending_pattern=".?e[nr]?|s|[td](?:en?)?|t?jes?|eren",
        # A long vowel is written once in an open syllable: straat, straten.
        stem_changes=((r"(.*[^aeiou])([aeou])([^aeiou])en", r"\1\2\2\3"),),
        inflects_at_start=True,
        snowball="dutch",
        dictionary="nl",
        indexes_lemmas="always",
        function_words=words(
            "de het een deze die dit dat ik jij je hij zij ze wij we jullie mij me hem haar ons hen hun mijn jouw "
            "zijn uw onze zich men wie wat waar hoe aan bij door in met na naar om onder op over te tegen tot uit "
            "van voor zonder en of maar want dus als dan omdat toen niet geen ook nog al er hier daar nu zo toch "
            "wel ben bent is was waren geweest heb hebt heeft hebben had word wordt worden werd kan kunnen kon "
            "zal zou moet wil iets niets alles veel"
        ),
        question_words=words("s t n kun kunt mag mogen moeten hoeveel wanneer waarom welk welke"),
        common_nouns=words("dag jaar tijd werk huis water geld kind stad bad"),
        forms_compounds=True,
        compounds=CompoundRules(
            links="s e en n er >en",
            needs_link="heid teit",
            inflections="en s je",
            short_words="ei ui tv",
            bound_forms="stief",
            prefixes="ver ont her wan het een",
            particles="aan bij door met mee onder over tegen toe uit voor",
            suffixes="heid ing lijk baar loos zaam dom sel ter ten den der ren gen ken len sen tje eel ier eren",
            weak_suffixes="schap ster oor aal aar aard pen",
            name_endings="dam dijk hoven huizen burg berg drecht veen broek kerk daal horst stra sma man",
            syllable_links=_DUTCH_SYLLABLE_LINKS,
        ),
    ),
    Language(
        code="en",
        name="English",
        other_codes=words("eng"),
        named_by=words("english"),
        script="Latin",
        ending_pattern="e|e?s|e?d|.?ing|.?ed|.?e?r|.?est|y|ie[sd]|ly|ness|ments?|ions?",
        irregular_plurals=(("ves$", "f"), ("ves$", "fe"), ("ren$", "")),
        snowball="english",
        dictionary="en",
        indexes_lemmas="always",
        function_words=(
            *words(
                "a an the this that these those some any each every either neither no all both few many much more "
                "most other another such own same several i me my mine myself we us our ours ourselves you your yours "
                "yourself yourselves he him his himself she her hers herself it its itself they them their theirs "
                "themselves who whom whose which what when where why how whoever whatever anyone anything someone "
                "something everyone everything nothing none about above across after against along among around as at "
                "before behind below beside between beyond by down during except for from in into of off on onto out "
                "over per since through throughout to toward towards under until up upon via with within without and "
                "but or nor so yet if because although though unless whether while than then however therefore thus "
                "am is are was were be been being have has had having do does did doing can cannot could may might "
                "must ought shall should will would not only also too very just here there now again ever never once "
                "further else etc don doesn didn isn aren wasn weren hasn haven hadn couldn shouldn wouldn mustn ll "
                "re ve"
            ),
            *_ENGLISH_CONTRACTIONS,
        ),
        question_words=words("s t d m won please need get"),
        common_nouns=words(
            "war die hat man men son tea car pot net pain computer system fire bill interest mill detail name "
            "side amount work world year day time home house water money book group room state number problem "
            "research information"
        ),
    ),
    Language(
        code="af",
        name="Afrikaans",
        other_codes=words("afr"),
        script="Latin",
        inflects_at_start=True,
        light_stems=("e s", "tt>t kk>k pp>p ll>l mm>m nn>n rr>r ss>s gg>g"),
        forms_compounds=True,
    ),
    Language(
        code="lb",
        name="Luxembourgish",
        other_codes=words("ltz"),
        script="Latin",
        dictionary="lb",
        forms_compounds=True,
    ),
    Language(code="yi", name="Yiddish", other_codes=words("ji ydd yid"), named_by=words("yiddish"), script="Hebrew"),
)
