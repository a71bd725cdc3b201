"""Latin and the Romance languages."""

from conformance.languages.record import Language, words

LANGUAGES = (
    Language(
        code="fr",
        name="French",
        other_codes=words("fra fre"),
        named_by=words("french"),
        script="Latin",
        elided="[cdjlmnst]|qu|jusqu|lorsqu|puisqu|quoiqu",
        snowball="french",
        accented_suffixes=(("e(es?)$", r"é\1"), ("(?<=...)ite(s?)$", r"ité\1"), ("iere(s?)$", r"ière\1")),
        dictionary="fr",
        indexes_lemmas="always",
        function_words=words(
            "le la les un une des du de au aux ce cet cette ces ceci cela ça celui celle ceux mon ma mes ton ta "
            "tes son sa ses notre nos votre vos leur leurs je tu il elle on nous vous ils elles me te se moi toi "
            "soi lui eux en qui que qu quoi dont où quel quelle quels quelles à après avant avec chez contre dans "
            "depuis entre par pendant pour sans sous sur vers et ou mais donc ni car si comme quand lorsque ne "
            "pas plus très aussi même ici là tout toute tous toutes chaque autre être suis es est sommes êtes "
            "sont était étaient sera serait soit avoir ai as avons avez ont avait avaient aura aurait eu"
        ),
        question_words=words(
            "peux peut puis pouvez pouvons peuvent dois doit faut veux fait faire a y c d j l m n s t comment "
            "combien pourquoi"
        ),
        common_nouns=words("thé maïs dé an but mer vin eau jour temps travail maison argent état droit valeur monde"),
    ),
    Language(
        code="it",
        name="Italian",
        other_codes=words("ita"),
        named_by=words("italian"),
        script="Latin",
        elided=("[cdlmnstv]|gl|un|(?:a|co|da|de|ne|su|que)ll|d?agl|degl|negl|sugl|quest|nessun|ciascun|senz|anch"),
        snowball="italian",
        accented_suffixes=(("(?<=...)ita$", "ità"),),
        dictionary="it",
        indexes_lemmas="always",
        function_words=words(
            "il lo la gli le un uno una di da in con su per tra fra ad al allo alla ai agli alle del dello della "
            "dei degli delle dal dallo dalla dai dagli dalle nel nello nella nei negli nelle sul sullo sulla sui "
            "sugli sulle col all dell dall nell sull ed ma se che perché come quando dove anche non più io tu lui "
            "lei noi voi loro mi ti si ci vi ne li chi cui quale mio mia miei mie tuo tua suo sua suoi sue nostro "
            "nostra vostro vostra questo questa questi queste quello quella quelli quelle tutto tutti è sono sei "
            "siamo siete era erano essere ho hai ha abbiamo hanno"
        ),
        question_words=words("posso può puoi possono devo deve c quali quanti fare a e i o l d cosa quanto quanta"),
        common_nouns=words("tè re anno giorno tempo lavoro casa acqua governo paese vita mondo"),
    ),
    Language(
        code="ca",
        name="Catalan",
        other_codes=words("cat"),
        named_by=words("catalan"),
        script="Latin",
        elided="[dlmnst]",
        snowball="catalan",
        dictionary="ca",
        indexes_lemmas="always",
        question_words=words(
            "el la els les l un una uns unes a al als de d del dels en amb per i o que què qui com quan quant on "
            "quin quina és són no es em hi ho meu meva puc"
        ),
    ),
    Language(
        code="es",
        name="Spanish",
        other_codes=words("spa"),
        named_by=words("spanish"),
        script="Latin",
        # A final z is c in the plural, and a verb's stressed o or e becomes ue or ie.
        stem_changes=(
            (r"(.{2,})ces", r"\1z"),
            (r"(.{3,})[aei]r", r"\1-"),
            (r"(.+)ue([^aeiou]{1,2})(?:o|[ae][sn]?)", r"\1o\2-"),
            (r"(.+)ie([^aeiou]{1,2})(?:o|[ae][sn]?)", r"\1e\2-"),
        ),
        snowball="spanish",
        accented_suffixes=(("(?<=[cs])ion$", "ión"), ("logia(s?)$", r"logía\1")),
        stems_twice=True,
        dictionary="es",
        indexes_lemmas="always",
        function_words=words(
            "el la lo los las un una unos unas al del a ante bajo con contra de desde durante en entre hacia "
            "hasta para por según sin sobre tras y e ni o u pero sino aunque porque pues que si como cuando donde "
            "quien quienes cual cuales yo tú él ella ello ellos ellas nosotros nosotras vosotros vosotras usted "
            "ustedes me te se nos os le les mí ti mi mis tu tus su sus nuestro nuestra nuestros nuestras vuestro "
            "vuestra este esta esto estos estas ese esa eso esos esas aquel aquella algo alguno algunos algunas "
            "nada otro otra otros otras todo toda todos todas cada mucho muchos poco tanto no más muy ya también "
            "antes ser soy eres es somos son era eran fue fueron sea sido estar estoy está están estaba haber he "
            "has ha hemos han hay había"
        ),
        question_words=words(
            "puedo puede puedes pueden podemos debo debe tengo tiene tienen quiero qué cómo cuándo cuánto cuánta "
            "dónde cuál"
        ),
        common_nouns=words(
            "sol mar red pan té año día tiempo trabajo empleo casa agua dinero país lugar valor verdad mundo"
        ),
    ),
    Language(
        code="pt",
        name="Portuguese",
        other_codes=words("por"),
        named_by=words("portuguese brazilian"),
        script="Latin",
        # The plurals of -ão.
        stem_changes=((r"(.+)[ao]es", r"\1ao"),),
        snowball="portuguese",
        accented_suffixes=(
            ("c(ao|oes)$", "ção"),
            ("(ao|oes)$", "ão"),
            ("encia(s?)$", r"ência\1"),
            ("avel$", "ável"),
            ("ivel$", "ível"),
        ),
        dictionary="pt",
        indexes_lemmas="always",
        function_words=words(
            "os as um uma uns umas ao aos à às de do da dos das em no na nos nas num numa por pelo pela pelos "
            "pelas para com sem sob sobre entre até desde ou mas nem que se como quando onde porque não mais "
            "muito já também só eu tu ele ela nós eles elas você vocês me te lhe lhes meu minha meus minhas teu "
            "tua seu sua seus suas nosso nossa dele dela este esta estes estas esse essa esses essas aquele "
            "aquela isto isso aquilo quem qual ser é são era foi foram está estão há tem têm"
        ),
        question_words=words("posso pode podem devo deve tenho quero quais quantos fazer a e o quanto"),
        common_nouns=words("sol mar chá ano dia tempo trabalho casa água estado sistema valor mundo"),
    ),
    Language(
        code="ro",
        name="Romanian",
        other_codes=words("mo ron rum mol"),
        named_by=words("romanian"),
        script="Latin",
        snowball="romanian",
        accented_suffixes=(("(?<=..)tati(i|le|lor)?$", r"tăți\1"),),
        dictionary="ro",
        indexes_lemmas="always",
        question_words=words(
            "și şi sau dar că să se în la de din pe cu pentru un o al a este e sunt nu ce cum cât când unde cine "
            "care eu meu pot"
        ),
        common_nouns=words("an timp casă apă bani copil oraș lucru"),
    ),
    Language(
        code="gl",
        name="Galician",
        other_codes=words("glg"),
        named_by=words("galician"),
        script="Latin",
        light_stems=(
            "ns>n ais>al eis>el ois>ol s",
            "ar er ir ando endo indo aba aban abamo amo emo imo aron eron iron a e o",
        ),
        dictionary="gl",
        indexes_lemmas="always",
    ),
    Language(code="ast", name="Asturian", script="Latin", dictionary="ast"),
    Language(code="la", name="Latin", other_codes=words("lat"), script="Latin", dictionary="la"),
)
