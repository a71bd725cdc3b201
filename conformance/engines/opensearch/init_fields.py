"""For `init`: which of a definition's fields are likely searched, and in which languages."""

import re

from conformance.engines.lucene.expansion import designed_expansion, keeps_value_whole, makes_ngrams
from conformance.engines.lucene.guessed_fields import FIELD_IS_A_GUESS, inputs_in_words, searched_together
from conformance.engines.opensearch.chains import ChainReader
from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.definition import (
    Definition,
    as_list,
    flattened,
    nested,
)
from conformance.engines.opensearch.mapping import TEXT_TYPES, Fields, matches, unboosted
from conformance.engines.opensearch.trimming import (
    ANALYZER_PARAMETERS,
    DEFAULT_ANALYZERS,
    files_in,
    names_of,
    reached_analysis,
)
from conformance.languages import language_in
from conformance.languages.names import languages_in
from conformance.languages.tags import ALL
from conformance.model.errors import ConformanceError, some_of
from conformance.plugin.draft import DraftTarget, Keys
from conformance.plugin.names import has_side_purpose, is_likely_name, unusual_name

_FOR_QUERIES = re.compile("search|query", re.IGNORECASE)
STAND_IN = "text"


class Survey:
    """The text fields of a definition, the likeliest to be searched first."""

    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self._chain = ChainReader(definition.analysis).analyzer
        self.fields = Fields(definition.mappings)
        self.analyzers = definition.analysis.get("analyzer", {})
        self._templates = {path: name for name in self.fields.templates if (path := self._example_of(name))}
        self._listed = unboosted(names_of(definition.settings.get("query", {}).get("default_field")))
        self._sources: dict[str, list[str]] = {}
        for path in self.fields.leaves:
            for copy in self.fields.copies(path):
                self._sources.setdefault(copy, []).append(path)
        self._analysed = {self.fields.base(path) for path, own in self.fields.leaves.items() if "analyzer" in own}
        self._depths: dict[str, int] = {}  # Of the shallowest field of words with each name.
        for path in self.fields.text_fields():
            if path not in self.fields.parents and not keeps_value_whole(self._chain(self._sides(path)[0])):
                name = path.rpartition(".")[2]
                self._depths[name] = min(path.count("."), self._depths.get(name, path.count(".")))
        self.paths = sorted(self.fields.text_fields(), key=self._unlikeliness)
        self.typeahead = [path for path in self.paths if self.fields.leaves[path]["type"] == "search_as_you_type"]
        self.typeahead += filter(self.fields.is_completion, self.fields.leaves)

    def describe(self, target: DraftTarget) -> list[str]:
        """Fill in the target's languages, and return the warnings."""
        if not self.paths:
            return self._describe_analyzers(target)
        by_language: dict[str, list[str]] = {}
        for path in self.paths:
            for tag in self._languages(path)[0] or [ALL]:
                by_language.setdefault(tag, []).append(path)
        neutral = by_language.pop(ALL, [])
        if by_language.keys() <= {"en"}:
            is_english = self.paths[0] in by_language.get("en", ())
            by_language = {"en" if is_english else ALL: self.paths}
            warnings = [FIELD_IS_A_GUESS]
            if is_english:  # An English analyzer often serves fields that hold other languages too.
                warnings.append("names and analyzers point to en; add any other language that your documents are in.")
        else:
            warnings = [f"names and analyzers point to {', '.join(sorted(by_language))}; confirm each `field`."]
            by_language = {tag: [*paths, *neutral] for tag, paths in by_language.items()}
        searched = {tag: self._searched_with(paths) for tag, paths in sorted(by_language.items())}
        warnings[0] += " The comment above it names the inputs, and the main one."
        if len(self.paths) > 1:
            target.guessed["field"] = warnings.pop(0)
        if not searched.keys() <= {"en", ALL}:
            tested = {path for paths in searched.values() for path in (*paths, *self._inputs(paths))}
            if untested := [path for path in neutral if path not in tested]:
                warnings.append(f"these text fields show no language and are not tested: {some_of(untested)}.")
        target.languages = {tag: self._keys(paths, by_language[tag], tag) for tag, paths in searched.items()}
        named = {str(value) for key, value in _parameters(self.definition.mappings) if key in ANALYZER_PARAMETERS}
        if unused := [name for name in self.analyzers if name not in {*named, *DEFAULT_ANALYZERS}]:
            warnings.append(
                f"no field uses these analyzers: {some_of(unused)}. If your query names one, set `search_analyzer`."
            )
        chosen = [("analyzer", name) for paths in searched.values() for path in paths for name in self._sides(path)]
        named_files = set(files_in(reached_analysis(self.definition, chosen)))
        if files := sorted(file for file in named_files if not self.definition.word_files.find(file)):
            warnings.append(f"the cluster must hold these files, with no placeholder in a path: {some_of(files, 3)}.")
        return warnings

    def languages(self) -> set[str]:
        """Those that the text fields' names and analyzers point to."""
        return {tag for path in self.paths for tag in self._languages(path)[0]}

    def keys_in(self, tag: str) -> Keys:
        """For an index that holds this language alone."""
        if not self.paths:
            raise ConformanceError(f"the index of {tag} has no text field", self.definition.location)
        paths = [path for path in self.paths if tag in (self._languages(path)[0] or [tag])] or self.paths
        return self._keys(self._searched_with(paths), paths, ALL)

    def typeahead_languages(self, paths: list[str], served: list[str]) -> dict[str, Keys]:
        """A field that shows no language of its own is tested in those that are `served`."""
        by_language: dict[str, list[str]] = {}
        for path in sorted(paths, key=lambda path: not self._languages(path)[0]):
            for tag in self._languages(path)[0] or served:
                by_language.setdefault(tag, []).append(path)
        if ALL in by_language and len(by_language) > 1:
            by_language = {ALL: by_language[ALL]}
        return {tag: self._typeahead_keys(*own) for tag, own in sorted(by_language.items())}

    def _typeahead_keys(self, path: str, *others: str) -> Keys:
        keys = Keys({"field": path})
        if others:
            keys.comments["field"] = f"Other fields for typeahead: {some_of(list(others))}."
        contexts = [own for own in as_list(self.fields.leaves[path].get("contexts")) if isinstance(own, dict)]
        if contexts:  # The engine takes neither a document nor a search without them.
            values = {own.get("name"): "u" if own.get("type") == "geo" else "any" for own in contexts}
            beside = {str(own["path"]): values[own.get("name")] for own in contexts if "path" in own}
            inside = {own.get("name"): values[own.get("name")] for own in contexts if "path" not in own}
            text = {"input": "{text}", "contexts": inside} if inside else "{text}"
            suggester = {"prefix": "{query}", "completion": {"field": path, "contexts": values}}
            document = nested(beside | {self.fields.base(path): text})
            keys.values |= {"document": document, "query": {"suggest": {"typeahead": suggester}}}
        return keys

    def _describe_analyzers(self, target: DraftTarget) -> list[str]:
        if not self.analyzers:
            raise ConformanceError("the definition has no text field and no analyzer", self.definition.location)
        names = sorted(self.analyzers, key=self._analyzers_unlikeliness)
        for name in names:
            for tag in self._analyzers_languages(name):
                target.languages.setdefault(tag, Keys({"analyzer": name}, note="The language is from the analyzer."))
        if not target.languages:
            target.languages[ALL] = Keys({"analyzer": names[0]})
        target.guessed["analyzer"] = f"no text field is mapped, so `analyzer` is a guess among: {some_of(names)}."
        return []

    def _searched_with(self, paths: list[str]) -> list[str]:
        """Returns the likeliest of these fields, and the other fields of words that are likely searched beside it."""
        first, *others = paths

        def is_likely(path: str) -> bool:
            chain = self._chain(self._sides(path)[0])
            is_listed = not self._listed or any(matches(pattern, path) for pattern in self._listed)
            is_made_up = self.fields.base(path) in self._templates
            is_for_words = not (keeps_value_whole(chain) or makes_ngrams(chain) or path in self.typeahead)
            return is_listed and is_for_words and not is_made_up

        return searched_together(
            [first, *filter(is_likely, others)], lambda path, other: self.fields.feeds(self.fields.base(path), other)
        )

    def _inputs(self, searched: list[str]) -> list[str]:
        bases = map(self.fields.base, searched)
        sources = (sorted(self._sources.get(base, [base]), key=unusual_name) for base in bases)
        return list(dict.fromkeys(path for paths in sources for path in paths))

    def _keys(self, searched: list[str], paths: list[str], tag: str) -> Keys:
        """`paths` are all the text fields that could be searched in this language."""
        first, inputs = searched[0], self._inputs(searched)
        keys = Keys({"field": searched if searched[1:] else first})
        keys.note = None if tag == ALL else f"The language is from {self._languages(first)[1]}."
        comments = [inputs_in_words(inputs, searched)]
        if template := self._templates.get(self.fields.base(first)):
            comments.append(f"The dynamic template `{template}` maps this name; put your own field's in its place.")
        if others := [path for path in paths if path not in searched and path not in inputs]:
            comments.append(f"Other text fields, which you may list too: {some_of(others)}.")
        for path in searched:
            index, search = self._sides(path)
            if index != search and not designed_expansion(self._chain(index), self._chain(search)):
                comments.append(f"{path} is indexed by `{index}` and searched by `{search}`: `check` shows any harm.")
        keys.comments["field"] = "\n".join(comments)
        if sources := sorted(self._sources.get(self.fields.base(first), []), key=unusual_name):
            keys.values["document"] = nested({sources[0]: "{text}"})
            keys.comments["document"] = f"`copy_to` fills {first} from: {some_of(sources)}."
        index, search = self._sides(first)
        if index == search and makes_ngrams(self._chain(index)):
            searching = (name for name in self.analyzers if _FOR_QUERIES.search(name))
            keys.to_confirm["search_analyzer"] = next(searching, "standard")
            keys.comments["search_analyzer"] = f"`{index}` makes n-grams. If your query names another, say which."
        return keys

    def _sides(self, path: str) -> tuple[str, str]:
        own = self.fields.leaves[path]
        index = str(own.get("analyzer", "default" if "default" in self.analyzers else "standard"))
        return index, str(own.get("search_analyzer", "default_search" if "default_search" in self.analyzers else index))

    def _languages(self, path: str) -> tuple[list[str], str]:
        if tags := languages_in(path):
            return tags, "the field's name"
        analyzer = self._sides(path)[0]
        return self._analyzers_languages(analyzer), f"the analyzer `{analyzer}`"

    def _analyzers_languages(self, analyzer: str) -> list[str]:
        """By its name, or else by the one language that its parts name."""
        parts = flattened(reached_analysis(self.definition, [("analyzer", analyzer)]))
        naming = ("language", "name", "type", "tokenizer", "filter")
        words = [word for key, value in parts if key.endswith(naming) for word in names_of(value)]
        # German normalization also serves to fold the umlauts of any language.
        tags = {language_in(word) for word in words if word != "german_normalization"}
        named = sorted(tag for tag in tags if tag)
        return languages_in(analyzer) or (named if len(named) == 1 else [])

    def _example_of(self, template: str) -> str | None:
        """A field that this dynamic template maps as text, which is then among the fields."""
        rule = self.fields.templates[template]
        if rule.get("mapping", {}).get("type", "text") not in TEXT_TYPES or rule.get("match_pattern") == "regex":
            return None
        path, name = (str(next(iter(as_list(rule.get(key))), "*")) for key in ("path_match", "match"))
        if "match" in rule:
            path = ".".join([*path.split(".")[:-1], name])
        path = path.replace("*", STAND_IN)
        return path if not self.fields.find(path) and self.fields.add_dynamic(path, templates_only=True) else None

    def _unlikeliness(self, path: str) -> tuple[int, ...]:
        base, analyzer = self.fields.base(path), self._sides(path)[0]
        depth, name = base.count("."), base.rpartition(".")[2]
        is_plain = "analyzer" not in self.fields.leaves[path]
        is_beside_its_field = path != base and name in self._depths and makes_ngrams(self._chain(analyzer))
        return (
            bool(self._listed) and not any(matches(pattern, path) for pattern in self._listed),
            keeps_value_whole(self._chain(analyzer)),
            -len(self._sources.get(path, [])),
            has_side_purpose(path) or is_beside_its_field,
            depth > self._depths.get(name, depth),  # `partOf.title` is another thing's title.
            base not in self._analysed,
            not is_likely_name(path),
            depth,
            unusual_name(path)[0],
            is_plain,
            path != base,
            not re.fullmatch("[a-z]+", name),  # `title` before `seo_title`.
        )

    def _analyzers_unlikeliness(self, name: str) -> tuple[int, ...]:
        return (
            keeps_value_whole(self._chain(name)),
            name != "default",
            has_side_purpose(name) or makes_ngrams(self._chain(name)),
            bool(_FOR_QUERIES.search(name)),
            name != "text",
            unusual_name(name)[0],
        )


def _parameters(mappings: Json) -> list[tuple[str, object]]:
    """Every parameter of every field and dynamic template, by its own name."""
    parts = [mappings, *as_list(mappings.get("dynamic_templates"))]
    return [(key.rpartition(".")[2], value) for part in parts for key, value in flattened(part)]
