"""Finds out, before a corpus is read, whether its targets take whole documents, and for which inputs."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from conformance.config.targets import Target
from conformance.corpus.columns import plain
from conformance.corpus.records import in_any_language, with_language_mark
from conformance.languages.tags import ALL
from conformance.model.corpus import CorpusOptions
from conformance.model.errors import ConformanceError, suggestion
from conformance.plugin.protocol import Backend
from conformance.run.session import Session

_ANY_LANGUAGE = "en"


class InputNames(NamedTuple):
    """A target's inputs, with `{lang}` for the language. It `has_several` if any one language does."""

    names: Sequence[str] = ()
    has_several: bool = False


def input_names(session: Session) -> InputNames:
    """Asks a running target."""
    names: list[str] = []
    has_several = False
    for lang in (_ANY_LANGUAGE if tag == ALL else tag for tag in session.target.languages):
        with session.reporting_faults():
            inputs = session.backend.inputs(lang)
        names += [with_language_mark(found.name, session.target.tag_for(lang)) for found in inputs]
        has_several |= len(inputs) > 1
    return InputNames(list(dict.fromkeys(names)), has_several)


def takes_columns(target: Target, options: CorpusOptions) -> bool:
    """Tells whether a corpus's columns go to the target's inputs. Gates on the earlier editions keep their figures."""
    return target.since_edition_3 or bool(options.columns)


def for_targets(options: CorpusOptions, targets: Iterable[Target]) -> CorpusOptions:
    """Gives the options with which a corpus is read for these targets. Each is started to name its inputs."""

    def ask(target: Target) -> InputNames:
        session = Session(target)
        if session.deployed or type(session.backend).inputs is Backend.inputs:
            return InputNames()
        with session.running():
            return input_names(session)

    return for_inputs(options, [partial(ask, target) for target in targets if takes_columns(target, options)])


def for_inputs(options: CorpusOptions, questions: Iterable[Callable[[], InputNames]]) -> CorpusOptions:
    """Adds the inputs that the `questions` give. A target that does not start will say so in its own run."""
    answers, faults = [], []
    for question in questions:
        try:
            answers.append(question())
        except ConformanceError as error:
            faults.append(error)
    names = list(dict.fromkeys(name for answer in answers for name in answer.names))
    for column, name in options.columns:
        if any(plain(name) == plain(known) or in_any_language(known).fullmatch(plain(name)) for known in names):
            continue
        if faults:
            raise faults[0]
        advice = suggestion(name, names) if names else "it names no inputs, so give its one text with --text-column"
        raise ConformanceError(f"--column {column}={name}: the target has no input `{name}`; {advice}")
    if options.columns or any(answer.has_several for answer in answers):
        return options._replace(inputs=tuple(names))
    return options
