"""Writes Lucene chains as a schema's elements, and their lists as resource files."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any
from xml.etree.ElementTree import Element, SubElement

from conformance.engines.lucene.built_in import BUILT_IN
from conformance.engines.lucene.chain import Chain, Sides, Step, token_filter, tokenizer
from conformance.engines.lucene.kinds import Effect
from conformance.engines.lucene.word_lists import STOCK_LIST, escaped
from conformance.engines.solr.chains import LUCENE_PACKAGE, TAGS

Attributes = dict[str, str]
_CLASS_ENDINGS = {"char_filter": "CharFilterFactory", "tokenizer": "TokenizerFactory", "filter": "FilterFactory"}


def can_write(step: Step) -> bool:
    """Says whether Solr has this step."""
    is_users = isinstance(step.source, Element)
    return is_users or step.kind.solr is not None or (step.role, step.type) == ("tokenizer", "lowercase")


def solr_steps(chain: Chain) -> Iterator[Step]:
    """Yields a chain's steps. Solr has no tokenizer that lowercases, so that one is two."""
    for step in chain:
        if (step.role, step.type) == ("tokenizer", "lowercase") and not isinstance(step.source, Element):
            yield from (tokenizer("letter"), token_filter("lowercase"))
        else:
            yield step


class ChainWriter:
    """`files` are the resource files that the written steps name.

    With `by_class`, a factory is named by its class, which Solr 8 needs. `is_taken` knows the user's own files.
    """

    def __init__(self, *, by_class: bool = False, is_taken: Callable[[str], bool] = lambda _: False) -> None:
        self.files: dict[str, str] = {}
        self._by_class = by_class
        self._is_taken = is_taken

    def field_type(self, name: str, sides: Sides) -> Element:
        element = Element("fieldType", {"name": name, "class": "solr.TextField"})
        if not any(chain.is_built_in for chain in sides.values()):  # Solr refuses a gap on an analyzer's class.
            element.set("positionIncrementGap", "100")
        if sides["index"] == sides["query"]:
            element.append(self.analyzer(sides["index"]))
        else:
            element.extend(self.analyzer(sides[side], side) for side in ("index", "query"))
        return element

    def analyzer(self, chain: Chain, side: str | None = None) -> Element:
        element = Element("analyzer", {"type": side} if side else {})
        if chain.is_built_in:
            known = BUILT_IN.get(chain.tokenizer.type)  # Any other's type is the class that the user named.
            element.set("class", f"{LUCENE_PACKAGE}.{known.java_class}" if known else chain.tokenizer.type)
            return element
        for step in solr_steps(chain):
            SubElement(element, TAGS[step.role], self.attributes(step))
        return element

    def attributes(self, step: Step) -> Attributes:
        if isinstance(step.source, Element):
            return dict(step.source.attrib)
        attributes = self._factory(step)
        for key, value in self._options(step).items():
            if isinstance(value, list):
                attributes[step.kind.solr_options[f"{key}_path"]] = self._file(step.name, value)
            else:
                attributes[step.kind.solr_options.get(key) or _camel_case(key)] = _text(step, key, value)
        return attributes

    def _factory(self, step: Step) -> Attributes:
        if not (name := step.kind.solr):
            raise NotImplementedError(f"Solr has no {step.role} like {step.type}")
        if not self._by_class:
            return {"name": name}
        return {"class": f"solr.{step.kind.solr_class or name[0].upper() + name[1:]}{_CLASS_ENDINGS[step.role]}"}

    def _options(self, step: Step) -> dict[str, Any]:
        """Returns the options as Solr takes them, still by the model's names. A list is the lines of a file."""
        options = dict(step.options)
        if step.kind.language:  # The factory's name says it.
            options.pop("language", None)
        elif step.kind.solr == "snowballPorter" and step.language:
            options["language"] = step.language.capitalize()
        if step.does(Effect.NGRAMS | Effect.TRUNCATES):  # Solr has other defaults, or none.
            options = {**step.kind.defaults, **options}
        elif step.does(Effect.MAPS_CHARACTERS) and "mappings_path" not in options:
            options["mappings"] = [f'"{escaped(old)}" => "{escaped(new)}"' for old, new in step.word_list.entries]
        elif step.does(Effect.OVERRIDES_STEMS) and "rules" in options:
            options["rules"] = ["\t".join(pair) for pair in step.word_list.entries]
        elif step.does(Effect.CAPTURES) and "patterns" in options:
            options["pattern"] = _one_pattern(options.pop("patterns"))
            if step.is_on("preserve_original"):
                options.pop("preserve_original", None)
        elif step.does(Effect.DROPS_STOP_WORDS) and (stock := STOCK_LIST.fullmatch(str(options.get("stopwords")))):
            del options["stopwords"]
            options |= _stock_stop_list(stock[1])
        return options

    def _file(self, name: str, lines: Sequence[str]) -> str:
        content = "".join(f"{line}\n" for line in lines)
        file, number = f"{name}.txt", 1
        while self.files.get(file, content) != content or self._is_taken(file):
            number += 1
            file = f"{name}_{number}.txt"
        self.files[file] = content
        return file


def _stock_stop_list(language: str) -> dict[str, Any]:
    """Returns the options that take a stop list from Lucene's jar. English is the filter's default."""
    if language == "none":
        return {"stopwords": []}
    known = BUILT_IN.get(language)
    if not known or not known.stop_list:
        return {}
    path = f"{LUCENE_PACKAGE.replace('.', '/')}/{known.stop_list}"
    return {"stopwords_path": path, **({"format": "snowball"} if known.stop_list.startswith("snowball/") else {})}


def _one_pattern(patterns: Sequence[str]) -> str:
    """Solr's factory takes one pattern, so each of several captures in a look-ahead that always succeeds."""
    return patterns[0] if len(patterns) == 1 else "^" + "".join(f"(?={pattern}|)" for pattern in patterns)


def _text(step: Step, key: str, value: Any) -> str:
    if not isinstance(value, bool):
        return str(value)
    is_number = step.does(Effect.SPLITS_AT_DELIMITERS) and key != "adjust_offsets"
    return str(int(value)) if is_number else str(value).lower()


def _camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(map(str.capitalize, others))
