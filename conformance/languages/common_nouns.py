"""Nouns that people search for, model-labelled, which a stop list must spare.

Each language has nouns that are another language's stop words, and nouns that long stop lists take in. A noun that is
also a function word of its own language, such as French `or` or German `Weg`, is left out: dropping it is a policy.
"""

_NOUNS = {
    "bg": "време година ден работа човек дете вода град живот място",
    "cs": "most pes let byt rok den práce město voda dům",
    "da": "and by is fire time dag år barn hus vand arbejde",
    "de": "Not Tod Tag Jahr Zeit Mann Kind Hut Rat Tee Eis Art Ende Recht Teil Mensch Uhr Arbeit Haus Wasser Geld Bad",
    "el": "χρόνος μέρα σπίτι νερό παιδί δουλειά πόλη",
    "en": "war die hat man men son tea car pot net pain computer system fire bill interest mill detail name side "
    "amount work world year day time home house water money book group room state number problem research information",
    "es": "sol mar red pan té año día tiempo trabajo empleo casa agua dinero país lugar valor verdad mundo",
    "fi": "vuosi päivä aika työ talo vesi raha lapsi maa tie",
    "fr": "thé maïs dé an but mer vin eau jour temps travail maison argent état droit valeur monde",
    "hu": "nap idő munka ház víz pénz ember város",
    "it": "tè re anno giorno tempo lavoro casa acqua governo paese vita mondo",
    "nb": "and by is time dag år barn hus vann arbeid",
    "nl": "dag jaar tijd werk huis water geld kind stad bad",
    "pl": "rok dzień czas praca dom woda pan most las",
    "pt": "sol mar chá ano dia tempo trabalho casa água estado sistema valor mundo",
    "ro": "an timp casă apă bani copil oraș lucru",
    "ru": "год день время работа дом вода деньги город мир дело",
    "sv": "and by is dag år tid barn hus vatten arbete",
    "tr": "at it yıl gün zaman iş ev su para çocuk",
    "uk": "рік день час робота вода гроші місто світ",
}
COMMON_NOUNS = {lang: tuple(nouns.split()) for lang, nouns in _NOUNS.items()}
