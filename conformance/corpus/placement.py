"""Puts a corpus's columns in a running target's inputs, and says what was left over on each side."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import chain, islice
from typing import NamedTuple

from conformance.config.case_files import EDITION
from conformance.corpus.columns import plain, quoted_names
from conformance.corpus.inputs import takes_columns
from conformance.corpus.records import text_column
from conformance.corpus.routing import asked_routes, free_inputs, input_for_text, with_namesakes
from conformance.languages.tags import served_as
from conformance.model.corpus import CorpusDocument, CorpusOptions
from conformance.model.errors import ConformanceError
from conformance.run.inputs import FoundInput
from conformance.run.session import Session

# A JSON line may lack a key, so this many are read before it is settled where the text column goes.
_ROWS_AHEAD = 1_000
_LETTER = re.compile(r"[^\W\d_]")
# The inputs of each column. None stands for wherever the target's keys put a plain text.
Routes = Mapping[str, Sequence[str | None]]


class TextChoice(NamedTuple):
    """Which of a language's `inputs` was `chosen` for a text column that is named like none."""

    chosen: str | None
    inputs: Sequence[str]


class _LeftOver(NamedTuple):
    """The inputs that were `guessed` for the text, stay `empty` or are filled in vain, and the `unused` columns."""

    guessed: list[str]
    empty: list[str]
    unsearched: list[str]
    unused: list[str]


