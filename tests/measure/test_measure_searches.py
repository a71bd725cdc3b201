import json
from xml.etree import ElementTree

import pytest

from conformance.corpus.log.reading import LoggedSearch
from conformance.corpus.logged_searches import log_mode

DOCUMENTS = {
    "lamps": ("Işıklar sokakta yanıyor.", "tr"),
    "light": ("Kırmızı ışık yandı.", "tr"),
    "juice": ("Frischer Apfelsaft, kalt serviert.", "de"),
    "houses": ("Die Häuser von Herrn Müller stehen leer.", "de"),
    "tower": ("我们参观了北京大学的图书馆。", "zh"),
    "book": ("Мы читали интересные книги.", "ru"),
}
LOG = """
    Site search
    Search term,Searches
    kalt,"1,000"
    kirmizi isik,400
    Saft,200
    图书馆,100
    книга,100
    Mueller,50
    Waschmaschine,100
    kalt Häuser,50
"""


def write_corpus(project, documents=DOCUMENTS):
    rows = ({"_id": name, "text": text, "lang": lang} for name, (text, lang) in documents.items())
    project.write("corpus.jsonl", "\n".join(map(json.dumps, rows)))


def measure(project, *arguments, log="log.csv"):
    return project.run_with_result("measure", "corpus.jsonl", "--queries", log, *arguments)


def by_query(run, *keys):
    return {search["query"]: tuple(search[key] for key in keys) for search in run.result["searches"]}


@pytest.fixture
def shop(project):
    project.configure(lang="all")
    write_corpus(project)
    project.write("log.csv", LOG)
    return project


@pytest.mark.parametrize("backend", ["sqlite", "tantivy"])
def test_each_search_gets_its_verdict_and_a_document(shop, backend):
    shop.configure(lang="all", backend=backend)
    run = measure(shop)
    assert by_query(run, "verdict", "hits", "document", "estimate") == {
        "kalt": ("found", 1, None, False),
        "kirmizi isik": ("lost", 0, "light", False),
        "Saft": ("lost", 0, "juice", True),
        "图书馆": ("lost", 0, "tower", False),
        "книга": ("lost", 0, "book", True),
        "Mueller": ("lost", 0, "houses", False),
        "Waschmaschine": ("absent", 0, None, False),
        "kalt Häuser": ("absent", 0, None, False),
    }
    causes = [cause["cause"] for cause in run.result["traffic"][0]["causes"]]
    assert causes[:4] == ["accent-not-folded", "compound-not-split", "run-not-segmented", "stemming"]
    assert run.exit_code == 0
    assert run.output.endswith("On t, 50% of your searches find nothing, and 42.5% are lost to analysis.\n")


def test_the_reference_analyzers_lose_none(shop):
    shop.configure(lang="all", backend="reference")
    assert measure(shop, "--max-loss", "0").exit_code == 0


def test_a_document_with_the_very_word_is_preferred(shop):
    shop.write("log.csv", "query\nisik")
    assert by_query(measure(shop), "document", "cause", "lang") == {"isik": ("light", "accent-not-folded", "tr")}


def test_the_gate_is_on_the_traffic_and_the_cases_fail(shop):
    assert measure(shop, "--max-loss", "43%").exit_code == 0
    assert measure(shop, "--max-loss", "42%", "--out", "lost.yaml").exit_code == 1
    checks = shop.check("--cases", "lost.yaml").checks(check="recall")
    assert {(check["query"], check["status"]) for check in checks} == {
        (query, "fail") for query in ("kirmizi isik", "Saft", "图书馆", "книга", "Mueller")
    }


def test_what_no_target_serves_cannot_pass(shop):
    shop.configure(lang="de")
    shop.write("log.csv", "query,lang\nkalt,de\nisik,tr")
    run = measure(shop, "--max-loss", "5%")
    assert (run.exit_code, "no target serves 1 searches in tr" in run.output) == (2, True)
    shop.write("log.csv", "query\nkalt\nisik")
    assert measure(shop, "--max-loss", "5%").exit_code == 2


