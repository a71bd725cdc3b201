"""Articles, pronouns, prepositions, conjunctions, auxiliaries and particles: a stop list's words. Model-labelled."""

from functools import cache
from itertools import product
from unicodedata import combining, normalize

_GERMAN_STEMS = "mein dein sein ihr unser eur dies jen jed all manch solch welch ander einig"
_GERMAN_DETERMINERS = [stem + ending for stem in _GERMAN_STEMS.split() for ending in ("", "e", "er", "es", "em", "en")]
_ENGLISH_CONTRACTIONS = [
    *(f"{verb}n't" for verb in ("do", "does", "did", "is", "are", "was", "were", "has", "have", "had")),
    *(f"{verb}n't" for verb in ("ca", "could", "wo", "would", "should", "must")),
    *map("'".join, product(("i", "you", "he", "she", "it", "we", "they", "that"), ("m", "s", "re", "ve", "d", "ll"))),
]
_WORDS = {
    "de": "der die das des dem den ein eine einer eines einem einen kein keine keiner keines keinem keinen ich du er "
    "sie es wir ihr mich dich sich uns euch mir dir ihm ihn ihnen man wer wen wem was wo wie wann warum am im ins ans "
    "vom zum zur beim ab an auf aus außer bei bis durch für gegen hinter in mit nach neben ohne seit über um unter von "
    "vor während wegen zu zwischen aber als also auch da damit dann dass daß denn doch indem ob oder sondern sowie und "
    "weil wenn dazu dort hier hin her jetzt nicht nichts noch nun nur schon sehr selbst so sonst etwas viel wieder "
    "zwar bin bist ist sind seid war warst waren gewesen habe hast hat haben hab hatte hatten werde wirst wird werden "
    "wurde wurden würde würden kann können könnte muss musste soll sollte will wollen wollte derselbe dieselbe "
    "dasselbe derselben denselben demselben desselben dieselben derer dessen deren " + " ".join(_GERMAN_DETERMINERS),
    "en": "a an the this that these those some any each every either neither no all both few many much more most other "
    "another such own same several i me my mine myself we us our ours ourselves you your yours yourself yourselves he "
    "him his himself she her hers herself it its itself they them their theirs themselves who whom whose which what "
    "when where why how whoever whatever anyone anything someone something everyone everything nothing none about "
    "above across after against along among around as at before behind below beside between beyond by down during "
    "except for from in into of off on onto out over per since through throughout to toward towards under until up "
    "upon via with within without and but or nor so yet if because although though unless whether while than then "
    "however therefore thus am is are was were be been being have has had having do does did doing can cannot could "
    "may might must ought shall should will would not only also too very just here there now again ever never once "
    "further else etc don doesn didn isn aren wasn weren hasn haven hadn couldn shouldn wouldn mustn ll re ve "
    + " ".join(_ENGLISH_CONTRACTIONS),
    "es": "el la lo los las un una unos unas al del a ante bajo con contra de desde durante en entre hacia hasta para "
    "por según sin sobre tras y e ni o u pero sino aunque porque pues que si como cuando donde quien quienes cual "
    "cuales yo tú él ella ello ellos ellas nosotros nosotras vosotros vosotras usted ustedes me te se nos os le les mí "
    "ti mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro vuestra este esta esto estos estas ese esa eso "
    "esos esas aquel aquella algo alguno algunos algunas nada otro otra otros otras todo toda todos todas cada mucho "
    "muchos poco tanto no más muy ya también antes ser soy eres es somos son era eran fue fueron sea sido estar estoy "
    "está están estaba haber he has ha hemos han hay había",
    "fr": "le la les un une des du de au aux ce cet cette ces ceci cela ça celui celle ceux mon ma mes ton ta tes son "
    "sa ses notre nos votre vos leur leurs je tu il elle on nous vous ils elles me te se moi toi soi lui eux en qui "
    "que qu quoi dont où quel quelle quels quelles à après avant avec chez contre dans depuis entre par pendant pour "
    "sans sous sur vers et ou mais donc ni car si comme quand lorsque ne pas plus très aussi même ici là tout toute "
    "tous toutes chaque autre être suis es est sommes êtes sont était étaient sera serait soit avoir ai as avons avez "
    "ont avait avaient aura aurait eu",
    "it": "il lo la gli le un uno una di da in con su per tra fra ad al allo alla ai agli alle del dello della dei "
    "degli delle dal dallo dalla dai dagli dalle nel nello nella nei negli nelle sul sullo sulla sui sugli sulle col "
    "all dell dall nell sull ed ma se che perché come quando dove anche non più io tu lui lei noi voi loro mi ti si ci "
    "vi ne li chi cui quale mio mia miei mie tuo tua suo sua suoi sue nostro nostra vostro vostra questo questa questi "
    "queste quello quella quelli quelle tutto tutti è sono sei siamo siete era erano essere ho hai ha abbiamo hanno",
    "nl": "de het een deze die dit dat ik jij je hij zij ze wij we jullie mij me hem haar ons hen hun mijn jouw zijn "
    "uw onze zich men wie wat waar hoe aan bij door in met na naar om onder op over te tegen tot uit van voor zonder "
    "en of maar want dus als dan omdat toen niet geen ook nog al er hier daar nu zo toch wel ben bent is was waren "
    "geweest heb hebt heeft hebben had word wordt worden werd kan kunnen kon zal zou moet wil iets niets alles veel",
    "pt": "os as um uma uns umas ao aos à às de do da dos das em no na nos nas num numa por pelo pela pelos pelas para "
    "com sem sob sobre entre até desde ou mas nem que se como quando onde porque não mais muito já também só eu tu ele "
    "ela nós eles elas você vocês me te lhe lhes meu minha meus minhas teu tua seu sua seus suas nosso nossa dele dela "
    "este esta estes estas esse essa esses essas aquele aquela isto isso aquilo quem qual ser é são era foi foram está "
    "estão há tem têm",
    "ru": "и а но или да же ли бы не ни нет в во на с со к ко о об от до из у за по под над при про для без через "
    "перед между после я ты он она оно мы вы они меня мне тебя его ему ее её ей нас нам вас вам их им них ним него ней "
    "себя мой моя свой наш ваш этот эта это эти этого этой этом тот та то те того том весь все всё всех кто что чем "
    "чего какой где когда как так там тут здесь чтобы если потому тоже также только уже еще ещё даже вот быть был была "
    "было были будет есть",
    "sv": "en ett den det de dem denna detta dessa jag du han hon vi ni mig dig sig honom henne oss er min mitt mina "
    "din ditt dina sin sitt sina hans hennes dess vår deras man som vad vem vilken var när hur av efter från för genom "
    "hos med mellan mot om på till under utan vid över och eller men att så då än inte ej också bara här där nu är "
    "vara varit blir blev har hade ha kan ska skulle alla allt någon något några ingen",
}


@cache
def function_words(language: str) -> frozenset[str]:
    """Also without accents, as a list behind a folding filter has them. Empty for a language that has no list."""
    written = _WORDS.get(language, "")
    bare = "".join(letter for letter in normalize("NFD", written) if not combining(letter))
    return frozenset(f"{written} {bare}".split())
