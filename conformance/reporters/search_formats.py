"""`measure --queries` in the terminal, Markdown and JUnit."""

from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, SubElement

from rich.console import Console
from rich.text import Text

from conformance.model.result import Result
from conformance.reporters import searches
from conformance.reporters.corpus import fine_percent
from conformance.reporters.text import quoted, visible


def print_searches(console: Console, result: Result) -> None:
    def labelled(label: str, said: str) -> None:
        console.print(Text.assemble((f"{label}: ", "dim"), said))

    for log in searches.logs(result):
        console.print(Text(f"── {visible(log.traffic.target)}: {log.size} ──", "bold"))
        console.print(Text(", ".join(f"{fine_percent(share)} {verdict}" for verdict, share in log.shares.items())))
        for remark in log.remarks:
            console.print(Text(remark))
        for cause in log.causes[: searches.CAUSES_SHOWN]:
            name, explanation = visible(cause.figures.cause), visible(cause.figures.explanation)
            console.print(Text.assemble("• ", (name, "bold"), (f" ({cause.cost})", "dim"), f": {explanation}"))
            labelled("  commonest", ", ".join(visible(searches.with_count(one)) for one in cause.searches))
            for one in cause.searches[:1]:
                document = f"document {visible(one.document or '', 80)}, {quoted(one.excerpt or '', 160)}"
                labelled("  missed", f"{quoted(one.query)} should find {document}")
            if cause.figures.remedy:
                labelled("  remedy", visible(cause.figures.remedy))
        if rest := log.causes[searches.CAUSES_SHOWN :]:
            labelled("then", ", ".join(f"{visible(c.figures.cause)} ({fine_percent(c.figures.share)})" for c in rest))
        for verdict, listed in log.others.items():
            labelled(f"commonest {verdict}", ", ".join(visible(searches.with_count(one)) for one in listed))
        console.print()
    if result.traffic:
        console.print(Text(f"{searches.LEGEND}\n{searches.PRIVATE}\n", "dim"))


def print_findings(console: Console, result: Result) -> None:
    for traffic in result.traffic:
        console.print(Text(visible(f"On {traffic.target}, {searches.finding(traffic)}.")))


def markdown(result: Result, code: Callable[[str], str], prose: Callable[[str], str]) -> Iterator[str]:
    for traffic in result.traffic:
        yield f"On {code(traffic.target)}, {prose(searches.finding(traffic))}."
    if result.traffic:
        yield f"**{searches.PRIVATE}**"
    for log in searches.logs(result):
        yield f"### {code(log.traffic.target)}: {log.size}"
        yield prose(", ".join(f"{fine_percent(share)} {verdict}" for verdict, share in log.shares.items()) + ".")
        yield from map(prose, log.remarks)
        for cause in log.causes[: searches.CAUSES_SHOWN]:
            lines = [f"- {code(cause.figures.cause)} ({prose(cause.cost)}). {prose(cause.figures.explanation)}"]
            lines.append(f"  - Commonest: {', '.join(code(searches.with_count(one)) for one in cause.searches)}")
            for one in cause.searches[:1]:
                lines.append(f"  - {code(one.query)} should find {code(one.document or '')}: {code(one.excerpt or '')}")
            if cause.figures.remedy:
                lines.append(f"  - Remedy: {prose(cause.figures.remedy)}")
            yield "\n".join(lines)
        if rest := log.causes[searches.CAUSES_SHOWN :]:
            yield f"Then {', '.join(code(cause.figures.cause) for cause in rest)}."
        for verdict, listed in log.others.items():
            yield f"Commonest {verdict}: {', '.join(code(searches.with_count(one)) for one in listed)}."
    if result.traffic:
        yield searches.LEGEND


def add_tests(result: Result, test: Callable[[str, str], Element]) -> None:
    for log in searches.logs(result):
        case, finding = test(log.traffic.target, "searches"), searches.finding(log.traffic)
        details = "\n".join(visible(line, 2_000) for line in searches.lines(log))
        if log.traffic.blocks:
            SubElement(case, "failure", message=finding).text = details
        elif log.traffic.max_loss is None:
            SubElement(case, "skipped", message=f"not gated without --max-loss: {finding}").text = details
        else:
            SubElement(case, "system-out").text = f"{finding}\n{details}"