@pytest.mark.parametrize("backend", ["sqlite", "tantivy"])
def test_clicks_give_ranks(project, backend):
    project.configure(lang="de", backend=backend)
    documents = {f"d{n}": ("Eis " + "und " * n, "de") for n in range(50)}
    write_corpus(project, documents | {"far": ("Tee " + "und " * 60, "de"), "cone": ("Eiswaffeln", "de")})
    project.write("log.csv", "query,count,clicked\nEis,2,d1\neis,1,d49\nEIS,1,far\nWaffel,4,cone\nTee,2,gone")
    run = measure(project)
    assert by_query(run, "verdict", "hits", "document") == {
        "Eis": ("found", 50, None),
        "eis": ("outranked", 50, "d49"),
        "EIS": ("found", 50, None),
        "Waffel": ("lost", 0, "cone"),
        "Tee": ("found", 1, None),
    }
    (traffic,) = run.result["traffic"]
    assert (traffic["clicked"], traffic["mrr"], traffic["recall"]) == (8, 1 / 8, 2 / 8)
    assert "Clicks on 1 of 5 documents were left out" in run.output


def test_questions_need_only_some_words(shop):
    shop.write("log.csv", "query,clicked\nWie wird der Apfelsaft serviert?,juice\n北京大学的图书馆在哪里？,tower")
    assert [*by_query(measure(shop), "verdict").values()] == [("found",), ("lost",)]
    assert measure(shop, "--match", "all").result["traffic"][0]["zero_results"] == 1
    assert log_mode([LoggedSearch("rote Schuhe Damen 39", 1, None, {"a": 1})]) == "all"


def test_a_retriever_is_judged_by_its_ranks(project):
    project.write(
        "ranker.py",
        """
        def build(documents):
            def search(query):
                words = set(query.lower().split())
                scores = [(n, len(words & set(text.lower().split()))) for n, text in enumerate(documents)]
                return sorted((hit for hit in scores if hit[1]), key=lambda hit: -hit[1])[:10]
            return search
        """,
    )
    project.configure(lang="en", backend="retriever", build="ranker:build")
    write_corpus(project, {f"d{n}": (f"the tower{n} was built in year{n}", "en") for n in range(30)})
    project.write(
        "log.csv", "query,clicked\n" + "".join(f"when was the tower{n} really built,d{n}\n" for n in range(30))
    )
    (traffic,) = measure(project).result["traffic"]
    assert (traffic["lost"], traffic["zero_results"], traffic["mrr"]) == (0, 0, 1)


def test_every_report_keeps_the_log_as_text_and_says_that_it_quotes_it(shop):
    hostile = "<b>Saft</b> `|]]>\x1b"
    shop.write("log.jsonl", json.dumps({"query": hostile}) + "\n" + json.dumps({"query": "<evil>@x"}))
    files = ["--html", "r.html", "--markdown", "r.md", "--junit", "r.xml"]
    run = measure(shop, "--max-loss", "1%", *files, log="log.jsonl")
    reports = [run.output, *((shop.folder / name).read_text() for name in files[1::2])]
    assert all("quotes your search log" in text and "\x1b" not in text and "50% are lost" in text for text in reports)
    assert "<evil>" not in reports[1]
    assert "`<evil>@x (1)`" in reports[2]
    assert ElementTree.fromstring(reports[3]).get("failures") == "1"


@pytest.mark.parametrize("limit", [(), ("--max-loss", "1%"), ("--max-loss", "100%")], ids=["none", "over", "within"])
def test_junit_quotes_the_lost_searches_and_no_document_or_other_search(project, limit):
    project.configure(lang="de")
    project.write("corpus.jsonl", json.dumps({"_id": "a", "text": "Apfelsaft für Mustermann", "lang": "de"}))
    project.write("log.csv", "query\napfelsaft\nsaft\nerika gabler\n")
    run = measure(project, *limit, "--junit", "r.xml")
    tests = (project.folder / "r.xml").read_text(encoding="utf-8")
    assert ("Mustermann" in run.output, "erika gabler" in run.output) == (True, True)
    assert ("saft (1)" in tests, "Mustermann" in tests, "erika gabler" in tests) == (True, False, False)


def test_results_of_two_logs_stay_apart_in_a_merged_report(shop):
    for name, log in {"a": LOG, "b": LOG, "c": "query\nkalt"}.items():
        shop.write("log.csv", log)
        shop.run("measure", "corpus.jsonl", "--queries", "log.csv", "--json", f"{name}.json")
    merged = shop.run_with_result("report", "a.json", "b.json", "c.json").result
    assert [(log["target"], log["searches"]) for log in merged["traffic"]] == [("t", 2000), ("t (2)", 1)]
    assert len(merged["searches"]) == 9


