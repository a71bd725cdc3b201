"""Every report, from generated results."""

import json
import re
from importlib import import_module
from io import StringIO
from random import Random
from typing import get_args
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from rich.console import Console

from conformance.model.audit import Advice, Audit, CommonWord, Scope, Statistics, Strategy
from conformance.model.measurement import CorpusLanguage, CorpusLoss, LostWord
from conformance.model.result import BrokenRange, CauseAdvice, CheckKind, Declaration, Fault, Ignored, Status
from conformance.reporters import fuzzing, html, terminal
from conformance.reporters.html import findings
from conformance.reporters.writers.terminal import write
from conformance.run.merging import merge
from tests.results import a_check, a_result, a_target

TEXTS = [
    *("kır", "", " ", "a" * 700, "שלום", "e\u0301", "\U00020bb7", "%s %d {x} {{y}}", "`", "a|b", "[/bold]", "\\"),
    *("</script><script>evil()</script>", '"><evil a="', "]]>&evil;", "\x00\x1b[2J\x07", "\u202eevil", "\uffff"),
    *("\n::error::evil\n", "\r##[error]evil", "\u2028"),
]
SHAPES = ["empty", "green", "mixed", "sweep", "audit", "corpus", "everything"]


class Generator(Random):
    def text(self):
        return "".join(self.choices(TEXTS, k=self.randint(1, 2)))

    def maybe(self, value):
        return self.choice([None, value])

    def some(self, make, most=3):
        return [make() for _ in range(self.randint(0, most))]

    def terms(self):
        return self.maybe(
            {field: self.some(self.text) for field in self.some(lambda: self.choice(["text", TEXTS[12]]))}
        )

    def target(self, name, **keys):
        return a_target(
            name,
            engine_version=self.maybe(self.text()),
            details=dict(self.some(lambda: (self.text(), self.text()))),
            notes=self.some(self.text),
            parity=self.some(lambda: Declaration(languages=["tr"], parity="off", reason=self.text()), 1),
            ignored=self.some(lambda: Ignored(glob=self.text(), reason=self.text(), cases=1), 1),
            file=self.maybe(self.text()),
            line=self.maybe(3),
            replay=self.choice([[], ["conformance", "check", "--target", name, "--cases", self.text()]]),
            **keys,
        )

    def check(self, target, statuses):
        status = self.choice(statuses)
        return a_check(
            target=target,
            case=f"trap/tr/{self.text()}",
            trap=self.choice(["accents", self.text()]),
            lang=self.choice(["tr", "zh-Hans"]),
            check=self.choice(["recall", self.choice(get_args(CheckKind))]),
            status=status,
            gated=self.random() < 0.8,
            required=status == "unsupported" and self.random() < 0.5,
            mode=self.choice(["all", "phrase", "prefix"]),
            document=self.maybe(self.text()) if status == "fixed" else self.text(),
            **{key: self.maybe(self.text()) for key in ("query", "rival", "field", "cause", "detail", "why", "file")},
            **{key: self.terms() for key in ("index_terms", "query_terms", "rival_terms", "recorded_terms")},
            line=self.maybe(7),
        )

    def broken_range(self, check):
        return BrokenRange(
            target=check.target,
            lang=check.lang,
            case=check.case,
            script=self.text(),
            age="1.1",
            fault=self.choice(get_args(Fault)),
            first="U+0041",
            last="U+0042",
            count=self.randint(1, 2),
        )

    def audit(self, target):
        languages = self.sample(["tr", "de", "ja"], self.randint(0, 3))

        def figures():
            return {lang: self.choice([0, 1, self.random()]) for lang in languages}

        strategies = self.sample(get_args(Strategy), self.randint(0, 3))
        return Audit(
            target=target,
            statistics=Statistics(document_count=self.choice(get_args(Scope))),
            length_bias=self.maybe(figures()),
            idf_bias=self.maybe(figures()),
            **{key: {strategy: figures() for strategy in strategies} or None for key in ("mrr", "recall")},
            queries=dict.fromkeys(languages, 5),
            common_words=[CommonWord(lang=lang, term=self.text(), idf=2, idf_alone=1) for lang in languages],
            advice=self.some(lambda: Advice(problem=self.text(), remedy=self.text())),
            notes=self.some(self.text),
        )

    def corpus_loss(self, target, lang, retyping):
        sampled = self.choice([0, 1, 100])
        lost = self.choice([0, sampled // 2, sampled])
        loss = lost / (sampled or 1)
        return CorpusLoss(
            target=target,
            lang=lang,
            retyping=retyping,
            sampled=sampled,
            lost=lost,
            loss=loss,
            low=loss / 2,
            high=loss,
            lost_as_written=lost // 2,
            stop_words=1,
            share=self.random(),
            estimate=self.random() < 0.5,
            max_loss=self.maybe(0.05),
            lost_words=[LostWord(word=self.text(), typed=self.text(), count=2, cause=self.text())] * bool(lost),
        )

    def result(self, shape):
        names = [f"{self.text()}{number}" for number in range(self.randint(shape != "empty", 7))]
        has = {shape, *(SHAPES if shape == "everything" else ())}
        statuses = get_args(Status) if "mixed" in has else ["fail"] if "sweep" in has else ["pass"]
        checks = [self.check(name, statuses) for name in names for _ in range(4) if has & {"green", "mixed", "sweep"}]
        targets = [self.target(name, fuzzed=9 * (shape == "sweep")) for name in names]
        lists = {}
        if "mixed" in has:
            targets += self.some(lambda: self.target(self.text(), **{self.choice(["error", "skipped"]): "x"}), 1)
            lists |= {"problems": self.some(self.text, 1), "notices": self.some(self.text, 1)}
            lists["causes"] = [
                CauseAdvice(target=c.target, cause=c.cause, explanation=self.text(), remedy=self.maybe(self.text()))
                for c in checks
                if c.cause
            ]
        if "sweep" in has:
            lists["sweep"] = [self.broken_range(check) for check in checks if check.blocks]
        if "audit" in has:
            lists["audit"] = [self.audit(name) for name in names]
        if "corpus" in has:
            read = [(name, lang) for name in names for lang in ("tr", "de")]
            lists["corpus_languages"] = [
                CorpusLanguage(target=name, lang=lang, documents=2, served=True, merged=[self.some(self.text)])
                for name, lang in read
            ]
            retypings = ["as-written", "upper-case", "no-accents"]
            lists["corpus"] = [
                self.corpus_loss(*at, r) for at in read for r in self.sample(retypings, self.randint(0, 3))
            ]
        return a_result(*checks, targets=targets, **lists)


def printed(show):
    console = Console(file=StringIO(), width=100)
    show(console)
    return console.file.getvalue()


def embedded(page):
    return json.loads(re.search(r'id="data">(.*?)</script>', page, re.DOTALL)[1])


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("shape", SHAPES)
def test_every_report_renders_and_text_stays_text(shape, seed):
    generator = Generator(f"{shape} {seed}")
    result = generator.result(shape)
    if seed == 0:
        result = merge({"a": result, "b": generator.result("sweep")})
    formats = ("html", "junit", "markdown", "github")
    reports = {name: import_module(f"conformance.reporters.{name}").render(result) for name in formats}
    reports["terminal"] = printed(lambda console: terminal.print_report(console, result, everything=seed % 2 == 0))
    reports["fuzz"] = printed(lambda console: write(console, fuzzing.findings(result, generator.text())))

    # An annotation names its file exactly, and only a line's end could break out of it.
    reports["github"] = re.sub(r"(?m)^(::\w+ )file=[^,\r\n]*", r"\1", reports["github"])
    for name, report in reports.items():
        assert not re.search("[\x00\x07\x1b\u202e]", report), name
        assert not re.search(r"^\s*::error::evil|##\[error", report, re.MULTILINE) or name == "html", name
    assert (reports["html"].count("<script"), "<evil" in reports["html"]) == (2, False)
    assert not re.search("<(script|evil)", MarkdownIt().enable("table").render(reports["markdown"]))
    suites = ElementTree.fromstring(reports["junit"])
    assert any(element.tag in {"failure", "error"} for element in suites.iter()) == bool(result.exit_code)
    listed = sum(len(case["checks"]) for case in embedded(reports["html"])["cases"])
    assert listed == sum(check.status != "pass" for check in result.checks)


def test_a_clean_run_writes_its_reports(project):
    project.configure([{"document": "elma", "match": ["elma"]}])
    assert project.run("check", "--html", "report.html", "--junit", "junit.xml").exit_code == 0
    assert "Every query that was decided found its document" in (project.folder / "report.html").read_text("utf-8")
    assert (project.folder / "junit.xml").exists()


def test_what_turns_the_gate_red_is_listed_before_anything_else_is(monkeypatch):
    monkeypatch.setattr(findings, "MOST_FINDINGS", 20)
    known = [a_check(status="known", trap="old", case=f"old/tr/{n}") for n in range(30)]
    red = [a_check(status="unsupported", required=True, case=f"mine/tr/{n}") for n in range(15)]
    cases = embedded(html.render(a_result(*known, *red)))["cases"]
    assert [case["id"] for case in cases[:15]] == [check.case for check in red]
    assert cases[0]["checks"][0]["tags"] == ["fails the gate"]
