"""Logs as analytics tools, web servers and spreadsheets write them."""

import gzip
import io
import json
import zipfile

import openpyxl
import pytest

from conformance.corpus.log.reading import LogOptions, read_search_log
from conformance.model.errors import ConformanceError

SEARCHES = {"ışık": 3, "masa lambası": 2}
BANNER = "# ----------------------------------------\n# Shop, snapshot\n# ----------------------------------------\n"


@pytest.fixture
def read(tmp_path):
    def read(name, content, **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_search_log(tmp_path / name, LogOptions(**options))

    return read


def counts(searches):
    return {search.query: search.count for search in searches}


def ga4(*tables):
    sections = (
        f"# \n# All Users\n# Start date: 20260{n}01\n# End date: 20260{n}28\n{t}\n" for n, t in enumerate(tables, 1)
    )
    return BANNER + "\n".join(sections)


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def request(url, before="203.0.113.7 - - [05/Jan/2026:10:00:00 +0100]", after=' 200 512 "/ara?q=geri" "Mozilla/5.0"'):
    return f'{before} "GET {url} HTTP/1.1"{after}\n'


def json_lines(*rows):
    return "".join(f"{json.dumps(row)}\n" for row in rows)


ACCESS_LOG = (
    request("/ara?q=%C4%B1%C5%9F%C4%B1k&page=1")
    + request(r"/ara?q=\xC4\xB1\xC5\x9F\xC4\xB1k", before="shop.example:443 ::1 - - [05/Jan/2026:10:00:00 +0100]")
    + request("/ara?q=ışık", before="INFO: 127.0.0.1:5000 -", after=" 200 OK")
    + request("/ara?sort=new&q=masa+lambas%C4%B1")
    + request("https://shop.example/tr/ara?q=masa%20lambas%C4%B1")
    + request("/ara?q=")
    + request("/logo.png")
    + request("/_next/image?url=a.png&q=75")
    + request("/ara?q=preflight").replace("GET", "OPTIONS")
    + '203.0.113.9 - - [05/Jan/2026:10:00:00 +0100] "\\x16\\x03?" 400 0 "-" "-"\n'
)
UBI = [
    {"query_id": f"q{n}", "query_response_id": "r", "user_query": query, "query": '{"match": {}}', "timestamp": 1 + n}
    for n, query in enumerate(["ışık"] * 3 + ["masa lambası"] * 2)
] + [{"query_id": "browse", "query_response_id": "r", "query": '{"match_all": {}}'}]
UBI_REPLY = {"took": 1, "hits": {"hits": [{"_index": "ubi_queries", "_source": row} for row in UBI]}}
SUMMED = [{"search": query, "count": count, "nbHits": 8} for query, count in SEARCHES.items()]
LOGS = {
    "algolia.json": json.dumps({"searches": SUMMED}),
    "algolia-pages.json": json_lines(*({"searches": [row]} for row in SUMMED)),
    "reply.json": json.dumps({"errors": [{"code": 0}], "data": {"top": SUMMED}}, indent=2),
    "array.json": json.dumps(SUMMED, indent=2),
    "iis.log": "#Software: IIS\n#Fields: date cs-method cs-uri-stem cs-uri-query cs(Referer)\n"
    + "2026-01-05 GET /ara q=%C4%B1%C5%9F%C4%B1k /ara?q=geri\n" * 3
    + "2026-01-05 GET /logo.png - /ara?q=geri\n2026-01-05 HEAD /ara q=bot -\n#Fields: cs-uri date\n"
    + "/ara?q=masa+lambası 2026-01-05\n" * 2,
    "cloudfront.log": "#Version: 1.0\n#Fields: x-edge-location cs-uri-stem cs-uri-query\n"
    + "FRA2\t/ara\tq=%25C4%25B1%25C5%259F%25C4%25B1k\n" * 3
    + "FRA2\t/ara\tq=masa%2520lambası\n" * 2,
    "excel.txt": "Arama;Adet\nışık;3\nmasa lambası;2\nToplam;5\n",
    "titled.csv": "Arama raporu;Ocak\n\nADET;ARAMA TERİMİ\n3;ışık\n2;masa lambası\n",
    "one-column.csv": "Suchbegriff\n" + "ışık\n" * 3 + "masa lambası\n" * 2,
    "single-searches.csv": "Datum,Suchanfrage,Suchergebnisse\n" + "heute,ışık,7\n" * 3 + "heute,masa lambası,0\n" * 2,
    "console-de.csv": 'Häufigste Suchanfragen,Klicks,Impressionen,CTR\nışık,1,3,"33,3 %"\nmasa lambası,0,2,0 %\n',
    "console-ja.csv": "上位のクエリ,クリック数,表示回数,CTR,掲載順位\nışık,1,3,33%,1\nmasa lambası,0,2,0%,2\n",
    "matomo-fr.csv": "Mot-clé,Recherches,Pages de résultats de recherche\nışık,3,1\nmasa lambası,2,4\nAutres,9,1\n",
    "ga4-tr.csv": BANNER
    + "\nArama terimi,Toplam kullanıcı sayısı,Etkinlik sayısı\n,4,5,Tümü\nışık,2,3\nmasa lambası,2,2",
    "ga4-fi.csv": ga4("Hakutermi,Tapahtumien määrä\n(not set),7\nışık,3\nmasa lambası,2"),
    "ga4-stacked.csv": ga4(
        "Nth day,Users\n" + "0001,12\n" * 40,
        "Audience,Users",
        "Search term,Event count\nışık,3\nmasa lambası,2",
        "Page title,Views\nAna sayfa,90",
    ),
    "ga4-stacked-de.csv": ga4("Land,Nutzer\nTürkei,9", "Suchbegriff,Ereignisanzahl\nışık,3\nmasa lambası,2"),
    "total.csv": "query,count,clicked\nışık,3,17\nmasa lambası,2,18\nTotal,5,35\n",
    "remark.csv": "query,count\nışık,3\n\n# from the app\nmasa lambası,2\n",
    "access.log": ACCESS_LOG,
    "access.log.2.gz": gzip.compress(ACCESS_LOG.encode()),
    "urls.txt": "/ara?q=ışık\n" * 3 + "https://shop.example/?q=masa+lambası#top\n" * 2,
    "ubi.jsonl": json_lines(*UBI),
    "ubi-dump.json": json_lines(*UBI_REPLY["hits"]["hits"]),
    "ubi-bulk.ndjson": json_lines(*(line for row in UBI for line in ({"index": {"_index": "ubi_queries"}}, row))),
    "ubi-reply.json": json.dumps(UBI_REPLY, indent=2),
    "ubi.csv": "query_id,query,user_query\n" + "a,{},ışık\n" * 3 + "b,{},masa lambası\n" * 2,
    "book.xlsx": workbook(
        Notes=[["Exported by hand"]],
        Empty=[],
        Aramalar=[["Site içi"], [], ["Arama", "Adet", "Not"], ["ışık", 3.0], ["masa\nlambası", "2", "a, b"]],
        Pages=[["Top pages", "Impressions"], ["/", 90]],
    ),
}


@pytest.mark.parametrize("name", LOGS)
def test_a_log_gives_its_searches(read, name):
    assert counts(read(name, LOGS[name])) == SEARCHES


TWO_RANGES = ga4("Search term,Event count\nçay,90", "Search term,Event count\nışık,3\nmasa lambası,2")
REFUSED = {
    "lists.json": (json.dumps({"now": SUMMED, "before": SUMMED}), ":1: the lists `now`, `before` each have searches"),
    "item.json": (json.dumps([*SUMMED, {"search": "a", "count": "x"}]), ":1: in item 3 of the list, the count `x`"),
    "cut.json": (json.dumps(SUMMED, indent=2)[:-9], ":1: neither this line nor the whole file is one JSON value"),
    "results.jsonl": (json_lines({"query": "a"}, {"results": [{"text": "b"}]}), ":2: no column `query`"),
    "ranges.csv": (TWO_RANGES, r"the tables 1 \(line 8\), 2 \(line 15\) each have searches.*--query-table"),
    "range-rows.csv": ("searchTerm,x,eventCount\na,date_range_0,3\na,date_range_1,9\n", ":3: the rows compare"),
    "comparison.csv": ("Search term,Date comparison,Event count\na,Jan,3\na,Feb,9\n", ":3: the rows compare `Jan`"),
    "range-columns.csv": ("Sorgular,Ocak Gösterimler,Şubat Gösterimler\na,3,9\n", "may be the count"),
    "stacked.csv": (ga4("Nth day,Users\n0001,12", "Search term,Event count\na,3\nb,x"), ":17: the count `x`"),
    "no-searches.csv": (ga4("Page title,Views\nAna sayfa,90", "Country,Users\nTR,9"), ":8: no column `query`"),
    "rounded.csv": ("Arama,Adet\nışık,1.2K\nmasa,5.6E+01\n", ":2: the count `1.2K`"),
    "unknown.txt": ("Ne;Kaç\nışık;3\nmasa;2\n", ":1: no column `query` .found `Ne`, `Kaç`"),
    "headless.txt": ("ışık,3\nmasa,2\narama motoru,1\n", ":1: no column `query`"),
    "app.log": ("2026-01-05 10:00:00 searched masa\n" * 3, "the lines seem to hold dates or times"),
    "app.txt": ("level=info q=masa\n" * 3, "the lines seem to hold markup, parameters"),
    "access.log": (request("/?kelime=masa&sayfa=2"), r"no request has a search in `q` \(found `kelime`, `sayfa`\)"),
    "two.log": (request("/?q=masa") + request("/?s=sil"), "`q` and `s` could each hold the search"),
    "latin.log": (request("/?q=masa") + request("/?q=%FD%FE%FDk"), ":2: the search in the URL is not UTF-8"),
    "events.csv": ("action_name,query_id,user_query\nimpression,a,masa\n", "a row of UBI's events is no search"),
    "sheets.xlsx": (workbook(A=[["query"], ["a"]], B=[["query"], ["b"]]), "2 .sheet `B`, line 1. each have searches"),
    "fraction.xlsx": (workbook(A=[["query", "count"], [], ["a", 1.234]]), ":3: in the sheet `A`, the count `1.2340`"),
    "cut.xlsx": (LOGS["book.xlsx"][:-99], "not a whole .xlsx workbook"),
    "old.xls": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as .xlsx or CSV"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_an_ambiguous_log_is_refused_with_its_cause(read, name):
    content, message = REFUSED[name]
    with pytest.raises(ConformanceError, match=message):
        read(name, content)


def test_options_choose_a_table_and_a_parameter(read):
    assert counts(read("log.csv", TWO_RANGES, table=2)) == SEARCHES
    with pytest.raises(ConformanceError, match="there is no table 3"):
        read("log.csv", TWO_RANGES, table=3)
    log = request("/ara?kelime=masa") + request("/öneri?kelime=ma") + request("/?q=other")
    assert counts(read("a.log", log, parameter="kelime")) == {"masa": 1, "ma": 1}
    assert counts(read("a.log", log, parameter="/ara?kelime")) == {"masa": 1}
    pages = "Page,Views\n/ara?q=masa,7\n/,90\n"
    assert counts(read("a.csv", pages, query_column="Page", count_column="Views", parameter="q")) == {"masa": 7}


URLS = ["/ara?q=ışık"] * 3 + ["/ara?page=2&q=masa+lambası"] * 2 + ["/ara?q=501", "/image?q=75", "/logo.png"]


@pytest.mark.parametrize(
    ("column", "entry"),
    [
        ("request", lambda url: {"request": f"GET {url} HTTP/1.1", "status": 200, "body_bytes_sent": 512}),
        ("request.uri", lambda url: {"ts": 1, "request": {"remote_port": "4000", "uri": url}, "size": 512}),
        ("log", lambda url: {"log": request(url)}),
    ],
    ids=["nginx", "caddy", "docker"],
)
def test_an_access_log_in_json_is_read_like_any_other(read, column, entry):
    log = json_lines({"msg": "started"}, *map(entry, URLS))
    assert counts(read("access.log", log, query_column=column, parameter="q")) == SEARCHES | {"501": 1}
    with pytest.raises(ConformanceError, match="no line has the key `uri`"):
        read("access.log", log, query_column="uri", parameter="q")


def test_a_column_of_query_strings_may_have_a_few_that_are_not_utf8(read):
    options = {"query_column": "args", "parameter": "q"}
    assert counts(read("a.csv", "args,count\nq=masa&page=2,200\nq=%FD,1\n", **options)) == {"masa": 200}
    with pytest.raises(ConformanceError, match=r"the search in the URL is not UTF-8, in `\?q=%FD`"):
        read("a.csv", "args,count\nq=masa,20\nq=%FD,1\n", **options)


@pytest.mark.parametrize("is_column", [False, True])
def test_numbers_that_are_no_searches_do_not_hide_another_encoding(read, is_column):
    urls = ["/image?q=75"] * 200 + ["/search?q=masa", "/search?q=%FD"]
    name, text = ("a.csv", "\n".join(["url", *urls])) if is_column else ("access.log", "".join(map(request, urls)))
    with pytest.raises(ConformanceError, match=r"not UTF-8, in `/search\?q=%FD`" if is_column else ":202: .*not UTF-8"):
        read(name, text, parameter="q", query_column="url" if is_column else None)


def test_an_access_logs_error_names_the_line_and_quotes_no_url(read):
    with pytest.raises(ConformanceError, match=":2: the search in the URL is not UTF-8") as raised:
        read("access.log", request("/?q=masa") + request("/?token=s3cret&q=%FD"), parameter="q")
    assert "s3cret" not in str(raised.value)


def test_a_list_of_addresses_or_a_search_for_others_stays_what_it_is(read):
    typed = ["Berlin, Mitte", "Hauptstraße 5, Köln", "arama motoru", "Paris, France"]
    assert counts(read("log.txt", "\n".join(typed))) == dict.fromkeys(typed, 1)
    assert counts(read("log.csv", "query,count\nOthers,5\nçay,2\n")) == {"Others": 5, "çay": 2}


def test_ubi_events_give_clicks_and_no_further_searches(read):
    def event(action, query_id, document, **more):
        return {
            "action_name": action,
            "query_id": query_id,
            "event_attributes": {"object": {"object_id": document}},
        } | more

    events = [
        event("impression", "q0", "9", user_query="ışık"),
        event("click", "q0", 17, user_query="ışık"),
        event("impression", "new", "4", user_query="çay"),
        event("click_through", "new", "4"),
    ]
    found = {search.query: (search.count, search.clicked) for search in read("ubi.jsonl", json_lines(*events, *UBI))}
    assert found == {"ışık": (3, {"17": 1}), "masa lambası": (2, {}), "çay": (1, {"4": 1})}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (lambda: [b" " * 2**20] * 257, "over the limit of 256 MB unzipped"),
        (lambda: [b'<row r="1000000000"><c><v>1</v></c></row>'], "over the limit of 1,048,576 rows"),
    ],
    ids=["size", "rows"],
)
def test_a_small_workbook_cannot_stand_for_a_huge_one(read, rows, message):
    sheet, file = "xl/worksheets/sheet1.xml", io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(A=[["query"]]))) as clean,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb,
    ):
        for name in set(clean.namelist()) - {sheet}:
            bomb.writestr(name, clean.read(name))
        before, closing, after = clean.read(sheet).partition(b"</sheetData>")
        with bomb.open(sheet, "w") as part:
            part.writelines([before, *rows(), closing, after])
    with pytest.raises(ConformanceError, match=message):
        read("log.xlsx", file.getvalue())
