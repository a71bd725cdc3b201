"""The rules, seen as a user's own engine sees them: folded terms alone, every query term required."""

import doctest
import pickle
import sys
from pathlib import Path

import pytest

from conformance.model.errors import ConformanceError
from conformance.reference import Token, analyzer, library_versions


def finds(lang, document, query):
    wanted = analyzer(lang).query_terms(query)
    return bool(wanted) and set(wanted) <= set(analyzer(lang).index_terms(document))


@pytest.mark.parametrize(
    ("lang", "document", "query"),
    [
        ("tr", "IBM", "ibm"),
        ("tr", "geldi", "gelmek"),
        ("tr", "çalıştı", "calismak"),
        ("el", "ζωής", "ζωή"),
        ("el", "ζωή", "ΖΩΗΣ"),
        ("pt", "ano", "anos"),
        ("it", "anno", "anni"),
        ("nl", "probleem", "problemen"),
        ("pl", "ręka", "ręce"),
        ("ja", "手紙を書きました", "書く"),
        ("ja", "野菜を育てる", "育てます"),
        ("ja", "本を読んだ", "本を読む"),
        ("ja", "会議を行った", "行った"),
        ("ko", "날씨가 더웠다", "덥다"),
        ("ko", "공부했습니다", "공부하다"),
        ("ko", "매출 보고서", "매출 보고"),
        ("ko", "대한항공 예약", "대한 항공"),
        ("ko", "공부하다", "공부했습니다"),
        ("pl", "rece", "ręce"),
        ("ru", "нержавеющая сталь", "нержавеющей стали"),
        ("tr", "gözlüklerinden", "gozluk"),
        ("tr", "çiçek", "CICEGI"),
        ("tr", "Ankarada", "Ankara"),
        ("tr", "Bursa", "Bursa’nın"),
        ("az", "Gəncə", "Ganca"),
        ("lt", "ÌLGAS", "i\u0307\u0300lgas"),
        ("fr", "étudier", "etudiees"),
        ("fr", "QU’ÉMILE", "emile"),
        ("it", "acqua", "dell'acqua"),
        ("pt", "informações", "informacao"),
        ("es", "volúmenes", "volumen"),
        ("ga", "Poblacht na hÉireann", "Éireann"),
        ("en", "Schrödinger’s", "Schroedinger"),
        ("en", "Acme™", "acme"),
        ("en", "U.S.A.", "USA"),
        ("en", "USA", "U.S.A."),
        ("en", "1000", "1,000"),
        ("en", "wi-fi", "wifi"),
        ("en", "data\u200bbase", "database"),
        ("en", "data\u200bbase", "base"),
        ("en", "iPhone15", "iphone 15"),
        ("en", "good 👍🏽", "👍"),
        ("de", "Goethe", "Göthe"),
        ("de", "Garten Schere", "Gartenschere"),
        ("de", "Haupt- und Nebenstraße", "Hauptstraße"),
        ("da", "Aalborg", "Ålborg"),
        ("sr", "Ђоковић", "Djokovic"),
        ("el", "ΑΝΘΡΩΠΩΝ", "άνθρωπος"),
        ("el", "τραγῳδία", "τραγωδια"),
        ("uk", "книжками", "книжка"),
        ("ru", "за\u0301мок", "замок"),
        ("fa", "كتاب\u200cها", "کتاب"),
        ("fa", "می روم", "میروم"),
        ("fa", "میخواهم", "می خواهم"),
        ("hi", "सम्बन्ध २०२४", "संबंध 2024"),
        ("hi", "ज़मीन", "जमीन"),
        ("ml", "അവന്\u200d", "അവൻ"),
        ("th", "ฉันชอบดื่มน้ำเย็น", "ดื่มนํ้า"),
        ("th", "ฉันชอบกินข้าว", "ฉันกินข้าว"),
        ("lo", "ຂ້ອຍມັກກິນເຂົ້າ", "ເຂົ້າ"),
        ("km", "ខ្ញុំស្រលាញ់ភាសាខ្មែរ", "ភាសា"),
        ("my", "မြန်မာဘာသာစကား", "ဘာသာ"),
        ("zh-Hant", "臺灣的圖書館", "图书馆"),
        ("ja", "國際", "国際"),
        ("ja", "プリンタ", "ﾌﾟﾘﾝﾀｰ"),
        ("ja", "マリー・キュリー", "マリーキュリー"),
        ("ko", "학교", "학교에서는"),
        ("ko", "iPhone 케이스", "iPhone을"),
        ("ko", "인공 지능", "인공지능"),
        ("en", "three mice", "mouse"),
        ("de", "gesungen", "singen"),
        ("pl", "w lesie", "las"),
        ("cs", "nový", "novych"),
        ("hu", "tanár", "tanárnál"),
        ("uk", "машиною", "машини"),
        ("bg", "градовете", "градът"),
        ("lv", "grāmatām", "gramatu"),
        ("bn", "ছাত্রদের", "ছাত্ররা"),
        ("kk", "үйлерде", "үйлер"),
        ("uz", "Самарқанд", "Samarqand"),
        ("am", "ሠላም", "ሰላም"),
        ("hi", "अाम", "आम"),
        ("en", "parseHTTPResponse", "http response"),
        ("en", "F# and G++", "f# g++ g"),
        ("en", "750 ml", "750ml"),
        ("fr", "3 400 000", "3400000"),
        ("hi", "12,34,567", "1234567"),
        ("en", "USD4,200", "4200"),
        ("en", "<p>cr&egrave;me br&#251;l&#xE9;e</p>", "crème brûlée"),
        ("en", "<b>un</b>done", "undone"),
        ("en", "List<String> if a<b and c>d", "string b c"),
        ("en", "<div>", "div"),
        ("en", "R&D; ?a=1&copy=2", "d copy"),
        ("tlh", "東京 Ἀθῆναι", "京 αθηναι"),
    ],
)
def test_finds(lang, document, query):
    assert finds(lang, document, query)