class Placement:
    """Maps columns to one target's inputs.

    A setup that is compared with another gets that one's `earlier` choices, if it is the second. It then goes `by_name`
    even with a single input. Otherwise a text could move to another input, and hide that its own was dropped.
    """

    def __init__(
        self,
        session: Session,
        options: CorpusOptions,
        *,
        by_name: bool = False,
        earlier: Mapping[str, TextChoice] | None = None,
    ) -> None:
        self.choices: dict[str, TextChoice] = {}
        self._session = session
        self._options = options
        self._by_name = by_name
        self._earlier = earlier or {}
        self._inputs = cache(self._named_inputs)
        self._columns: dict[str, None] = {}
        self._routes: dict[str, Routes] = {}
        # By language, whether each column that is not always empty holds letters.
        self._filled: dict[str, dict[str, bool]] = defaultdict(dict)

    def placed(self, documents: Iterable[CorpusDocument]) -> Iterator[CorpusDocument]:
        """Yields each document as the target indexes it. One in a language that it does not serve stays as it is."""
        rest = iter(documents)
        first = list(islice(rest, _ROWS_AHEAD if self._options.inputs else 0))
        self._columns |= {column: None for document in first for column, _ in document.columns}
        self._routes.clear()
        tags: dict[str, str | None] = {}
        for document in chain(first, rest):
            if document.lang not in tags:
                tags[document.lang] = served_as(document.lang, self._session.target.languages)
            if tag := tags[document.lang]:
                filled = self._filled[tag]
                yield self._in_inputs(document, tag, filled) if document.columns else document
            else:
                yield document

    def show(self, documents: Iterable[CorpusDocument]) -> None:
        """Learns the columns from documents that need not be placed."""
        for _ in self.placed(documents):
            pass

    def routes(self, tag: str) -> Routes:
        if tag not in self._routes:
            self._routes[tag] = self._new_routes(tag)
        return self._routes[tag]

    def notices(self) -> list[str]:
        """Says, for beside the verdict, how the documents that were placed so far differ from whole ones."""
        session, said = self._session, []
        if not self._takes_columns:
            with session.reporting_faults():
                has_several = any(len(session.backend.inputs(tag)) > 1 for tag in self._filled)
            notice = f"This run does not use each field of the documents, as builtin@{EDITION} and --column do."
            return [notice] if has_several else []
        if not self._columns:
            return []
        guessed, empty, unsearched, unused = self._left_over()
        if guessed:
            said.append(f"the column `{text_column(self._columns, self._options)}` went to {quoted_names(guessed)}")
        if empty:
            said.append(f"the corpus leaves {quoted_names(empty)} empty")
        if unsearched:
            said.append(f"no word is found in {quoted_names(unsearched)}")
        if unused:
            said.append(f"{quoted_names(unused)} went to no input")
        advice = "To say where a column goes, give --column COLUMN=INPUT."
        return [f"On {session.target.name}, {'; '.join(said)}. {advice}"] if said else []

    @property
    def _takes_columns(self) -> bool:
        return takes_columns(self._session.target, self._options)

    def _left_over(self) -> _LeftOver:
        left, used = _LeftOver([], [], [], []), set()
        for tag, filled in self._filled.items():
            routes, inputs = self.routes(tag), self._inputs(tag)
            is_plain = any(None in names for names in routes.values())
            used |= {*filled} if is_plain else {column for column, names in routes.items() if names}
            if is_plain:
                continue
            reached = {name for column in filled for name in routes.get(column, ())}
            left.empty.extend(name for name, found in inputs.items() if found.takes and name not in reached)
            left.unsearched.extend(name for name, found in inputs.items() if not found.takes and name in reached)
            if len(inputs) > 1 and tag in self.choices:
                left.guessed.extend(filter(None, [self.choices[tag].chosen]))
        ids, _, langs = self._options.names()
        no_text = set(map(plain, (*ids, *langs)))
        with_letters = (column for filled in self._filled.values() for column, has in filled.items() if has)
        left.unused.extend(column for column in with_letters if column not in used and plain(column) not in no_text)
        return left

    def _in_inputs(self, document: CorpusDocument, tag: str, filled: dict[str, bool]) -> CorpusDocument:
        for column, text in document.columns:
            if column not in self._columns:
                self._columns[column] = None
                self._routes.clear()
            if text and not filled.get(column):
                filled[column] = bool(_LETTER.search(text))
        routes, inputs = self.routes(tag), self._inputs(tag)
        texts, fields = [], dict[str, str]()
        for column, text in document.columns:
            if text and routes.get(column):
                texts.append(text)
                for name in filter(None, routes[column]):
                    for field in inputs[name].subject.fields or [name]:
                        fields[field] = f"{fields[field]}\n{text}" if field in fields else text
        return CorpusDocument(document.id, "\n".join(texts), document.lang, fields=tuple(fields.items()))

    def _named_inputs(self, tag: str) -> dict[str, FoundInput]:
        if not self._takes_columns:
            return {}
        with self._session.reporting_faults():
            return {found.name: found for found in self._session.inputs.of(tag) if found.name}

    def _new_routes(self, tag: str) -> Routes:
        inputs, text = self._inputs(tag), text_column(self._columns, self._options)
        asked = asked_routes(self._columns, inputs, tag, self._options)
        asked = {column: names for column, names in asked.items() if names or self._by_name}
        if text and (not inputs or (len(inputs) == 1 and not asked and not self._by_name)):
            return {text: [None]}
        routes = with_namesakes(asked, self._columns, inputs, tag, self._session.target.tag_for(tag))
        if text and text not in routes and (chosen := self._input_for_text(tag, text, free_inputs(inputs, routes))):
            routes[text] = [chosen]
        if self._columns and not (routes or self._by_name):
            how = "give --column COLUMN=INPUT" if inputs else "name its text's column with --text-column"
            raise ConformanceError(f"no column of the corpus goes to {self._session.target.name} in {tag}; {how}")
        return routes

    def _input_for_text(self, tag: str, text: str, free: list[str]) -> str | None:
        inputs = self._inputs(tag)
        if settled := self.choices.get(tag):
            if settled.chosen and settled.chosen not in free:
                raise ConformanceError(
                    f"the column `{text}` went to `{settled.chosen}`, and a later document has a column of that name; "
                    f"say where it goes with --column {text}=INPUT"
                )
            return settled.chosen
        if earlier := self._earlier.get(tag):
            free = [earlier.chosen] if earlier.chosen in free else [n for n in free if n not in earlier.inputs]
        main = next(iter(inputs))
        suited = [name for name in free if name == main or inputs[name].takes == "words"]
        self.choices[tag] = TextChoice(input_for_text(text, main, suited) if suited else None, list(inputs))
        return self.choices[tag].chosen
