import gzip

import pytest

from conformance.corpus import limits as corpus_limits
from conformance.corpus.documents import read_corpus
from conformance.model.corpus import CorpusDocument, CorpusOptions
from conformance.model.errors import ConformanceError

CLEAN = [CorpusDocument("1", 'çay, "demli"; iyi', "tr"), CorpusDocument("2", "绿茶\n红茶", "zh-CN")]
FIRST = r'{"_id": "1", "text": "çay, \"demli\"; iyi", "lang": "tr"}'
SECOND = r'{"_id": "2", "text": "绿茶\n红茶", "lang": "zh-CN"}'
ROWS = '1,"çay, ""demli""; iyi",tr\n2,"绿茶\n红茶",zh-CN\n'
SEMICOLONS = '1;"çay, ""demli""; iyi";tr\n;;\n2;"绿茶\n红茶";zh-CN\n'


def read(tmp_path, name, content, **options):
    content = content.encode() if isinstance(content, str) else content
    (tmp_path / name).write_bytes(gzip.compress(content, 1) if name.endswith(".gz") else content)
    return list(read_corpus(tmp_path / name, CorpusOptions(**options), lambda *_: None))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", f"{FIRST}\n{SECOND}"),
        ("a.jsonl.gz", f"\ufeff{FIRST}\r\n \r\n\ufeff{SECOND}\r\n\r\n"),
        ("a.ndjson", FIRST.replace('"1"', "1.0").replace("tr", "TR") + "\n" + SECOND.replace('"2"', "2")),
        ("a.jsonl", FIRST + "\n" + SECOND.replace("text", " Text").replace("zh-CN", "zh_cn").replace("_id", "id")),
        ("a.jsonl", f"{FIRST}\n\n{SECOND}".replace("_id", "other")),
        ("a.csv", "_id,text,lang\n" + ROWS),
        ("a.csv.gz", ("\ufeff ID , Text ,LANG,,\n\n" + ROWS).replace("\n", "\r\n")),
        ("a.CSV", "Text;;\nExported, by hand;today;\n\nid;text;language\n" + SEMICOLONS),
        ("a.csv", "sep=;\nid;text;lang\n" + SEMICOLONS + "id;text;lang\n"),
        ("a.tsv", 'id\ttext\tlang\n1\tçay, "demli"; iyi\ttr\n2\t"绿茶\n红茶"\tzh_CN\n'),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(tmp_path, name, content):
    assert read(tmp_path, name, content) == CLEAN


def test_named_columns_one_language_and_a_long_cell(tmp_path):
    long = "çay " * 100_000 + "son"
    documents = read(tmp_path, "a.csv", f"sku,text,name\nA,no,{long}\n", id_column="SKU", text_column="name", lang="tr")
    assert documents == [CorpusDocument("A", long, "tr")]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", f"{FIRST}\n\n{SECOND[:-1]}", "a.jsonl:3: Input data was truncated"),
        ("a.jsonl", f"[{FIRST}]", ":1: the line is not a JSON object"),
        ("a.jsonl", FIRST + '\n{"text": null, "lang": "tr"}', ":2: the text is null"),
        ("a.jsonl", FIRST + '\n{"text": "a"}', ":2: no column `lang`.*--lang"),
        ("a.jsonl", FIRST + '\n{"_id": 2, "text": "a", "lang": "Turkish"}', ":2: the language `Turkish` is not a tag"),
        ("a.jsonl", (FIRST + "\n").encode() + FIRST.encode("cp1254"), ":2: the file is not UTF-8"),
        ("a.jsonl", lambda: FIRST + '\n{"more": ' + "[" * 200_000, ":2: the line is nested past"),
        ("a.jsonl.gz", lambda: b" " * 20_000_000, ":1: the row is over the limit of 16 MB"),
        ("a.csv.gz", lambda: b"text,lang\n" + b"a" * 20_000_000, ":2: the row is over the limit of 16 MB"),
        ("a.csv.gz", lambda: b"text,lang\n" + (b'"' + b"a" * 999 + b'\n",') * 20_000, ":2: the row is over the limit"),
        ("a.json", f"[\n{FIRST}\n]", ":1: the file is a JSON array"),
        ("a.jsonl", f"{FIRST}\r{SECOND}", ":1: the lines end in CR alone"),
        ("a.jsonl", "\n", "the corpus has no documents"),
        ("a.csv", "id,text,lang\n" + ROWS + "3,one, two,en\n", ":5: the row has 4 cells and the header 3"),
        ("a.csv", "id,text,lang\n" + ROWS + "Total\n", ":5: the row has 1 cell"),
        ("a.csv", 'id,text,lang\n1,"open,en\n2,next,en\n', ":2: cannot read the row"),
        ("a.tsv", 'id\ttext\tlang\n1\t"Big\ten\n2\ttea\ten\n3\tTV 27"\ten\n', ':2: a " opens .* on line 4'),
        ("a.tsv", 'lang\ttext\nen\ttea\nen\t"Big\n\nTotal\nde\tTV 27"\n', ':3: a " opens .* on line 6'),
        ("a.tsv", 'text\tlang\tsize\n"Big\ten\nTV\ten\t27"\n', ':2: a " opens'),
        ("a.csv", 'id,text,lang\n1,"Big,en\n2,TV 27",en\n', ':2: a " opens'),
        ("a.csv", "id,text,lang\n1,one,\n", ":2: the document has no language"),
        ("a.csv", "name,kind\none,text\ntwo,image\n", ":1: no column `text` .found `name`, `kind`"),
        ("a.csv", "text,Text,lang\n", ":1: 2 columns are called `text`"),
        ("a.csv", "id,text,lang\n1,a,tr\n2,çay,tr\n".encode("cp1254"), ":3: the file is not UTF-8"),
    ],
)
def test_a_bad_row_is_named_by_line(tmp_path, name, content, message):
    with pytest.raises(ConformanceError, match=message):
        read(tmp_path, name, content() if callable(content) else content)