@pytest.mark.parametrize(
    ("query", "text"),
    [
        ("iphone15", "iPhone 15 Hülle"),
        ("iphone15pro", "Neu: iPhone 15 Pro, blau"),
        ("15hülle", "iPhone 15 Hülle"),
        ("galaxys24", "Samsung Galaxy S24"),
        ("airpods", "Hörer (Air Pods)"),
    ],
)
def test_words_that_are_typed_together_are_lost(project, query, text):
    project.configure(lang="de")
    write_corpus(project, {"phone": (text, "de"), "other": ("iPhone 14 Pro 15", "de")})
    project.write("log.csv", f"query\n{query}\niphone16")
    assert by_query(measure(project), "verdict", "document", "estimate") == {
        query: ("lost", "phone", False),
        "iphone16": ("absent", None, False),
    }


@pytest.mark.parametrize(("clicks", "verdict"), [(99, "lost"), (1, "found")])
def test_a_rare_click_does_not_hide_the_document_that_most_want(project, clicks, verdict):
    project.configure(lang="de")
    write_corpus(project, {"rack": ("Schuh Regal", "de"), "shoes": ("Rote Schuhe", "de")})
    project.write("log.csv", f"query,count,clicked\nschuh,{100 - clicks},rack\nschuh,{clicks},shoes")
    run = measure(project)
    assert by_query(run, "verdict") == {"schuh": (verdict,)}
    assert run.result["traffic"][0]["recall"] == pytest.approx(1 - clicks / 100)


def test_the_gate_cannot_pass_if_no_clicked_id_is_known(shop):
    shop.write("log.csv", "query,clicked\nkalt,SKU-1")
    run = measure(shop, "--max-loss", "5%")
    assert (run.exit_code, "no clicked id is a document's" in run.output) == (2, True)
    assert measure(shop).exit_code == 0


ANY_WORD = """
    def build(documents):
        open("builds.txt", "a").write(f"{len(documents)}\\n")
        def search(query):
            scores = [(n, len(set(query.split()) & set(text.split()))) for n, text in enumerate(documents)]
            return sorted((hit for hit in scores if hit[1]), key=lambda hit: -hit[1])[:10]
        return search
"""


@pytest.mark.parametrize(
    ("text", "verdict"),
    [("Frische Äpfel", "lost"), ("frische Äpfel", "lost"), ("Rote Äpfel", "lost"), ("frische äpfel", "found")],
)
def test_hits_on_another_word_hide_no_loss(project, text, verdict):
    project.write("ranker.py", ANY_WORD)
    project.configure(lang="de", backend="retriever", build="ranker:build")
    write_corpus(project, {f"d{n}": (f"frische Milch {n}", "de") for n in range(20)} | {"apples": (text, "de")})
    project.write("log.csv", "query\nfrische äpfel")
    run = measure(project, "--max-loss", "1%")
    assert (by_query(run, "verdict"), run.exit_code) == ({"frische äpfel": (verdict,)}, verdict == "lost"), run.output


def test_hits_on_the_exact_spelling_hide_no_loss(project):
    project.configure(lang="tr")
    write_corpus(project, {f"d{n}": (f"Isik {n}", "tr") for n in range(20)} | {"light": ("Kırmızı ışık", "tr")})
    project.write("log.csv", "query\nisik")
    assert by_query(measure(project), "verdict", "hits", "document") == {"isik": ("lost", 20, "light")}


@pytest.mark.parametrize(("backend", "exit_code"), [("sqlite", 2), ("reference", 0)])
def test_the_gate_cannot_pass_searches_that_find_no_other_form(project, backend, exit_code):
    project.configure(lang="de", backend=backend)
    write_corpus(project, {"rack": ("Schuh Regal", "de"), "shoes": ("Rote Schuhe", "de")})
    project.write("log.csv", "query\nschuh")
    run = measure(project, "--max-loss", "1%")
    assert (run.exit_code, 'misses "Rote Schuhe"' in run.output) == (exit_code, bool(exit_code)), run.output


def test_a_full_top_k_is_no_count_and_a_tie_is_not_indexed_again(project):
    builds = project.folder / "builds.txt"
    project.write("ranker.py", ANY_WORD.replace('"builds.txt"', repr(str(builds))))
    project.configure(lang="de", backend="retriever", build="ranker:build")
    write_corpus(project, {f"d{n}": (f"Milch {n}", "de") for n in range(37)})
    project.write("log.csv", "query,clicked\nMilch,d1")
    assert "Hits were counted up to 10." in measure(project).output
    assert builds.read_text().split().count("37") == 1
    project.write("log.csv", "query,clicked\n7,d7")
    assert "Hits were counted" not in measure(project).output