@pytest.mark.parametrize(
    ("lang", "document", "query"),
    [
        ("en", "1½", "11"),
        ("en", "F#", "F++"),
        ("en", "2.5", "25"),
        ("en", '<a href="/sale">shoes</a>&nbsp;', "href"),
        ("uz", "oʻzbek", "zbek"),
        ("ar", "ألوان", "وان"),
        ("ru", "зайка", "заика"),
        ("tr", "ek", "ekmek"),
        ("es", "para", "París"),
        ("tr", "oldu", "ölçüde"),
        ("de", "spricht", "Sprache"),
        ("de", "schreiten", "Schritte"),
        ("ja", "書類", "書いた"),
        ("ja", "ログインできる", "ログインできない"),
        ("en", "see", "saw"),
        ("uk", "сім'я", "я"),
        ("hi", "दाल", "दिल"),
        ("th", "ข้าว", "ขาว"),
        ("zh", "向北。京剧", "北京"),
        ("ja", "機械", "机"),
        ("ja", "ビル", "ビール"),
        ("ko", "국수", "국가"),
    ],
)
def test_keeps_apart(lang, document, query):
    assert not finds(lang, document, query)


@pytest.mark.parametrize(("tag", "same"), [("de-CH", "de"), ("TR_tr", "tr"), ("deu", "de"), ("iw", "he"), ("no", "nb")])
def test_a_tag_gets_its_languages_analyzer(tag, same):
    assert analyzer(tag) is analyzer(same) is not analyzer("und")


def test_the_exact_field_keeps_letters_apart_and_casing_follows_the_language():
    assert analyzer("tr").query_terms("KIR KİR", "exact") == ["kır", "kir"]
    assert analyzer("de").query_terms("KIR MAẞE Masse", "exact") == ["kir", "maße", "masse"]


def test_only_the_last_word_of_a_prefix_query_is_unstemmed():
    assert analyzer("en").query("running running", prefix=True).folded == [Token("run", 0), Token("running", 1)]


def test_an_unfinished_arabic_word_is_a_prefix_of_the_word_as_written():
    (typed,) = analyzer("ar").query("اسئ", prefix=True).terms("folded")
    assert any(term.startswith(typed) for term in analyzer("ar").index_terms("والأسئلة"))


def test_an_analyzer_and_its_methods_can_be_pickled():
    turkish = analyzer("tr")
    assert pickle.loads(pickle.dumps(turkish)) is turkish
    assert pickle.loads(pickle.dumps(turkish.query_terms))("IŞIK") == ["isik"]


def test_a_missing_extra_is_one_line_with_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "icu", None)
    library_versions.cache_clear()
    with pytest.raises(ConformanceError, match=r"^.*pip install 'analyzer-conformance\[reference\]'.*$"):
        analyzer("tr")


def test_the_manuals_examples_are_true():
    page = Path(__file__).parents[2] / "docs/reference-analyzers.md"
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert outcome.attempted
    assert not outcome.failed
