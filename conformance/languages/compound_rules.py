"""What a language's grammar says about the joints of its compounds."""

_CLASSICAL_FORMS = (
    "aero agro astro audio bio cyber eko elektro euro geo giga hydro hyper kilo krypto makro mega meta mikro micro "
    "milli mini mono multi nano neo neuro öko øko poly pseudo psycho semi super techno tele thermo termo ultra"
)
_LATIN_PREFIXES = "ant kon kom con com pro dis trans inter peri"
_LATIN_SUFFIXES = "ion ist ant ent ment"


class CompoundRules:
    """The rules that a decompounder needs. Lists are given with spaces between their entries."""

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
        syllable_links: tuple[tuple[str, str], ...] = (),
        drops_third_consonant: bool = False,
    ) -> None:
        """A link is written `joined>alone`: `s` is a linking s, `>e` a dropped e and `u>a` a changed vowel."""
        pairs = (link.partition(">") for link in f"> {links}".split())
        # Pairs of how a word ends before another part, and how it ends alone.
        self.links = tuple((joined, alone) for joined, _, alone in pairs)
        # Further such pairs, for a decompounder that has no dictionary of inflected forms.
        self.syllable_links = syllable_links
        # Whether three equal consonants are written as two: natt + tåg = nattåg.
        self.drops_third_consonant = drops_third_consonant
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
