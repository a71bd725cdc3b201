"""What each language's grammar says about the joints of its compounds. Word lists are separated by spaces."""

_CLASSICAL_FORMS = (
    "aero agro astro audio bio cyber eko elektro euro geo giga hydro hyper kilo krypto makro mega meta mikro micro "
    "milli mini mono multi nano neo neuro öko øko poly pseudo psycho semi super techno tele thermo termo ultra"
)
_LATIN_PREFIXES = "ant kon kom con com pro dis trans inter peri"
_LATIN_SUFFIXES = "ion ist ant ent ment"


class Rules:
    def __init__(
        self,
        *,
        links: str,
        short_words: str,
        prefixes: str,
        suffixes: str,
        name_endings: str,
        inflections: str = "",
        needs_link: str = "",
        particles: str = "",
        bound_forms: str = "",
        weak_suffixes: str = "",
    ) -> None:
        """A link is written `joined>alone`: `s` is a linking s, `>e` a dropped e and `u>a` a changed vowel."""
        pairs = (link.partition(">") for link in f"> {links}".split())
        # Pairs of how a word ends before another part, and how it ends alone.
        self.links = tuple((joined, alone) for joined, _, alone in pairs)
        # Endings that take a linking s before another part.
        self.needs_link = tuple(needs_link.split())
        # Endings that a common noun may take and a name does not.
        self.inflections = tuple(inflections.split())
        # The two-letter nouns that form compounds. Any other two letters are found everywhere by chance.
        self.short_words = frozenset(short_words.split())
        # First parts that never stand alone, so that no dictionary has them.
        self.bound_forms = frozenset(f"{bound_forms} {_CLASSICAL_FORMS}".split())
        # Prefixes and function words, which are no first parts even where a noun is spelled alike.
        self.prefixes = frozenset(f"{prefixes} {_LATIN_PREFIXES}".split())
        # Prepositions that derive words: one that the dictionary has is not split after them.
        self.particles = frozenset(particles.split())
        # Suffixes, which are no last parts even where a noun is spelled alike.
        self.suffixes = frozenset(f"{suffixes} {_LATIN_SUFFIXES}".split())
        # Suffixes spelled like common nouns, which in a dictionary word are likelier to be suffixes.
        self.weak_suffixes = frozenset(weak_suffixes.split())
        # Last elements of surnames and place names.
        self.name_endings = tuple(name_endings.split())


_DANO_NORWEGIAN = Rules(
    links="s e >e er",
    needs_link="ing hed het skab ion sjon tet",
    inflections="en et er ene erne",
    short_words="by is ur øl ø øy æg ål sø tv",
    prefixes="for mis van und sam gen den det",
    particles="til med mod mot fra frem fram ned opp ind inn over under efter etter",
    suffixes="hed het skab else ning ing lig isk som bar dom ere ende erne ene ens ers ter ner",
    weak_suffixes="skap ur",
    name_endings="sen gaard berg borg lund strup rup løse sand stad heim vik dal",
)

RULES = {
    "da": _DANO_NORWEGIAN,
    "de": Rules(
        links="s es n en e er ens ns >e >en >n s>e en>um en>a en>us",
        needs_link="ung heit keit schaft ion tät ling",
        inflections="e es en n er nen se ten",
        short_words="ei öl",
        bound_forms="stief schwieger binnen",
        prefixes="ver ent zer emp miss prä der die das den dem des ein und ist",
        particles="auf aus bei dar durch für gegen her hin mit nach über unter vor wider weg",
        suffixes="schaft heit keit ung tum nis sal ling lein chen lich isch sam ismus tät ter ten ner nen ern ens ers "
        "ste sten end inne innen erin ier ieren ische ischen erei ine ade age ette elle",
        weak_suffixes="bar ende enden haft los ei",
        name_endings="dorf burg berg bach stadt feld felde furt hausen heim ingen hofen kirchen brück brücken bruck "
        "thal stein wald walde hagen haven land reich mann meier meyer maier mayer huber schmidt müller baum",
    ),
    "fi": Rules(
        links="n s>nen en",
        inflections="n ssa ssä",
        short_words="yö",
        prefixes="epä",
        suffixes="nen inen lainen läinen minen ton tön sta stä ssa ssä lla llä lle kin kaan kään",
        name_endings="nen",
    ),
    "nb": _DANO_NORWEGIAN,
    "nl": Rules(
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
    ),
    "nn": _DANO_NORWEGIAN,
    "sv": Rules(
        links="s e >a >e s>e s>a e>a u>a o>a o",
        needs_link="ing het skap ion tet nad",
        inflections="en et ar er n t na",
        short_words="by bo is öl ål ur ek ko te tv el år",
        bound_forms="styv svär",
        prefixes="för miss van und den det",
        particles="till med mot från fram före ned upp över under efter åter per",
        suffixes="het skap else ning ing lig isk iska ska sam are ande ende arna erna orna ens ets ers "
        "ter ner era ism inna",
        weak_suffixes="bar ur el",
        name_endings="son berg borg ström gren lund kvist qvist holm köping stad dahl blad man",
    ),
}
