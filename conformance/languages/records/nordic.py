"""The North Germanic languages."""

from functools import partial

from conformance.languages.compound_rules import CompoundRules
from conformance.languages.record import Language, Variety, words

_ENDING_PATTERN = "(?:[aeo]r?|[ae]?[nt]|[aeo]?rn[ae]|ene|na|ade|ede|te|de)?s?"
_DANO_NORWEGIAN_DIGRAPHS = "(?<=o)e|(?<=a)a"
_dano_norwegian_compounds = partial(
    CompoundRules,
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
# An unstressed e drops before an ending, and a double consonant before it becomes single: nøkkel, nøkler.
_DROPPED_E = ((r"(.+?)([^aeiouy])\2?e([lnr])", r"\1\2\3-"), (r"(.+[^aeiouy][lnr])(?:[aeo]r(?:n[ae])?|ene)", r"\1-"))

LANGUAGES = (
    Language(
        code="sv",
        name="Swedish",
        other_codes=words("swe"),
        named_by=words("swedish"),
        script="Latin",
        digraphs="(?<=[ao])e|(?<=a)a",
        endings=words("en et ar er na arna erna or>a orna>a n t s"),
        ending_pattern=_ENDING_PATTERN,
        stem_changes=_DROPPED_E,
        snowball="swedish",
        dictionary="sv",
        indexes_lemmas="always",
        function_words=words(
            "en ett den det de dem denna detta dessa jag du han hon vi ni mig dig sig honom henne oss er min mitt "
            "mina din ditt dina sin sitt sina hans hennes dess vår deras man som vad vem vilken var när hur av "
            "efter från för genom hos med mellan mot om på till under utan vid över och eller men att så då än "
            "inte ej också bara här där nu är vara varit blir blev har hade ha kan ska skulle alla allt någon "
            "något några ingen"
        ),
        question_words=words("får måste vill varför vilket vilka finns i"),
        common_nouns=words("and by is dag år tid barn hus vatten arbete"),
        forms_compounds=True,
        compounds=CompoundRules(
            links="s e >a >e s>e s>a e>a u>a o>a o",
            needs_link="ing het skap ion tet nad",
            inflections="en et ar er n t na",
            short_words="by bo is öl ål ur ek ko te tv el år",
            bound_forms="styv svär",
            prefixes="för miss van und den det",
            particles="till med mot från fram före ned upp över under efter åter per",
            suffixes="het skap else ning ing lig isk iska ska sam are ande ende arna erna orna ens ets ers ter "
            "ner era ism inna",
            weak_suffixes="bar ur el",
            name_endings="son berg borg ström gren lund kvist qvist holm köping stad dahl blad man",
            drops_third_consonant=True,
        ),
    ),
    Language(
        code="da",
        name="Danish",
        other_codes=words("dan"),
        named_by=words("danish"),
        script="Latin",
        often_spelt_out="ÆØÅ",
        digraphs=_DANO_NORWEGIAN_DIGRAPHS,
        endings=words("e en et er ene erne ne n t r s"),
        ending_pattern=_ENDING_PATTERN,
        stem_changes=_DROPPED_E,
        snowball="danish",
        dictionary="da",
        indexes_lemmas="always",
        question_words=words(
            "en et den det de og eller men at i på til af for med fra om er var har kan skal ikke jeg du vi min "
            "mit hvad hvor hvordan hvornår hvem hvorfor hvilken som der"
        ),
        common_nouns=words("and by is fire time dag år barn hus vand arbejde"),
        forms_compounds=True,
        compounds=_dano_norwegian_compounds(),
    ),
    Language(
        code="nb",
        name="Norwegian",
        other_codes=words("nob"),
        varieties=(Variety("no", words("nor")), Variety("nn", words("nno"), dictionary="nn")),
        named_by=words("norwegian"),
        script="Latin",
        often_spelt_out="ÆØÅ",
        digraphs=_DANO_NORWEGIAN_DIGRAPHS,
        endings=words("e en et er ene ne a n t r s"),
        ending_pattern=_ENDING_PATTERN,
        stem_changes=_DROPPED_E,
        snowball="norwegian",
        dictionary="nb",
        indexes_lemmas="always",
        question_words=words(
            "en ei et den det de og eller men at å i på til av for med fra om er var har kan skal ikke jeg du vi "
            "min mitt hva hvor hvordan når hvem hvorfor hvilken som"
        ),
        common_nouns=words("and by is time dag år barn hus vann arbeid"),
        forms_compounds=True,
        compounds=_dano_norwegian_compounds(drops_third_consonant=True),
    ),
    Language(
        code="is",
        name="Icelandic",
        other_codes=words("isl ice"),
        named_by=words("icelandic"),
        script="Latin",
        light_stems=("inn in id inum inu ins inni innar nir nar na num nna", "ur ar ir um a i u s"),
        dictionary="is",
        indexes_lemmas="always",
        forms_compounds=True,
    ),
    Language(code="fo", name="Faroese", other_codes=words("fao"), script="Latin", forms_compounds=True),
)
