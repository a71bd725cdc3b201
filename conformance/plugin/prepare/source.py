"""The chosen steps as source code."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from conformance.plugin.prepare.code import Expression
from conformance.plugin.prepare.steps import SYNTAX_STEPS, Line, Side

MODULE = "prepare_text"
# The keys of a target whose documents get terms that its queries do not.
EXPANSION = {"parity": "index-expands", "reason": "only documents get a word's other forms"}
SIDES: tuple[Side, Side] = ("document", "query")
# The other forms of words in a tag are left out, since the engine may drop the tag.
_WITH_FORMS = Expression(
    r"""def with_forms(text, form_of):
    words = re.findall(r"[\w\u0300-\u036f'’-]+", re.sub("<[^<>]*>", " ", text))
    return " ".join([text, *(form for word in words if (form := form_of(word)) != word)])""",
    r"""const withForms = (text, formOf) => {
    const words = text.replace(/<[^<>]*>/g, " ").match(/[\p{L}\p{N}_\u0300-\u036f'’-]+/gu) ?? [];
    return [text, ...words.filter((word) => formOf(word) !== word).map(formOf)].join(" ");
  };""",
)


_PRIMARY_LANGUAGE = Expression(r'lang.replace("_", "-").split("-")[0].lower()', r"lang.split(/[-_]/)[0].toLowerCase()")
# A step that silently did nothing would leave the search as it was.
_REQUIRE_LANGUAGE = """  if (typeof lang !== "string") throw new TypeError("Pass the text's language as `lang`.");\n"""


class Statement(NamedTuple):
    """One line of a function. `languages` are the only tags that get it, or none if all do."""

    fix: str
    expression: Expression
    languages: tuple[str, ...]


class Functions:
    """`prepare_document` and `prepare_query`, from the lines of each fix, for a target with these languages."""

    def __init__(self, lines: Mapping[str, Sequence[Line]], languages: Collection[str]) -> None:
        self.fixes = [fix for fix in lines if lines[fix]]
        self._languages = languages
        self.statements = {side: list(_statements(lines, side, languages)) for side in SIDES}

    @property
    def sides(self) -> list[Side]:
        """The sides that have a step."""
        return [side for side in SIDES if self.statements[side]]

    @property
    def are_alike(self) -> bool:
        return self.statements["document"] == self.statements["query"]

    @property
    def expands_documents(self) -> bool:
        """Tells whether the sides differ in more than how a query's syntax is kept harmless."""
        document, query = ([one for one in self.statements[side] if one.fix not in SYNTAX_STEPS] for side in SIDES)
        return document != query

    def languages_named(self, side: Side) -> set[str]:
        return {tag for statement in self.statements[side] for tag in statement.languages}

    def call(self, side: Side, *, in_javascript: bool = False) -> str:
        """Shows how the side's function is called."""
        name = f"prepare{side.title()}" if in_javascript else f"prepare_{side}"
        return f"{name}({self._parameters(side)})"

    def python(self, imports: Sequence[str] = ()) -> str:
        blocks = [self._python_function(side) for side in self.sides]
        if self.are_alike:
            blocks[1:] = ["prepare_query = prepare_document"]
        if any("with_forms(" in block for block in blocks):
            blocks.insert(0, _WITH_FORMS.python)
        body = "\n\n\n".join(blocks)
        calls = {"html": "html.unescape(", "re": "re.", "unicodedata": "unicodedata."}
        head = [*(f"import {module}" for module, call in calls.items() if call in body), *imports]
        return "\n\n\n".join(filter(None, ["\n".join(head), body])) + "\n"

    def javascript(self) -> str:
        """Each function holds all that it uses, since some site generators ship a function as its text."""
        blocks = [
            f"export function {self.call(side, in_javascript=True)} {{\n"
            + self.javascript_body(side)
            + "  return text;\n}"
            for side in self.sides
        ]
        if self.are_alike:
            blocks[1:] = ["export const prepareQuery = prepareDocument;"]
        return "\n\n".join(blocks) + "\n"

    def javascript_body(self, side: Side) -> str:
        """Gives statements that change the variable `text`."""
        lines = [_REQUIRE_LANGUAGE] if self.languages_named(side) else []
        if self._ignores_subtags(side):
            lines.append(f"  lang = {_PRIMARY_LANGUAGE.javascript};\n")
        for comment, (_, expression, languages) in self._commented(side, " // "):
            guard = f"if ({json.dumps(languages)}.includes(lang)) " if languages else ""
            lines.append(f"  {guard}text = {expression.of('text').javascript};{comment}\n")
        if any("withForms(" in line for line in lines):
            lines.insert(0, f"  {_WITH_FORMS.javascript}\n")
        return "".join(lines)

    def _python_function(self, side: Side) -> str:
        lines = [f"def {self.call(side)}:"]
        if self._ignores_subtags(side):
            lines.append(f"    lang = {_PRIMARY_LANGUAGE.python}")
        for comment, (_, expression, languages) in self._commented(side, "  # "):
            if languages:
                lines.append(f"    if lang in {json.dumps(languages)}:")
            lines.append(f"    {'    ' if languages else ''}text = {expression.of('text').python}{comment}")
        return "\n".join([*lines, "    return text"])

    def _parameters(self, side: Side) -> str:
        return "text, lang" if self.languages_named(side) else "text"

    def _ignores_subtags(self, side: Side) -> bool:
        """Whether de-AT may count as de. It may not if the target lists a variety of a language that has steps."""
        named = {tag.partition("-")[0] for tag in self.languages_named(side)}
        return bool(named) and not any("-" in tag and tag.partition("-")[0] in named for tag in self._languages)

    def _commented(self, side: Side, mark: str) -> Iterator[tuple[str, Statement]]:
        """A fix's first line ends with its name."""
        named = None
        for statement in self.statements[side]:
            yield "" if statement.fix == named else mark + statement.fix, statement
            named = statement.fix


def _statements(lines: Mapping[str, Sequence[Line]], side: Side, every: Collection[str]) -> Iterator[Statement]:
    for fix, own in lines.items():
        tags: dict[Expression, list[str]] = {}
        for line in own:
            if line.side in {None, side}:
                tags.setdefault(line.expression, []).extend([line.language] if line.language else every)
        for expression, languages in tags.items():
            yield Statement(fix, expression, () if set(languages) >= set(every) else tuple(languages))