def test_a_stray_quote_in_a_tsv_of_one_column(tmp_path):
    with pytest.raises(ConformanceError, match=':2: a " opens'):
        read(tmp_path, "a.tsv", 'text\n"Big\ntea\nTV 27"\n', lang="en")


@pytest.mark.parametrize(
    ("name", "content", "text"),
    [
        ("a.tsv", 'id\ttext\tprice\n1\t"one\ntwo"\t5\n', "one\ntwo"),
        ("a.tsv", 'id\ttext\n1\t"one\n\ttwo\nthree"\n', "one\n\ttwo\nthree"),
        ("a.csv", 'id,text\n1,"one\ntwo, three"\n', "one\ntwo, three"),
        ("a.csv", 'text\n"one\ntwo"\n', "one\ntwo"),
    ],
)
def test_a_quoted_cell_of_several_lines_is_one_document(tmp_path, name, content, text):
    assert read(tmp_path, name, content, lang="en") == [CorpusDocument("1", text, "en")]


@pytest.mark.parametrize(
    ("name", "row", "empty"),
    [
        ("a.jsonl.gz", FIRST, ""),
        ("a.jsonl.gz", FIRST, "\ufeff"),
        ("a.jsonl.gz", FIRST, " " * 1_000),
        ("a.csv.gz", "çay,tr", ""),
        ("a.csv.gz", "çay,tr", ","),
        ("a.csv.gz", "çay,tr", "text,lang"),
    ],
    ids=["blank", "marks", "spaces", "blank-table", "commas", "headers"],
)
def test_empty_rows_have_a_limit_that_double_spacing_never_reaches(tmp_path, monkeypatch, name, row, empty):
    monkeypatch.setattr(corpus_limits, "MAX_EMPTY_ROWS", 100, raising=False)
    header = "text,lang\n" * ("csv" in name)
    assert len(read(tmp_path, name, header + f"{row}\n\n" * 500)) == 500
    with pytest.raises(ConformanceError, match="over the limit of 100 empty rows"):
        read(tmp_path, name, header + (f"{row}\n" + f"{empty}\n" * 50) * 10)


def test_a_gzip_file_that_is_cut_short(tmp_path):
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(FIRST.encode())[:-9])
    with pytest.raises(ConformanceError, match="not a whole gzip file"):
        list(read_corpus(tmp_path / "a.jsonl.gz", CorpusOptions()))


def test_a_folder_is_its_corpus_file_or_else_its_text_files(tmp_path):
    (tmp_path / "sub").mkdir()
    for name in ["b.txt", "sub/a.MD", ".hidden.txt", "logo.png"]:
        (tmp_path / name).write_bytes("\ufeffçay\r\niyi\r\n".encode())
    documents = list(read_corpus(tmp_path, CorpusOptions(lang="tr")))
    assert documents == [CorpusDocument("b.txt", "çay\niyi", "tr"), CorpusDocument("sub/a.MD", "çay\niyi", "tr")]
    with pytest.raises(ConformanceError, match="give it with --lang"):
        list(read_corpus(tmp_path, CorpusOptions()))
    (tmp_path / "corpus.jsonl").write_text(FIRST, encoding="utf-8")
    assert list(read_corpus(tmp_path, CorpusOptions())) == CLEAN[:1]
